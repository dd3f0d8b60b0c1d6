"""What one action does to the board, as the page previews and animates it."""

from clifftop.core.state import Json
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.turn import Turn


def effect(before: Turn, after: Turn) -> Json:
    """A move is {"from", "to", "displaced"?, "wins"?}, and a build {"on", "level", "cap"?}."""
    if after.has_just_built:
        square = after.builds[-1]
        built: Json = {"on": NAMES[square], "level": after.board.heights[square]}
        return built | {"cap": True} if square in after.board.caps else built
    moved: Json = {"from": NAMES[before.builder], "to": NAMES[after.builder]}
    for square in after.rivals:
        if square not in before.rivals:
            moved["displaced"] = NAMES[square]
    if after.victory:
        moved["wins"] = True
    return moved
