"""`games.data` may hold keys that the first release cannot read, so it must refuse the database."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """The new keys are optional, so no row changes."""
