# Every target sets up what it needs, in .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: build serve test test-node test-python test-platforms lint bench clean

build: .venv/.build
	$(BIN)/hanoi-site build $(ARGS)

serve: .venv/.build
	$(BIN)/hanoi-site serve $(ARGS)

test: .venv/.test node_modules/.installed
	$(BIN)/python -m tools.install test
	$(MAKE) -j 2 test-node test-python

# Node's report waits until it is whole, so that it does not run into pytest's.
test-node: node_modules/.installed
	node --test $$(find tests -name '*.test.js') > node_modules/.test-log || { cat node_modules/.test-log; exit 1; }
	@tail -n 8 node_modules/.test-log

test-python: .venv/.test node_modules/.installed
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-platforms: .venv/.test node_modules/.installed
	$(BIN)/python -m tools.install platforms
	$(BIN)/pytest -n 2 --dist loadfile -m platforms $(ARGS)

lint: .venv/.lint node_modules/.installed
	$(BIN)/python -m tools.install lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome check --error-on-warnings
	npx tsc -p .
	node tools/browser-floor.js
	PATH=".venv/tools/lint/bin:$$PATH" actionlint

bench: .venv/.bench bench/node_modules/.installed
	$(BIN)/python -m tools.install test
	$(BIN)/python -m bench $(ARGS)

clean:
	rm -rf site .venv node_modules bench/node_modules

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.build: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts
	touch $@

# Lighthouse depends on a package's "latest" tag, which `npm ci` cannot hold to a lock file.
bench/node_modules/.installed: bench/package.json
	cd bench && npm install --ignore-scripts --no-package-lock
	touch $@
