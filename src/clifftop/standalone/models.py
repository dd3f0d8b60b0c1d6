"""The JSON that only the static site gives."""

from typing import Any, TypedDict


class Imported(TypedDict):
    """What came of importing an export."""

    added: int  # the games that were new here, or had gone further
    known: int
    unreadable: int
    kept: dict[str, Any]  # the export's settings and progress, for the page to take in
