PYTHON ?= python3
VENV ?= .venv

# Set everything up, and grade the reference game.
demo: $(VENV)/installed
	$(VENV)/bin/grader check reference_solution/guess.c

test: $(VENV)/installed-dev
	$(VENV)/bin/pytest -n auto --dist worksteal

lint: $(VENV)/installed-dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

# The reports in reports/sample, of a game whose count is one short; a desk check; and a worksheet.
sample: $(VENV)/installed
	$(VENV)/bin/grader check tests/corpus/031/guess.c --reports reports/sample; test $$? -eq 1
	$(VENV)/bin/grader trace reference_solution/yes_no.py --target 4 --input yes --input Y --input 4 \
		--blank -o reports/sample/desk-check.pdf
	$(VENV)/bin/grader worksheet -o reports/sample/worksheet.pdf

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(VENV)/bin/pip install --quiet --editable '.[dev]'
	touch $@

.PHONY: demo test lint sample
