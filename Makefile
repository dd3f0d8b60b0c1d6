PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run site test install lint docs types pins wheels messages

run: .venv/.play
	@$(BIN)/clifftop serve $(ARGS)

# Writes the folder site/, which plays on any static host.
site: .venv/.site node_modules
	@$(BIN)/python -m scripts.site $(ARGS)

# Many tests wait on a browser or a server, so four at once pay even on two cores.
# They start hundreds of processes, which must not each compile the source or start NumPy's threads.
test: .venv/.everything
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules; fi
	PYTHONDONTWRITEBYTECODE= OPENBLAS_NUM_THREADS=1 \
		$(BIN)/python -m pytest --numprocesses 4 --dist worksteal $(ARGS)

install: .venv/.everything

lint: .venv/.everything node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/page_types.py --check
	npm run --silent check

# Writes docs/GAME.md from each game's manual.
docs: .venv/.play
	$(BIN)/python scripts/write_rules.py

# Writes the page's types from the server's models.
types: .venv/.everything node_modules
	$(BIN)/python scripts/page_types.py

# Collects the messages from the source, and updates and compiles each language's catalogue.
messages: .venv/.everything
	$(BIN)/python -m scripts.messages $(ARGS)

# Moves every pinned version to the newest that pyproject.toml allows. It needs uv.
pins:
	uv pip compile pyproject.toml --all-extras --group test --universal --python-version 3.11 \
		--upgrade --no-header --no-annotate --quiet --output-file constraints.txt

# Checks that no promised platform needs a compiler. It downloads about 2 GB.
wheels: .venv/.everything
	$(BIN)/python scripts/check_wheels.py $(ARGS)

.venv/.made:
	@command -v $(PYTHON) >/dev/null || { echo "Install Python 3.11 or newer, or run: uv run clifftop serve"; exit 1; }
	@$(PYTHON) scripts/check_python.py
	@$(PYTHON) -m venv .venv
	@touch $@

.venv/.play: .venv/.made pyproject.toml constraints.txt
	@echo "Installing Clifftop into .venv. This takes a minute, once."
	@$(PIP) --editable .
	@touch $@

.venv/.site: .venv/.play
	@echo "Installing a linker for WebAssembly into .venv."
	@$(PIP) "pip>=25.1"
	@$(PIP) --group site
	@touch $@

.venv/.everything: .venv/.made pyproject.toml constraints.txt
	@echo "Installing Clifftop, its extras and the test tools into .venv."
	@$(PIP) "pip>=25.1"
	@$(PIP) --editable ".[postgres,cluster,pettingzoo,openspiel]" --group test
	@touch $@ .venv/.play .venv/.site

node_modules: package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node 20 or newer, with npm. Install it, and try again."; exit 1; }
	npm ci --silent --no-audit --no-fund
	@touch $@
