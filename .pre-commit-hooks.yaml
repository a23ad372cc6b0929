# The hooks are serial because movecheck uses every core itself, and prints one summary.
- id: movecheck
  name: movecheck
  description: Check chess puzzle answers
  entry: movecheck check --force-exclude
  language: rust
  files: (?i)\.(moves|epd|pgn|md|markdown)$
  require_serial: true

- id: movecheck-fmt
  name: movecheck fmt
  description: Tidy the layout of answer files
  entry: movecheck fmt --force-exclude
  language: rust
  files: (?i)\.moves$
  require_serial: true
