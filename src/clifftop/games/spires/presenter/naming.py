"""A move as a coach would tell somebody to make it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from clifftop.core.messages import Words, all_of, msg, plural, sentences
from clifftop.games.spires.presenter.log import compact, is_ordinary
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.turn import NOWHERE, Turn

_USE = msg("Use the talent.")


def name(state: SpiresState, move: str) -> Words:
    if state.phase == "draft":
        return msg(
            "Pick this talent: {talent}.", talent=state.play(move).talent_of(state.side).title
        )
    if state.phase == "place":
        before, after = (set(s.builders[state.side]) for s in (state, state.play(move)))
        return sentences(*(msg("Place a builder on {at}.", at=NAMES[at]) for at in after - before))
    referee, (move,) = state.referee(), state.own_moves(move)
    _, *turns = referee.unfold(read_actions(compact(move)))
    end = turns[-1]
    # A power that is spent by moving or building has no action of its own.
    spent = _USE if referee.talent.spends(end) and not end.uses else None
    return sentences(spent, *([_ordinary(end)] if is_ordinary(turns) else _runs(turns)))


def _ordinary(turn: Turn) -> Words:
    (move,), (site,) = turn.moves, turn.builds
    if site in turn.board.caps:
        said = msg("Move from {source} to {to} and cap {at}.")
    else:
        said = msg("Move from {source} to {to} and build on {at}.")
    return said.filled(source=NAMES[move.source], to=NAMES[move.target], at=NAMES[site])


def _runs(turns: Sequence[Turn]) -> Iterator[Words]:
    """A sentence for each run of like actions."""
    for kind, group in groupby(turns, lambda turn: turn.last):
        run = list(group)
        squares = [turn.actions[-1].square for turn in run]
        names = [NAMES[at] for at in squares if at != NOWHERE]
        if kind == "move":
            yield _walk(NAMES[run[0].moves[-1].source], names)
        elif kind == "cap":
            yield msg("Cap {at}.", at=all_of(names))
        elif kind == "build":
            yield from _builds(Counter(names))
        elif kind == "use" and names:
            yield msg("Use the talent on {at}.", at=all_of(dict.fromkeys(names)))
        elif kind == "use":
            yield _USE


def _walk(source: str, path: list[str]) -> Words:
    *stops, to = path
    if not stops:
        return msg("Move from {source} to {to}.", source=source, to=to)
    return msg(
        "Move from {source} to {to} by way of {stops}.",
        source=source,
        to=to,
        stops=all_of(dict.fromkeys(stops)),
    )


def _builds(times: Counter[str]) -> Iterator[Words]:
    for count in sorted(set(times.values())):
        at = all_of(name for name in times if times[name] == count)
        if count == 1:
            yield msg("Build on {at}.", at=at)
        else:
            yield plural(
                "Build {count} time on {at}.", "Build {count} times on {at}.", count, at=at
            )
