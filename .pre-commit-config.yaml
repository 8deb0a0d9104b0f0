# This repository's hooks run from its own environment, which `make hooks` sets up, so that a
# commit is checked by the rules that it contains.
repos:
  - repo: local
    hooks:
      - id: lint-mappings
        name: lint-mappings
        entry: .venv/bin/lint-mappings --hook --fix
        language: system
        files: ^mappings/.+\.(ya?ml|json|py)$
        always_run: true
        require_serial: true
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format
        language: system
        types: [python]
