"""All that a match asks of it. Nim is never shown at a table."""

from types import SimpleNamespace

PRESENTER = SimpleNamespace(talents=lambda state: ())
