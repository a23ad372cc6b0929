#!/usr/bin/env bash
# The action's last step. Its inputs arrive in the environment, and are never read as shell code.
set -euo pipefail

arguments=(check --format github)
case $INPUT_STRICT in
  true) arguments+=(--strict) ;;
  false) ;;
  *) echo "::error::the input strict must be true or false" && exit 2 ;;
esac

add_lines() {
  local line
  while read -r line; do
    [[ -z $line ]] || arguments+=("$line")
  done <<<"${1//$'\r'/}"
}

add_lines "$INPUT_FLAGS"
arguments+=(--)
add_lines "$INPUT_PATHS"
exec "$MOVECHECK_ROOT/bin/movecheck" "${arguments[@]}"
