"""What a turn does to the board, found by comparing it before and after each action."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from clifftop.games.spires.models import Forced, Show
from clifftop.games.spires.presenter.tokens import POINTS, tokens
from clifftop.games.spires.rules.squares import NAMES, SIZE, Square, heading
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.turn import NOWHERE, Turn


def effect(state: SpiresState, before: Turn, after: Turn) -> Show:
    """That of the last action of `after`."""
    action, talent = after.actions[-1], state.talent_of(state.side)
    show, expected = Show(), before
    if action.kind == "move":
        show = {"source": NAMES[before.builder], "to": NAMES[action.square]}
        own = (action.square if at == before.builder else at for at in before.own)
        expected = before._replace(own=tuple(own), builder=action.square)
        if _wraps(talent, before, action.square):
            show["wraps"] = list(heading(before.builder, action.square))
        if not after.victory and talent.victory(before, action.square):
            show["denied"] = True
    elif action.builds:
        show = standing_on(after, action.square)
    elif action.square != NOWHERE:
        show = {"picks": NAMES[action.square]}
        if after.board != before.board:
            show |= standing_on(after, action.square)
    elif action.button in POINTS:
        show = {"heading": action.button}
    if action.kind == "move" and talent.spends(after) and not talent.spends(before):
        show["spends"] = True
    if after.victory or (action.builds and talent.wins_on(after.board)):
        show["wins"] = True
    if not action.builds and (forced := list(_forced(state, expected, after))):
        show["forced"] = forced
    return show | _new_tokens(state, before, after)


def effects_of(state: SpiresState, turns: Sequence[Turn], end: Turn) -> list[Show]:
    """One for each action of an unfolded turn, and then for whatever happens by itself."""
    shows = [effect(state, *pair) for pair in pairwise(turns) if pair[1].last != "select"]
    last = turns[-1]
    if forced := list(_forced(state, last, end)):
        shows.append({"forced": forced})
    shows += [standing_on(end, at) for at in end.board.differences(last.board)]
    return [*shows, rest] if (rest := _new_tokens(state, last, end)) else shows


def _wraps(talent: Talent, turn: Turn, target: Square) -> bool:
    """Whether a move crosses the edge. One that only runs far could not build that far."""
    ranks, files = (
        abs(a - b) for a, b in zip(divmod(turn.builder, SIZE), divmod(target, SIZE), strict=True)
    )
    return SIZE - 1 in (ranks, files) and target in talent.sites(turn._replace(own=(turn.builder,)))


def standing(at: str, level: int, is_capped: bool) -> Show:
    return {"on": at, "level": level, "cap": True} if is_capped else {"on": at, "level": level}


def standing_on(turn: Turn, square: Square) -> Show:
    return standing(NAMES[square], turn.board.heights[square], square in turn.board.caps)


def _forced(state: SpiresState, before: Turn, after: Turn) -> Iterator[Forced]:
    """Builders of one side are alike, so any that left may be paired with any that came."""
    own, own_after = set(before.own), set(after.own)
    if before.builder in own and after.builder not in (before.builder, NOWHERE):
        yield _journey(state.side, before.builder, after.builder)
        own, own_after = own - {before.builder}, own_after - {after.builder}
    sides = (own, own_after), (set(before.rivals), set(after.rivals))
    for seat, (old, new) in enumerate(state.by_side(sides)):
        for source, to in zip_longest(sorted(old - new), sorted(new - old)):
            yield _journey(seat, source, to)


def _journey(seat: int, source: Square | None, to: Square | None) -> Forced:
    start, end = (None if square is None else NAMES[square] for square in (source, to))
    return {"seat": seat, "source": start, "to": end}


def _new_tokens(state: SpiresState, before: Turn, after: Turn) -> Show:
    is_alike = _bearers(before) == _bearers(after)
    if is_alike or (now := tokens(state, after)) == tokens(state, before):
        return {}
    return {"tokens": now}


def _bearers(turn: Turn) -> object:
    """All that tokens depend on."""
    return turn.own, turn.rivals, turn.memory, turn.rival_memory
