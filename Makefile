# Every target sets up .venv first, from the versions in requirements.lock.
PYTHON ?= python3
PROFILE ?= standard
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: book test lint lock clean

book: $(INSTALLED)
	$(BIN)/tepbook book --profile $(PROFILE)

test: $(INSTALLED)
	$(BIN)/python -m pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(INSTALLED): pyproject.toml requirements.lock
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'tepbook needs Python 3.11 or later; try: make PYTHON=python3.12')"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# Needs uv. Versions already in the lock file stay. pip adds the GPU libraries if torch needs them.
lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock
	sed -i.bak -E '/^(nvidia-|cuda-|triton)/d' requirements.lock && rm requirements.lock.bak

clean:
	rm -rf _build
