"""Names a database, and makes it ready to serve."""

import importlib.util
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Text, msg, sentences
from clifftop.server.store import failures, schema, versions
from clifftop.server.store.connections import connect, opened, with_defaults
from clifftop.server.store.writing import Writer

_OLDEST_SQLITE = (3, 32)  # before it, a statement takes only 999 values


def data_folder() -> Path:
    return user_data_path("clifftop", appauthor=False)


def default_url() -> str:
    return f"sqlite:///{data_folder() / 'games.sqlite3'}"


def read_url(text: str) -> sa.URL:
    # A path is taken as it is written: it may hold "?" or "%".
    if text.startswith("sqlite:///") and text[10:] not in ("", ":memory:"):
        return url_of(Path(text[10:]).expanduser())
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise InvalidInput(msg("A database is sqlite:///FILE or postgresql://USER@HOST/NAME."))
    if importlib.util.find_spec("psycopg") is None:
        raise InvalidInput(
            msg("PostgreSQL needs a driver: install Clifftop with the extra 'postgres'.")
        )
    return with_defaults(url.set(drivername="postgresql+psycopg"))


def url_of(file: Path) -> sa.URL:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise InvalidInput(
            msg(
                "Clifftop needs SQLite {oldest} or newer, and this Python has {version}. "
                "Install a newer Python, or use PostgreSQL.",
                oldest=".".join(map(str, _OLDEST_SQLITE)),
                version=sqlite3.sqlite_version,
            )
        )
    return sa.URL.create("sqlite", database=str(file.absolute()))


def name_of(url: sa.URL) -> str:
    """For messages: it has no password."""
    if url.drivername == "sqlite":
        return str(url.database)
    host, port = url.query.get("host", url.host), url.query.get("port", url.port)
    name = url.query.get("dbname", url.database) or url.username or ""
    return f"{host or 'localhost'}{f':{port}' if port else ''}/{name}"


def describe(url: sa.URL, is_new: bool) -> Text:
    """A name for a blank."""
    return msg("{name} (a new database)", name=name_of(url)) if is_new else name_of(url)


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        failure = msg("Cannot use the database {name}.", name=name_of(url))
        raise InvalidInput(sentences(failure, failures.explain(error))) from None


@contextmanager
def changing(url: sa.URL) -> Iterator[tuple[sa.Connection, bool]]:
    """One transaction on the newest schema, and whether that is new. A failure undoes both."""
    if url.drivername == "sqlite":
        _make_file(Path(str(url.database)))
    with explained(url):
        # First, so that no lock file is left beside a file that is not ours.
        with opened(url) as connection:
            versions.read_version(connection, name_of(url))
        with closing(Writer(connect(url))) as writer, writer.transaction() as connection:
            yield connection, versions.migrate(connection, name_of(url))


def prepare(url: sa.URL) -> bool:
    """Makes the database ready to serve, and says whether it is a new one.

    Otherwise it raises `InvalidInput`, and leaves the database as it was.
    """
    with changing(url) as (connection, is_new):
        # Proves that it can be written.
        connection.execute(schema.pulse.update().values(id=1))
    if url.drivername == "sqlite":
        with explained(url), opened(url) as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    return is_new


def _make_file(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise InvalidInput(
            msg(
                "Cannot write to the data folder {folder}: {cause}. Choose another place with "
                "--db sqlite:///FILE.",
                folder=path.parent,
                cause=error.strerror,
            )
        ) from None
