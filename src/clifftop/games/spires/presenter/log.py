"""A move in words, and as the effects that the page animates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from clifftop.core.messages import Player, Words, all_of, msg, sentences
from clifftop.core.presenter import Entry
from clifftop.core.state import Result
from clifftop.core.text import tidy
from clifftop.games.spires.models import EntryUi, Show
from clifftop.games.spires.presenter.effects import effects_of, standing, standing_on
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.plain import ORDINARY_TURNS, is_plain
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import CLIMBED
from clifftop.games.spires.rules.turn import Turn

_ORDINARY = (["select", "move", "build"], ["select", "move", "cap"])


def describe(before: SpiresState, move: str, after: SpiresState) -> Entry:
    if move in ORDINARY_TURNS and is_plain(before) and not after.verdict:
        site = ORDINARY_TURNS[move][-1]
        return _plain_entry(before.side, move, after.heights[site], site in after.caps)
    first, *others = before.own_moves(move)
    if others:  # several builders, which our notation places one at a time
        told = describe(before, first, placed := before.play(first)).text
        rest = describe(placed, " ".join(f"p{at}" for at in others), after)
        return replace(rest, move=compact(move), text=sentences(told, rest.text))
    seat, text = before.side, compact(first)
    player = Player(seat)
    if before.offer:
        talent = after.talent_of(seat)
        said = msg("{player} picked a talent: {talent}.", player=player, talent=talent.title)
        return Entry(seat, f"pick {talent.name}", said, EntryUi(pick=talent.name))
    if before.phase == "place":
        said = msg("{player} placed a builder on {at}.", player=player, at=text)
        return Entry(seat, text, said, EntryUi(place=text))
    referee = before.referee()
    turns = referee.unfold(read_actions(text))
    end = referee.concluded(turns[-1])
    rival = Player(1 - seat)
    ban = msg("{player} cannot move up next turn.", player=rival)
    # The talent's own words stand where it is first used, or else last.
    used = next((count for count, turn in enumerate(turns) if turn.uses), len(turns))
    told = sentences(
        *_actions(turns[:used], player, rival),
        referee.talent.tell(end, player),
        *_actions(turns[used - 1 :], player, rival),
        ban if after.no_climb else None,
        _ending(after, after.verdict) if after.verdict else None,
    )
    return Entry(seat, text, told, EntryUi(effects=effects_of(before, turns, end)))


@cache  # A server's logs then share their entries, of which there are a few thousand.
def _plain_entry(seat: int, move: str, level: int, is_capped: bool) -> Entry:
    source, to, at = (NAMES[square] for square in ORDINARY_TURNS[move])
    built = standing(at, level, is_capped)
    effects: list[Show] = [{"source": source, "to": to}, built]
    return Entry(seat, move, _ordinary(Player(seat), source, to, built), EntryUi(effects=effects))


def compact(move: str) -> str:
    return tidy(move).replace(" ", "")


def is_ordinary(turns: Sequence[Turn]) -> bool:
    """Whether these stages of a turn are one step and one build, and nothing more."""
    return [turn.last for turn in turns] in _ORDINARY and not _has_slid(turns[1])


def _actions(stages: Sequence[Turn], player: Words, rival: Words) -> Iterator[Words]:
    """What follows the first of `stages`: one sentence if it is an ordinary turn, or else one for
    each run of moves or builds.
    """
    start, *turns = stages
    if is_ordinary(turns):
        (move,), (site,) = turns[-1].moves, turns[-1].builds
        built = standing_on(turns[-1], site)
        yield _ordinary(player, NAMES[move.source], NAMES[move.target], built)
        return
    # The number of the last move whose slide has been told.
    told = len(start.moves) if _has_slid(start) else 0
    for kind, group in groupby(turns, lambda turn: "build" if turn.has_just_built else turn.last):
        run = list(group)
        if kind == "build":
            yield from _builds(run, player)
        elif kind == "move" and not any(map(_has_slid, run)):
            yield _moves(run, player)
        elif kind != "select":
            for turn in run:
                if kind == "move":
                    yield _moves([turn], player)
                if len(turn.moves) > told and _has_slid(turn):
                    told, to = len(turn.moves), NAMES[turn.builder]
                    yield msg("{rival}’s talent slid the builder on to {to}.", rival=rival, to=to)


def _has_slid(turn: Turn) -> bool:
    """Whether the builder is not where it last stepped. A use after a build is no slide."""
    is_stepping = turn.last == "move" or not turn.builds
    return bool(turn.moves) and is_stepping and turn.builder != turn.moves[-1].target


def _ordinary(player: Words, source: str, to: str, built: Show) -> Words:
    at = built["on"]
    if built.get("cap"):
        return msg(
            "{player} moved from {source} to {to} and capped {at}.",
            player=player,
            source=source,
            to=to,
            at=at,
        )
    return msg(
        "{player} moved from {source} to {to} and built level {level} on {at}.",
        player=player,
        source=source,
        to=to,
        level=built["level"],
        at=at,
    )


def _moves(run: Sequence[Turn], player: Words) -> Words:
    moves = run[-1].moves[-len(run) :]
    source, (*stops, to) = NAMES[moves[0].source], [NAMES[move.target] for move in moves]
    if not stops:
        return msg("{player} moved from {source} to {to}.", player=player, source=source, to=to)
    return msg(
        "{player} moved from {source} to {to} by way of {stops}.",
        player=player,
        source=source,
        to=to,
        stops=all_of(dict.fromkeys(stops)),
    )


def _builds(run: Sequence[Turn], player: Words) -> Iterator[Words]:
    """By what stands on each square when the run is over."""
    board, sites = run[-1].board, sorted(set(run[-1].builds[-len(run) :]), key=NAMES.__getitem__)
    for level in (1, 2, 3):
        if names := [
            NAMES[at] for at in sites if board.heights[at] == level and at not in board.caps
        ]:
            yield msg(
                "{player} built level {level} on {at}.",
                player=player,
                level=level,
                at=all_of(names),
            )
    if names := [NAMES[at] for at in sites if at in board.caps]:
        yield msg("{player} capped {at}.", player=player, at=all_of(names))


def _ending(after: SpiresState, verdict: Result) -> Words:
    if verdict.winner is None:
        if verdict.reason == "repeated":
            return msg("The same position has come up too often, so the game is a draw.")
        return msg("The game has reached its turn limit, so it is a draw.")
    winner, win = Player(verdict.winner), after.talent_of(verdict.winner).win
    if verdict.reason == CLIMBED or win is None:
        return msg("{player} won on level 3.", player=winner)
    return sentences(win.sentence, msg("{player} won.", player=winner))
