"""What a player can be sure of within one turn, with the cards that they hold."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from clifftop.games.empire.rules.effects import TOP_LEVEL, Effect
from clifftop.games.empire.rules.land import Space
from clifftop.games.empire.rules.moves import Move
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.position import TOWERS_TO_WIN
from clifftop.games.empire.rules.state import EmpireState


class _Foreseen(Play[EmpireState]):
    """Chance gives nothing and takes nothing."""

    def _draw(self, colour: str) -> None:
        pass

    def _steal(self, victim: int) -> None:
        pass


def foreseen(state: EmpireState, move: Move) -> EmpireState:
    """After `move`, with no new card or tile, and a card that it aims allowed."""
    after = replace(_Foreseen(state).move(move), revealed=None)
    if after.attack and not after.attack.warded:
        return _Foreseen(after).move(Move("allow"))
    return after


def winning_move(state: EmpireState, seat: int) -> Move | None:
    """The first of the moves that crown `seat` in this turn, if it is theirs."""

    def moves(now: EmpireState) -> Iterator[Move]:
        if _levels_short(now, seat) <= _levels_in_hand(now, seat):
            # A card that a Ward could stop is not sure.
            yield from (m for m in _worth_trying(now, set()) if not _Foreseen(now).move(m).attack)

    return _first_move(state, seat, moves, lambda now: _levels_short(now, seat) == 0)


def heirs(state: EmpireState, seat: int) -> list[int]:
    """The rivals of `seat` whom one Build would crown."""
    return [rival for rival in state.seats_in if rival != seat and _levels_short(state, rival) == 1]


def is_lost(state: EmpireState, seat: int) -> bool:
    """Whether `seat` is beaten, or leaves a rival one Build from the crown whatever it does."""
    if state.result:
        return state.result.winner not in (seat, None)
    if seat in state.out:
        return True

    def moves(now: EmpireState) -> Iterator[Move]:
        if any(_is_defence(now.ruleset.effect(card)) for card in now.hands[seat]):
            yield from _worth_trying(now, set().union(*map(now.beside, heirs(now, seat))))

    return bool(heirs(state, seat)) and not (
        winning_move(state, seat)
        or _first_move(state, seat, moves, lambda now: not heirs(now, seat))
    )


def _is_defence(effect: Effect) -> bool:
    """Whether it can set back a rival's five best towers, which are on level 2 at least."""
    return effect.deed in ("lower", "destroy") or (effect.deed == "seize" and effect.amount > 1)


def _levels_short(state: EmpireState, seat: int) -> int:
    levels = sorted(tower.level for tower in state.towers_of(seat))
    return TOWERS_TO_WIN * TOP_LEVEL - sum(levels[-TOWERS_TO_WIN:])


def _levels_in_hand(state: EmpireState, seat: int) -> int:
    effects = map(state.ruleset.effect, (*state.hands[seat], *state.instants))
    gains = (effect.amount for effect in effects if effect.deed in ("raise", "start", "seize"))
    return (state.phase == "action") + sum(gains)


def _worth_trying(state: EmpireState, wanted: set[Space]) -> Iterator[Move]:
    """Of the vacant spaces, those `wanted` and one more for each way to start a tower."""
    started = set()
    for move in state.options:
        verb, card, target = move
        deed = state.ruleset.effect(card).deed if verb == "play" and card else None
        if verb == "end" or deed in ("discover", "steal"):
            continue
        if isinstance(target, Space) and target not in state.tower_on and target not in wanted:
            if (verb, card) in started:
                continue
            started.add((verb, card))
        yield move


def _first_move(
    state: EmpireState,
    seat: int,
    moves: Callable[[EmpireState], Iterable[Move]],
    goal: Callable[[EmpireState], bool],
) -> Move | None:
    """Of the shortest way to `goal` within the turn of `seat`."""
    queue: list[tuple[Move | None, EmpireState]] = [(None, state)]
    seen = set()
    for first, now in queue:
        if not (now.active == now.to_move == seat and now.round == state.round):
            continue
        for move in moves(now):
            after = foreseen(now, move)
            if goal(after):
                return first or move
            if (key := (after.towers, after.hands, after.instants, after.phase)) not in seen:
                seen.add(key)
                queue.append((first or move, after))
    return None
