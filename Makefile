PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
BIOME := node_modules/.bin/biome

.PHONY: serve build plugin format lint test system-tools probe bench

serve: .venv/site.stamp
	$(BIN)/mkdocs serve

build: .venv/site.stamp
	$(BIN)/forkpoint build

plugin: .venv/site.stamp
	$(BIN)/python scripts/update_plugin.py
	$(BIN)/python scripts/bench/now_picture.py

format: .venv/dev.stamp $(BIOME)
	$(BIN)/ruff format .
	$(BIOME) check --write

lint: .venv/dev.stamp $(BIOME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIOME) ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/forkpoint lint --strict

test: system-tools lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

system-tools: .venv/dev.stamp
	sh scripts/install-system-tools.sh

probe: .venv/dev.stamp
	status=0; for command in play probe "surface --save"; do $(BIN)/forkpoint $$command || status=$$?; done; exit $$status

bench: .venv/dev.stamp
	$(BIN)/python scripts/bench/build.py --pages 60
	$(BIN)/python scripts/bench/build.py --pages 600
	$(BIN)/python scripts/bench/guest.py
	$(BIN)/python scripts/bench/commands.py
	$(BIN)/python scripts/bench/serve.py
	$(BIN)/python scripts/bench/check.py
	$(BIN)/python scripts/bench/pages.py
	$(BIN)/python scripts/bench/now.py
	$(BIN)/python scripts/bench/reruns.py
	$(BIN)/python scripts/bench/ages.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/site.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[dev]'
	touch $@

$(BIOME): package.json
	npm install --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@
