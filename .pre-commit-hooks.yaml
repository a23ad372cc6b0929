# A hook is given every file of a commit, and takes those that a folder walk would.
# The hooks are serial because movecheck uses every core itself, and prints one summary.
- id: movecheck
  name: movecheck
  description: Check chess puzzle answers
  entry: movecheck check --skip-unrelated
  language: rust
  require_serial: true

- id: movecheck-fmt
  name: movecheck fmt
  description: Tidy the layout of answer files
  entry: movecheck fmt --skip-unrelated
  language: rust
  require_serial: true
