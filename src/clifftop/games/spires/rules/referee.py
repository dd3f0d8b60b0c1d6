"""Runs one turn by both sides' talents: what may come next, what it leads to, and how it ends."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator

from clifftop.core.caching import cached_property
from clifftop.core.errors import IllegalMove
from clifftop.core.messages import Words, msg, sentences
from clifftop.games.spires.rules.squares import Square
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.turn import KINDS, NOWHERE, Action, Kind, Move, Turn

# Whether a walk tries an action.
Filter = Callable[[Turn, Action], bool]

_NEEDS_MOVE = msg("A turn needs a move, and a build after it.")
_NEEDS_BUILD = msg("A move that does not win is followed by a build.")
_NEEDS_MORE = msg("This turn is not finished.")
_CANNOT_BUILD = msg("A move that leaves nowhere to build is not legal.")
_CANNOT_FINISH = msg("This turn cannot be finished, so it is not legal.")
_MISUSE = msg("Your talent cannot be used like that now.")


class Referee:
    def __init__(self, talent: Talent, start: Turn) -> None:
        self.talent, self.start = talent, start

    def refuse(self, turn: Turn, action: Action) -> Words | None:
        talent, (kind, square, _) = self.talent, action
        if turn.victory:
            return msg("A winning move ends the turn: nothing follows it.")
        if kind == "select":
            return talent.refuse_select(turn, square)
        if kind == "use":
            return None if action in self._uses(turn) else self._with_power(_MISUSE)
        if turn.builder == NOWHERE:
            return msg("Say which builder moves or builds.")
        if kind == "move":
            return talent.refuse_moving(turn) or talent.refuse_move(turn, square)
        if refusal := self._refuse_building(turn):
            return refusal
        if square not in talent.sites(turn):
            return talent.out_of_reach(turn, square)
        return talent.refuse_build(turn, square, kind == "cap" or turn.board.takes_cap(square))

    def options(self, turn: Turn, kinds: Collection[Kind] = KINDS) -> Iterator[Action]:
        """The actions that may come next. One may still lead to a turn that cannot end."""
        talent, has_builder = self.talent, turn.builder != NOWHERE
        if turn.victory:
            return
        if has_builder and "move" in kinds and talent.refuse_moving(turn) is None:
            for square in talent.destinations(turn):
                if talent.refuse_move(turn, square) is None:
                    yield Action("move", square)
        if has_builder and "build" in kinds and self._refuse_building(turn) is None:
            yield from self._builds(turn)
        for square in talent.selectable(turn) if "select" in kinds else ():
            if talent.refuse_select(turn, square) is None:
                yield Action("select", square)
        if "use" in kinds:
            yield from self._uses(turn)

    def after(self, turn: Turn, action: Action) -> Turn:
        """`turn` once the allowed `action` is taken."""
        (kind, square, _), actions = action, (*turn.actions, action)
        if kind == "move":
            return self._moved(turn, square, actions)
        if kind == "select":
            return turn._replace(start=self.start, actions=actions, builder=square)
        if kind == "use":
            used = self.talent.after_use(turn._replace(start=self.start, actions=actions), action)
            return turn.rival.after_rival_move(used) if self.talent.step_waits(turn) else used
        board = turn.board.built(square, kind == "cap" or turn.board.takes_cap(square))
        # Most actions tried are builds and moves, and `_replace` is slow.
        return Turn(board, *turn[1:-4], actions, turn.moves, (*turn.builds, square))

    def unfold(self, actions: Iterable[Action]) -> list[Turn]:
        """The turn before the first of `actions`, and after each. Raises `IllegalMove`."""
        turns = [self.start]
        for action in actions:
            if refusal := self.refuse(turns[-1], action):
                raise IllegalMove(refusal)
            turns.append(self.after(turns[-1], action))
        return turns

    def may_end(self, turn: Turn) -> bool:
        is_complete = bool(turn.victory) or self.talent.is_complete(turn)
        return is_complete and self._refuse_last_stop(turn) is None

    def refuse_ending(self, turn: Turn) -> Words | None:
        if self.may_end(turn):
            return None
        if turn.victory or self.talent.is_complete(turn):
            return self._refuse_last_stop(turn)
        if not (turn.moves or turn.builds or turn.uses):
            return _NEEDS_MOVE
        if not self.can_end(turn):
            stuck = self._with_power(_CANNOT_FINISH) if turn.builds else _CANNOT_BUILD
            return self._refuse_last_stop(turn) or stuck
        if turn.builds or not turn.moves:
            return self._with_power(_NEEDS_MORE)
        return self._refuse_building(turn) or _NEEDS_BUILD

    def concluded(self, turn: Turn) -> Turn:
        """A turn that may end, with all that then happens by itself."""
        if self.talent.spends(turn):
            turn = turn._replace(memory=turn.memory._replace(spent=True))
        return turn if turn.victory else self.talent.afterwards(turn)

    def key(self, turn: Turn) -> Hashable:
        """Turns with one key go on alike."""
        if (progress := self.talent.progress(turn)) is turn.actions:
            return progress
        return turn.pieces, turn.victory, progress, turn.rival.rival_progress(turn)

    def can_end(self, turn: Turn, *, may_spend: bool = True) -> bool:
        """Whether any actions finish `turn`. Depth first, as one way is enough."""
        if self.may_end(turn):
            return True
        seen, path = {self.key(turn)}, [(turn, self._builds_first(turn))]
        while path:
            turn, actions = path[-1]
            if (action := next(actions, None)) is None:
                path.pop()
                continue
            after = self.after(turn, action)
            if not may_spend and self.talent.spends(after):
                continue
            if self.may_end(after):
                return True
            if (key := self.key(after)) not in seen:
                seen.add(key)
                path.append((after, self._builds_first(after)))
        return False

    def has_turn(self) -> bool:
        # A duty binds only if some turn can do it, so it never blocks a side.
        return self._assuming(duty_binds=False).can_end(self.start)

    def endings(self, tries: Filter | None = None, *, to_win: bool = False) -> Iterator[Turn]:
        """The ways to finish the turn, the shortest first."""
        return filter(self.may_end, self.walk(tries, to_win=to_win))

    def walk(self, tries: Filter | None = None, *, to_win: bool = False) -> Iterator[Turn]:
        """The turns in progress, breadth first, and only one of those that go on alike.

        `to_win` may leave out any that lead to no win and no step up.
        """
        seen, queue = set[Hashable](), deque([self.start])
        while queue:
            turn = queue.popleft()
            in_order = self.talent.builds_commute and len(turn.builds) > self.talent.first_builds
            for action in self.options(turn, self.talent.ways_to_win(turn) if to_win else KINDS):
                if in_order and action.builds and action.square < turn.builds[-1]:
                    continue
                if tries is not None and not tries(turn, action):
                    continue
                after = self.after(turn, action)
                if (key := self.key(after)) not in seen:
                    seen.add(key)
                    queue.append(after)
                    yield after

    def _builds_first(self, turn: Turn) -> Iterator[Action]:
        """The options, with those first that are likeliest to end the turn."""
        if turn.builder != NOWHERE and self._refuse_building(turn) is None:
            yield from self._builds(turn)
        yield from self.options(turn, ("move", "select", "use"))

    def _moved(self, turn: Turn, target: Square, actions: tuple[Action, ...]) -> Turn:
        talent, rival, source = self.talent, turn.rival, turn.builder
        victory = talent.victory(turn, target)
        if victory and not rival.allows_rival_win(turn, target):
            victory = None
        displaced = talent.displace(turn, target) if target in turn.rivals else None
        moves = (*turn.moves, Move(source, target, turn.rise(source, target), displaced))
        turn = turn.forced({source: target} | ({} if displaced is None else {target: displaced}))
        turn = Turn(*turn[:-4], actions, moves, turn.builds, victory)
        if not turn.victory:
            turn = talent.after_move(turn)
        return turn if turn.victory or talent.step_waits(turn) else rival.after_rival_move(turn)

    def _builds(self, turn: Turn) -> Iterator[Action]:
        talent = self.talent
        for square in talent.sites(turn):
            on_top = turn.board.takes_cap(square)
            if talent.refuse_build(turn, square, on_top) is None:
                yield Action("build", square)
            caps_low = talent.builds_caps_anywhere and not on_top
            if caps_low and talent.refuse_build(turn, square, True) is None:
                yield Action("cap", square)

    def _with_power(self, refusal: Words) -> Words:
        if not (talent := self.talent).name:
            return refusal
        return sentences(refusal, msg("{talent}: {power}", talent=talent.title, power=talent.power))

    def _uses(self, turn: Turn) -> Iterator[Action]:
        for use in self.talent.uses(turn):
            yield Action("use", button=use) if isinstance(use, str) else Action("use", use)

    # The moves are judged as soon as building starts, so that no walk tries builds in vain.

    def _refuse_building(self, turn: Turn) -> Words | None:
        refusal = self.talent.refuse_building(turn)
        return refusal or (self._refuse_stop(turn) if turn.moves else None)

    def _refuse_last_stop(self, turn: Turn) -> Words | None:
        was_judged = turn.moves and turn.builds and turn.last != "move"
        return None if was_judged else self._refuse_stop(turn)

    def _refuse_stop(self, turn: Turn) -> Words | None:
        if refusal := self.talent.refuse_stop(turn):
            return refusal
        shirked = turn.rival.shirked_duty(turn)
        return shirked if shirked and self._duty_binds else None

    @cached_property
    def _duty_binds(self) -> bool:
        """Whether some turn does what the rival's talent demands, without spending a power."""
        return self._assuming(duty_binds=True).can_end(self.start, may_spend=False)

    def _assuming(self, *, duty_binds: bool) -> "Referee":
        referee = Referee(self.talent, self.start)
        referee._duty_binds = duty_binds
        return referee
