"""What a turn does to the board, found by comparing it before and after each action."""

from collections.abc import Sequence
from itertools import pairwise

from clifftop.games.spires.models import Show, Token
from clifftop.games.spires.rules.squares import NAMES, Square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.turn import NOWHERE, Turn


def tokens(state: SpiresState, turn: Turn) -> list[Token]:
    """Both talents' tokens, as far as `turn` has come."""
    memories = state.by_side((turn.memory, turn.rival_memory))
    builders = state.by_side((turn.own, turn.rivals))
    return [
        {"talent": talent.name, "square": NAMES[square], "label": label, "figure": figure}
        for seat, talent in enumerate(map(state.talent_of, (0, 1)))
        for square, label, figure in talent.tokens(memories[seat], builders[seat])
    ]


def effect(state: SpiresState, before: Turn, after: Turn) -> Show:
    """That of the last action of `after`."""
    action, show, expected = after.actions[-1], Show(), before
    if action.kind == "move":
        show = {"source": NAMES[before.builder], "to": NAMES[action.square]}
        own = (action.square if at == before.builder else at for at in before.own)
        expected = before._replace(own=tuple(sorted(own)))
    elif action.square != NOWHERE:
        show = _standing(after, action.square)
    if after.victory or (action.builds and state.talent_of(state.side).wins_on(after.board)):
        show["wins"] = True
    return show if action.builds else show | _rearranged(state, expected, after, before)


def effects_of(state: SpiresState, turns: Sequence[Turn], end: Turn) -> list[Show]:
    """One for each action of an unfolded turn, and then for whatever happens by itself."""
    shows = [effect(state, *pair) for pair in pairwise(turns) if pair[1].last != "select"]
    if end is (last := turns[-1]):
        return shows
    shows += [_standing(end, at) for at in end.board.differences(last.board)]
    return [*shows, rest] if (rest := _rearranged(state, last, end, last)) else shows


def _standing(turn: Turn, square: Square) -> Show:
    show: Show = {"on": NAMES[square], "level": turn.board.heights[square]}
    if square in turn.board.caps:
        show["cap"] = True
    return show


def _rearranged(state: SpiresState, expected: Turn, after: Turn, before: Turn) -> Show:
    """The builders, unless they stand as the page expects; and the tokens, if any has changed."""
    show = Show()
    if (after.own, after.rivals) != (expected.own, expected.rivals):
        guilds = state.by_side((after.own, after.rivals))
        show["builders"] = [[NAMES[square] for square in guild] for guild in guilds]
    if any(state.talents) and (now := tokens(state, after)) != tokens(state, before):
        show["tokens"] = now
    return show
