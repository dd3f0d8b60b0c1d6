"""Lets any server find the online game that stands at a position.

From here on, `games.data` may also hold optional keys that the first release cannot read.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("live_position", sa.Text))
    is_live = sa.text("live_position IS NOT NULL")
    op.create_index(
        "games_live_position",
        "games",
        ["live_position"],
        sqlite_where=is_live,
        postgresql_where=is_live,
    )
