# The first of these that is Python 3.11 or later.
PYTHON ?= $(firstword $(foreach name,python3 python3.11 python3.12 python3.13 python3.14,$(shell \
	$(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))
BIN := .venv/bin
ACTIONLINT := 1.7.12
# Further options for `make report` and `make nightly`, such as ARGS="--suite quick".
ARGS ?=

.PHONY: venv report test test-fast lint nightly
venv: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(if $(PYTHON),,$(error padconform needs Python 3.11 or later, and PATH has none. Install one, or run make with PYTHON=/path/to/python))
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

report: venv
	$(BIN)/pytest -n auto $(ARGS)

lint: venv
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# actionlint is no Python package. Without either installer, its test is skipped and says so.
$(BIN)/actionlint: | venv
	if command -v actionlint; then ln -s "$$(command -v actionlint)" $@; \
	elif command -v micromamba; then \
		micromamba create --quiet --yes --prefix $(CURDIR)/.venv/actionlint --channel conda-forge \
			actionlint=$(ACTIONLINT) && ln -s ../actionlint/bin/actionlint $@; \
	elif command -v go; then \
		GOBIN=$(CURDIR)/$(BIN) go install github.com/rhysd/actionlint/cmd/actionlint@v$(ACTIONLINT); \
	fi

# The files whose tests start few commands and compile little.
FAST := $(addprefix tests/,lower/test_routes.py prove/test_model.py diagnose/test_blame.py judge \
	generate findings models/test_sites.py diagnose/test_cause.py report/test_outcome.py \
	report/test_recommendation.py test_formats.py test_project.py test_docs.py)

test-fast: lint
	$(BIN)/pytest -q -n auto --dist worksteal -k 'not (wheel or actionlint or tutorial or firefox)' $(FAST)

# One worker more than there are cores, since some tests only wait.
test: lint $(BIN)/actionlint
	$(BIN)/pytest -n $$(($$(nproc) + 1)) --dist worksteal -rs tests

nightly: venv
	$(BIN)/padconform nightly $(ARGS)
