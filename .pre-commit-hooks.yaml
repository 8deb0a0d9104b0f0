- id: lint-mappings
  name: lint-mappings
  description: Check PyTorch to PaddlePaddle API mappings, as YAML records or Markdown pages.
  entry: lint-mappings
  # In `args`, so that `args: []` turns fixing off.
  args: [--fix]
  language: python
  files: (?i)((^|/)mappings/(.+\.ya?ml|_.+\.json)|\.md)$
  # One process at a time, so that the cache is filled once.
  require_serial: true
