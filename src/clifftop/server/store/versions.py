"""Which version of the schema a database has, and bringing it up to date."""

from pathlib import Path

import sqlalchemy as sa

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server.store import schema

_MIGRATION_LOCK = 0x436C6966  # any number that all our servers agree on


def read_version(connection: sa.Connection, name: str) -> str | None:
    """None if it has none of ours. Refuses a database that this release cannot read."""
    tables, version = set(sa.inspect(connection).get_table_names()), None
    if "alembic_version" in tables:
        version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if version is None and tables & set(schema.metadata.tables):
        raise InvalidInput(msg("The database {name} holds another program’s tables.", name=name))
    if version is not None and version not in schema.VERSIONS:
        raise InvalidInput(
            msg(
                "The database {name} was written by a newer release of Clifftop, and was left "
                "as it is. Upgrade Clifftop, or choose another database with --db.",
                name=name,
            )
        )
    return version


def migrate(connection: sa.Connection, name: str) -> bool:
    """Says whether the database is new. No other server starts until the transaction ends."""
    is_postgres = connection.dialect.name != "sqlite"
    if is_postgres:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    version = read_version(connection, name)
    if version is None and is_postgres:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        # SQL_ASCII keeps whatever bytes it is given.
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise InvalidInput(
                msg(
                    "The database {name} has the encoding {encoding}, which cannot hold every "
                    "player’s name. Create one with the encoding UTF8.",
                    name=name,
                    encoding=encoding,
                )
            )
    if version != schema.VERSION:
        # Alembic is slow to import, and most starts do not need it.
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        folder = str(Path(__file__).with_name("migrations"))
        settings.set_main_option("script_location", folder.replace("%", "%%"))
        command.upgrade(settings, "head")
    return version is None
