"""Says in one line what to do if this Python cannot run Clifftop. Any Python can run this."""

import sys

OLDEST, NEWEST = (3, 11), (3, 15)  # Numba sets the newest

if not OLDEST <= sys.version_info[:2] <= NEWEST:
    sys.exit(
        "Clifftop needs Python %d.%d to %d.%d, and this is %d.%d. Run `uv run clifftop serve`,"  # noqa: UP031
        " or name another as in `make run PYTHON=python3.13`."
        % (OLDEST + NEWEST + sys.version_info[:2])
    )

try:
    import ensurepip  # noqa: F401
    import venv  # noqa: F401
except ImportError:
    sys.exit("This Python lacks venv. On Debian or Ubuntu, run: sudo apt install python3-venv")
