"""Opens a database, brings its tables up to date, and puts its failures into words."""

import importlib.util
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, DBAPIError

from clifftop.core.errors import InvalidInput
from clifftop.server.store import schema

_MIGRATION_LOCK = 0x436C6966  # any number that all our servers agree on
_BUSY_SECONDS = 10
_POSTGRES_SETTINGS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 15_000}


def default_url() -> str:
    return f"sqlite:///{user_data_path('clifftop', appauthor=False) / 'games.sqlite3'}"


def read_url(text: str) -> sa.URL:
    # A path is taken as it is written: it may hold "?" or "%".
    if text.startswith("sqlite:///") and text[10:] not in ("", ":memory:"):
        return sa.URL.create("sqlite", database=str(Path(text[10:]).expanduser().absolute()))
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise InvalidInput("A database is sqlite:///FILE or postgresql://USER@HOST/NAME.")
    if importlib.util.find_spec("psycopg") is None:
        raise InvalidInput("PostgreSQL needs a driver: install Clifftop with the extra 'postgres'.")
    return url.set(drivername="postgresql+psycopg")


def name_of(url: sa.URL) -> str:
    """For messages: it has no password."""
    return (
        str(url.database)
        if url.drivername == "sqlite"
        else f"{url.host or 'localhost'}/{url.database}"
    )


def describe(url: sa.URL, is_new: bool) -> str:
    return f"{'a new database, ' if is_new else ''}{name_of(url)}"


def connect(url: sa.URL) -> sa.Engine:
    if url.drivername != "sqlite":
        return sa.create_engine(
            url, pool_pre_ping=True, hide_parameters=True, connect_args=_POSTGRES_SETTINGS
        )
    # With no isolation level the driver begins nothing by itself, so `begin` can take the lock.
    arguments = {"isolation_level": None, "check_same_thread": False, "timeout": _BUSY_SECONDS}
    engine = sa.create_engine(url, connect_args=arguments, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: Any) -> None:
        # A commit survives a power cut, and an erased birthday does not linger in the file.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def begin(connection: sa.Connection) -> None:
    """Starts a transaction that will write."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def explain(error: DBAPIError) -> str:
    cause = str(error.orig).strip().splitlines()[0] if error.orig else "unknown error"
    if "full" in cause or "No space" in cause:
        return "the disk is full"
    if "I/O error" in cause:
        return "the disk is full or failing"
    if "readonly" in cause or "unable to open" in cause:
        return "it or its folder cannot be written"
    return cause


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise InvalidInput(f"Cannot use the database {name_of(url)}: {explain(error)}.") from None


def prepare(url: sa.URL, *, create: bool = True) -> bool:
    """Makes the database ready to serve, and says whether it is a new one.

    Otherwise it raises `InvalidInput`, and leaves the database as it was.
    """
    if url.drivername == "sqlite":
        _prepare_file(Path(str(url.database)), create)
    engine = connect(url)
    try:
        with explained(url), engine.connect() as connection:
            is_new = _migrate(connection, name_of(url))
            if url.drivername == "sqlite":
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # Proves that it can be written.
            connection.execute(schema.pulse.update().values(id=1))
            connection.commit()
            return is_new
    finally:
        engine.dispose()


def _prepare_file(path: Path, create: bool) -> None:
    if not create and not path.is_file():
        raise InvalidInput(f"There is no database {path}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise InvalidInput(
            f"Cannot write to the data folder {path.parent}: {error.strerror}."
            " Choose another place with --db sqlite:///FILE."
        ) from None


def _migrate(connection: sa.Connection, name: str) -> bool:
    begin(connection)
    if connection.dialect.name != "sqlite":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    tables, version = set(sa.inspect(connection).get_table_names()), None
    if "alembic_version" in tables:
        version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if version is None and tables & set(schema.metadata.tables):
        raise InvalidInput(f"The database {name} holds another program’s tables.")
    if version != schema.VERSION:
        # Alembic is slow to import, and most starts do not need it.
        from alembic import command, config, script

        settings = config.Config(attributes={"connection": connection})
        folder = str(Path(__file__).with_name("migrations"))
        settings.set_main_option("script_location", folder.replace("%", "%%"))
        known = script.ScriptDirectory.from_config(settings).walk_revisions()
        if version is not None and version not in {step.revision for step in known}:
            raise InvalidInput(
                f"The database {name} was written by a newer release of Clifftop, and was left as"
                " it is. Upgrade Clifftop, or choose another database with --db."
            )
        command.upgrade(settings, "head")
    connection.commit()
    return version is None
