# `make play`, `make web` and `make test` each set up what they need in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play web test test-slow lint bench interpreters pictures

play: .venv/play.done
	$(BIN)/oware play

web: .venv/play.done
	$(BIN)/oware web

test: .venv/test.done
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

test-slow: .venv/test.done
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: .venv/test.done .venv/lint.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/play.done interpreters
	$(BIN)/oware bench

# MicroPython for the heap and the timings, and its WebAssembly build for the Python stack.
interpreters: .interpreters/done

.interpreters/done:
	rm -rf .interpreters
	micromamba create --yes --quiet --prefix ./.interpreters --channel conda-forge micropython=1.29
	npm install --silent --no-save --prefix .interpreters @micropython/micropython-webassembly-pyscript@1.27.0
	touch $@

pictures: .venv/play.done
	OWARE=$(BIN)/oware sh docs/pictures/make.sh

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/play.done: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/%.done: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
