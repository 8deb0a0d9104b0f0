- id: lint-mappings
  name: lint-mappings
  description: Check PyTorch to PaddlePaddle API mappings, as YAML records or Markdown pages.
  entry: lint-mappings --hook
  # In `args`, so that `args: []` turns fixing off.
  args: [--fix]
  language: python
  files: (?i)((^|/)mappings/(.+\.ya?ml|_.+\.json|_shims\.py)|\.md)$
  # pre-commit passes no deleted file, and would skip a commit that has no other.
  always_run: true
  # One process at a time, so that the cache is filled once.
  require_serial: true
