"""A game's manual for the page, with how its levels have done against each other."""

from clifftop.core.game import Game
from clifftop.core.messages import Words, msg
from clifftop.core.ruleset import Ruleset
from clifftop.core.teaching.models import HowToPlay


def how_to_play(game: Game, ruleset: Ruleset) -> HowToPlay:
    return {
        "chapters": [
            {"title": chapter.title, "fine_print": chapter.fine_print, "blocks": blocks}
            for chapter in game.manual.chapters(ruleset)
            if (blocks := chapter.blocks("page"))
        ],
        "matches": [
            {
                "players": [game.level(name).title for name in match["players"]],
                "options": match["options"],
                "games": match["games"],
                "wins": match["wins"],
            }
            for match in game.measured.get("levels", ())
        ],
        "method": _method(**game.measured["hard"]) if "hard" in game.measured else None,
    }


def _method(nodes: int, ms: int) -> Words:
    return msg(
        "Seats were rotated. Hard thought for {nodes} nodes a move, about {ms} ms,"
        " rather than its usual half second.",
        nodes=f"{nodes:,}",
        ms=ms,
    )
