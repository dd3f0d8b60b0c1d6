"""The engine protocol's questions about the rules, which a match and our own engine both answer.

An answer follows from the question's own position, so it can give no secret away.
"""

import functools

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.core.state import State
from clifftop.games import GAMES

# Moves have spaces and commas in them, but neither they nor positions ever have this.
SEPARATOR = ";"


def is_question(line: str) -> bool:
    return line.partition(" ")[0] in ("moves", "turn", "after")


def answer(game: Game, question: str) -> str:
    word, _, rest = question.partition(" ")
    try:
        if word == "moves":
            return f"moves {SEPARATOR.join(_parsed(game.name, rest).some_moves())}".rstrip()
        if word == "turn":
            return _standing(_parsed(game.name, rest))
        position, separator, move = rest.partition(SEPARATOR)
        if not separator:
            raise InvalidInput(msg("Write it as after POSITION;MOVE."))
        return _standing(_parsed(game.name, position).play(move))
    except (InvalidInput, IllegalMove) as error:
        return f"error {error}"


def _standing(state: State) -> str:
    if state.result is None:
        return f"turn {state.to_move} {state}"
    return f"over {'-' if state.result.winner is None else state.result.winner} {state}"


@functools.lru_cache(maxsize=8)
def _parsed(game: str, position: str) -> State:
    """A bot that looks ahead asks about one position many times."""
    return GAMES[game].rules.parse(position)
