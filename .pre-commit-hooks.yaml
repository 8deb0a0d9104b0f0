- id: lint-mappings
  name: lint-mappings
  description: Check PyTorch to PaddlePaddle API mappings, as YAML records or Markdown pages.
  entry: lint-mappings
  # In `args`, so that `args: []` turns fixing off.
  args: [--fix]
  language: python
  files: (?i)((^|/)mappings/.+\.ya?ml|\.md)$
  # One process sees all the files, and fills the cache once.
  require_serial: true
