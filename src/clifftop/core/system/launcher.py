"""What to type for our command, in messages that suggest one."""

import os
from pathlib import Path

_IN_CHECKOUT = Path(__file__).parents[4] / "clifftop"


def command() -> str:
    """`make run` and `uv run` put nothing on the PATH, so a checkout has a script of its own."""
    return f".{os.sep}clifftop" if _IN_CHECKOUT.is_file() else "clifftop"
