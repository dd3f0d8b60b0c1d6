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
        raise InvalidInput("A database is sqlite:///FILE or postgresql://USER@HOST/NAME.")
    if importlib.util.find_spec("psycopg") is None:
        raise InvalidInput("PostgreSQL needs a driver: install Clifftop with the extra 'postgres'.")
    return with_defaults(url.set(drivername="postgresql+psycopg"))


def url_of(file: Path) -> sa.URL:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise InvalidInput(
            f"Clifftop needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or newer, and this Python"
            f" has {sqlite3.sqlite_version}. Install a newer Python, or use PostgreSQL."
        )
    return sa.URL.create("sqlite", database=str(file.absolute()))


def name_of(url: sa.URL) -> str:
    """For messages: it has no password."""
    if url.drivername == "sqlite":
        return str(url.database)
    host, port = url.query.get("host", url.host), url.query.get("port", url.port)
    name = url.query.get("dbname", url.database) or url.username or ""
    return f"{host or 'localhost'}{f':{port}' if port else ''}/{name}"


def describe(url: sa.URL, is_new: bool) -> str:
    return f"{'a new database, ' if is_new else ''}{name_of(url)}"


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = failures.explain(error)
        raise InvalidInput(f"Cannot use the database {name_of(url)}: {cause}.") from None


@contextmanager
def changing(url: sa.URL) -> Iterator[tuple[sa.Connection, bool]]:
    """One transaction on up-to-date tables, and whether they are new. If it fails, so do they."""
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
            f"Cannot write to the data folder {path.parent}: {error.strerror}."
            " Choose another place with --db sqlite:///FILE."
        ) from None
