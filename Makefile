PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint check-built bench mutants test-torch test-hub

demo: .venv/installed
	$(BIN)/autograder demo

test: .venv/installed-test
	OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-built: .venv/installed
	$(BIN)/autograder build --check

bench: .venv/installed
	$(BIN)/python -m benchmarks.grading $(BENCH)

mutants: .venv/installed
	$(BIN)/autograder mutate --students 100

test-torch: .venv/installed-test
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pytest tests/assignments/compare_with_torch.py

test-hub:
	bash tests/hub/run.sh

.venv/installed: EXTRAS :=
.venv/installed-test: EXTRAS := [test]
.venv/installed-lint: EXTRAS := [test,lint]
.venv/installed .venv/installed-test .venv/installed-lint: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch .venv/installed $(if $(EXTRAS),.venv/installed-test) $@
