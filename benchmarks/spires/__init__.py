"""The benchmarks of Spires alone."""

from clifftop.games.spires.rules.talents import TALENTS, read_talent


def talents_among(text: str | None) -> list[str]:
    """Those that an option --among names, or without it all."""
    return list(map(read_talent, text.split(",")) if text else TALENTS)
