"""Puts a database's failures into words. They are told apart by code: their text is anyone's."""

import sqlite3

from sqlalchemy.exc import DBAPIError

from clifftop.core.messages import Text, Words, msg, sentences

_FULL, _FAILING = msg("The disk is full."), msg("The disk is full or failing.")
# By SQLite's result code, or PostgreSQL's SQLSTATE.
_OF_THE_DISK: dict[int | str | None, Words] = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FAILING,
    "53100": _FULL,
    "58030": _FAILING,
}
_CAUSES = _OF_THE_DISK | {
    sqlite3.SQLITE_READONLY: msg("It or its folder cannot be written."),
    sqlite3.SQLITE_CANTOPEN: msg("It, or a file beside it, cannot be opened or made."),
}


def code_of(error: DBAPIError) -> int | str | None:
    extended: int | None = getattr(error.orig, "sqlite_errorcode", None)
    return getattr(error.orig, "sqlstate", None) if extended is None else extended & 0xFF


def explain(error: DBAPIError) -> Text:
    """A sentence for the host, to follow one that names the database."""
    theirs = str(error.orig).strip().partition("\n")[0].rstrip(".")
    return _CAUSES.get(code_of(error)) or msg("It says: {report}.", report=theirs)


def for_players(error: DBAPIError, saving: bool) -> Words:
    """Any cause but the disk may name the database's host and user, which are private."""
    return sentences(
        msg("The server cannot save that just now.")
        if saving
        else msg("The server cannot read its games just now."),
        _OF_THE_DISK.get(code_of(error), msg("Its database is not answering.")),
        msg("Try again soon."),
    )
