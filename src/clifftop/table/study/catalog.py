"""What there is to play."""

from collections.abc import Sequence

from clifftop.core.game import Game
from clifftop.core.state import GameJson
from clifftop.table.study.how_to_play import how_to_play
from clifftop.table.study.models import GameFacts, Level


def facts(game: Game, guests: Sequence[Level] = ()) -> GameFacts:
    levels: list[Level] = [
        {"name": level.name, "title": level.title, "blurb": level.blurb, "rung": level.rung}
        for level in game.levels
        if level.listed
    ]
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "sides": list(game.side_titles),
        "side_colours": list(game.side_colours),
        "colours": list(game.colours),
        "has_secrets": game.has_secrets,
        "rules": game.newest_rules,
        "puzzles": game.puzzles is not None,
        "players": (game.fewest_players, game.most_players),
        "levels": [*levels, *guests],
    }


def reference(game: Game, rules: object) -> GameJson:
    """The game's own `Reference` for that ruleset, and its manual."""
    ruleset = game.ruleset({"rules": rules})
    return {**game.presenter.reference(ruleset), "manual": how_to_play(game, ruleset)}
