# `make play`, `make web` and `make test` each set up what they need in .venv.
PYTHON ?= python3
BIN := .venv/bin
CONDA ?= $(firstword $(foreach name,micromamba mamba conda,$(shell command -v $(name))) micromamba)

.PHONY: play web test test-slow lint bench interpreters interpreters-if-possible firefox pictures

play: .venv/play.done
	$(BIN)/oware play

web: .venv/play.done
	$(BIN)/oware web

test: .venv/test.done interpreters-if-possible
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

test-slow: .venv/test.done interpreters-if-possible
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: .venv/test.done .venv/lint.done
	$(BIN)/python -P -m oware_tools.assets.routes
	$(BIN)/python -P -m oware_tools.assets.catalogue
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/play.done interpreters
	$(BIN)/oware bench

# MicroPython for the heap and the timings, and its WebAssembly build for the Python stack.
interpreters: .interpreters/native.done .interpreters/wasm.done

# The tests go on without them, and say at the end what they left out.
interpreters-if-possible:
	-@$(MAKE) --no-print-directory --silent --keep-going interpreters

.interpreters/native.done:
	rm -rf .interpreters/native
	$(CONDA) create --yes --quiet --prefix ./.interpreters/native --override-channels --channel conda-forge micropython=1.29
	touch $@

.interpreters/wasm.done:
	npm install --silent --no-save --prefix .interpreters @micropython/micropython-webassembly-pyscript@1.27.0
	touch $@

# For the slow tests, which skip it if it is not there.
firefox: .interpreters/firefox.done

.interpreters/firefox.done:
	rm -rf .interpreters/firefox
	$(CONDA) create --yes --quiet --prefix ./.interpreters/firefox --override-channels --channel conda-forge firefox geckodriver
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
