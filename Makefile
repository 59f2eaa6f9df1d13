# Every target sets up .venv first, from the versions in requirements.lock.
PYTHON ?= python3
PROFILE ?= standard
CHAPTER ?= lda_svm
GRID ?= -g C 1,4.7,20 -g gamma 0.03,0.14
LABS ?= labs
BIN := .venv/bin/
INSTALLED := .venv/.installed

.PHONY: book sweep lab test lint lock clean

book: $(INSTALLED)
	$(BIN)tepbook book --profile $(PROFILE)

# As in: make sweep CHAPTER=lda_svm GRID='-g faults "[1,5],[7,12]" --jobs 2'
sweep: $(INSTALLED)
	$(BIN)tepbook sweep $(CHAPTER) --profile $(PROFILE) $(GRID)

# Not in _build, where `make clean` would delete a student's work.
lab: $(INSTALLED)
	$(BIN)tepbook labs "$(LABS)" --profile $(PROFILE) --open

test: $(INSTALLED)
	$(BIN)python -m pytest --numprocesses logical --maxprocesses 4 --dist loadgroup

lint: $(INSTALLED)
	$(BIN)ruff check .
	$(BIN)ruff format --check .
	$(BIN)mypy
	$(BIN)lint-imports

$(INSTALLED): pyproject.toml requirements.lock
	$(PYTHON) scripts/install.py
	touch $@

# Needs uv. Takes the latest release of each library. pip adds the GPU libraries if torch needs them.
lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.15 \
		--upgrade --prerelease disallow --no-header --no-annotate --quiet --output-file requirements.lock
	sed -i.bak -E '/^(nvidia-|cuda-|triton)/d' requirements.lock && rm requirements.lock.bak

clean:
	rm -rf _build
