"""The routes that every back end has."""

from clifftop.api.routes import games, learning, page, rematches, study

# They are matched in order, so the busiest come first.
SHARED = (
    games.public,
    rematches.public,
    rematches.private,
    learning.public,
    learning.private,
    page.private,
    study.private,
)
