"""The levels that look one turn ahead."""

from clifftop.games.spires.bots.player import Player
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.tactics import first_safe, turns_to_try, winner_of, winning_move

# The share of its turns in which Easy checks whether it hands over a win.
_WATCHFUL = 0.3
# Easy likes to stand high. Chance of up to this many levels blurs even that.
_BLUR = 1.5


class Beginner(Player):
    """Takes a win, avoids handing one over, and is otherwise random."""

    def _pick(self, state: SpiresState) -> str:
        return self._rng.choice(state.moves())

    _place = _pick

    def _turn(self, state: SpiresState) -> str:
        turns = list(turns_to_try(state).items())
        self._rng.shuffle(turns)
        return _first_sound(state, turns, watchful=True)


class Easy(Player):
    """Takes a win, likes to climb, and often misses a threat."""

    def _turn(self, state: SpiresState) -> str:
        turns = list(turns_to_try(state).items())
        turns.sort(key=lambda turn: self._rng.uniform(0, _BLUR) - _height(turn[1], state.side))
        return _first_sound(state, turns, watchful=self._rng.random() < _WATCHFUL)


def _height(state: SpiresState, seat: int) -> int:
    return sum(state.heights[square] for square in state.builders[seat])


def _first_sound(
    state: SpiresState, turns: list[tuple[str, SpiresState]], *, watchful: bool
) -> str:
    """A win; else the first turn that hands none over, if `watchful`; else one that goes on."""
    if win := winning_move(state, dict(turns)):
        return win
    unlost = [(move, child) for move, child in turns if winner_of(child) is None] or turns
    return (watchful and first_safe(unlost)) or unlost[0][0]
