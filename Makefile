PYTHON ?= python3
BIN := .venv/bin
# As pip does for a wheel. Where Python may not write bytecode itself, every launch would compile the game.
COMPILE := $(BIN)/python -m compileall -q crawler

.PHONY: play test test-lowest test-windows lint wheel check bench random-play schema snapshots

play: .venv/.play
	@$(BIN)/crawler

test: .venv/.dev
	$(BIN)/pytest -q -n auto

# The same tests on the oldest version of each library that pyproject.toml allows.
test-lowest:
	$(PYTHON) -m venv --clear .venv-lowest
	.venv-lowest/bin/pip install --quiet --disable-pip-version-check uv
	.venv-lowest/bin/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable '.[dev]'
	.venv-lowest/bin/pytest -q -n auto

# The installed game on Windows' own Python, under Wine.
test-windows: .venv/.dev
	PYTHON=$(BIN)/python bash tools/check-windows.sh

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict crawler
	$(BIN)/lint-imports

wheel: .venv/.dev
	PYTHON=$(BIN)/python bash tools/check-install.sh

check: test lint wheel

bench: .venv/.play
	@$(COMPILE)
	$(BIN)/python tools/bench.py $(PARTS)

DELVES ?= 1000
random-play: .venv/.play
	$(BIN)/python tools/random_play.py --delves $(DELVES)

schema: .venv/.play
	for file in schema/*.json; do $(BIN)/crawler schema $$(basename $$file .json) > $$file; done

snapshots: .venv/.dev
	UPDATE_SNAPSHOTS=1 $(BIN)/pytest -q tests/ui

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Earshot needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	@echo "Installing Earshot into .venv; this happens once."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(COMPILE)
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(COMPILE)
	@touch $@ .venv/.play
