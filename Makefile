PYTHON ?= python3
BIN := .venv/bin
FRAMEWORKS := .venv-frameworks
# An index to take torch and torchvision from. The default one has the large CUDA build for Linux.
TORCH_INDEX ?=

.DEFAULT_GOAL := help
.PHONY: help html serve lint hooks test check verify verify-check bench clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' Makefile

html: .venv/.site ## Lint, then build the site in site/_build/html
	$(BIN)/lint-mappings --fail-on error
	$(BIN)/mapdoc html

serve: .venv/.site ## Serve the site and reload it on edit
	$(BIN)/mapdoc serve

lint: .venv/.site ## Lint the records
	$(BIN)/lint-mappings

hooks: .venv/.dev ## Check each commit with lint-mappings and ruff
	$(BIN)/pre-commit install

test: .venv/.dev ## Run the tests that need no framework
	$(BIN)/pytest -n auto -m "not frameworks"

check: .venv/.dev ## Run ruff and strict mypy
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

verify: .venv/.site $(FRAMEWORKS)/.installed ## Run changed records against torch and Paddle
	$(BIN)/mapdoc verify --python $(FRAMEWORKS)/bin/python

verify-check: .venv/.dev $(FRAMEWORKS)/.installed ## Fail if the snapshot or any evidence no longer holds
	$(BIN)/mapdoc sync --check --python $(FRAMEWORKS)/bin/python
	$(BIN)/mapdoc verify --check --python $(FRAMEWORKS)/bin/python
	$(BIN)/pytest -m frameworks

bench: .venv/.dev $(FRAMEWORKS)/.installed ## Time every command, beside its peers
	$(BIN)/python generator/benchmarks/run.py $(BENCH)

clean: ## Remove the built site and the caches
	rm -rf site/_build .mapdoc-cache

$(BIN)/python $(FRAMEWORKS)/bin/python:
	$(PYTHON) -m venv $(@:/bin/python=)

# pip leaves an editable package uncompiled, which slows every start where Python writes no bytecode.
.venv/.site .venv/.dev: .venv/.%: pyproject.toml requirements/constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c requirements/constraints.txt -e ".[$*]"
	$(BIN)/python -m compileall -q generator/mapdoc
	@touch $@

$(FRAMEWORKS)/.installed: requirements/frameworks.txt requirements/torch.txt | $(FRAMEWORKS)/bin/python
ifneq ($(TORCH_INDEX),)
	$(FRAMEWORKS)/bin/python -m pip install --quiet --no-deps --index-url $(TORCH_INDEX) -r requirements/torch.txt
endif
	$(FRAMEWORKS)/bin/python -m pip install --quiet -r $<
	@touch $@
