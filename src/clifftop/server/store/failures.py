"""Puts a database's failures into words. They are told apart by code: their text is anyone's."""

import sqlite3

from sqlalchemy.exc import DBAPIError

_FULL, _FAILING = "the disk is full", "the disk is full or failing"
# By SQLite's result code, or PostgreSQL's SQLSTATE.
_OF_THE_DISK = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FAILING,
    "53100": _FULL,
    "58030": _FAILING,
}
_CAUSES = _OF_THE_DISK | {
    sqlite3.SQLITE_READONLY: "it or its folder cannot be written",
    sqlite3.SQLITE_CANTOPEN: "it, or a file beside it, cannot be opened or made",
}


def code_of(error: DBAPIError) -> int | str | None:
    extended: int | None = getattr(error.orig, "sqlite_errorcode", None)
    return getattr(error.orig, "sqlstate", None) if extended is None else extended & 0xFF


def is_of_the_disk(error: DBAPIError) -> bool:
    return code_of(error) in _OF_THE_DISK


def explain(error: DBAPIError) -> str:
    return _CAUSES.get(code_of(error)) or str(error.orig).strip().partition("\n")[0].rstrip(".")
