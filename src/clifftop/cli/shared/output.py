"""What the commands print, in the language that the environment asks for."""

import sys

from clifftop.core.messages import Text
from clifftop.core.messages.catalogues import terminal_reader


def say(text: Text, *, as_error: bool = False) -> None:
    print(terminal_reader().read(text), file=sys.stderr if as_error else sys.stdout)
