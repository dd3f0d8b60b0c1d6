"""Talents that exist only in tests, for the hooks that no talent of the roster uses yet.

They follow the rules that the reference counts were made by, and bear the names used there.
"""

from clifftop.core.messages import msg
from clifftop.games.spires.rules.memory import Memory, Token
from clifftop.games.spires.rules.squares import NEIGHBOURS, RIM, SIZE, beside_any, beyond
from clifftop.games.spires.rules.talent import Talent

NO = msg("The trial talent forbids that.")


class Trial(Talent):
    title = use_label = ban_reason = memory_title = msg("Trial")

    @property
    def name(self):
        return type(self).__name__.lower()


def has_only_built(turn):
    return bool(turn.moves) and turn.has_just_built


class Drover(Trial):
    def shirked_duty(self, turn):
        return None if self.rival_progress(turn) else NO

    def rival_progress(self, turn):
        return any(move.rise > 0 for move in turn.moves)


class Minstrel(Trial):
    def refuse_rival_stop(self, turn):
        start = turn.start or turn
        near = beside_any(turn.rivals if len(turn.rivals) == len(start.rivals) else start.rivals)
        return None if all(at in near for at in self.rival_progress(turn)) else NO

    def rival_progress(self, turn):
        """Where the builders that have moved, and began beside one of ours, are now."""
        origins = {}
        for move in turn.moves:
            origins[move.target] = origins.pop(move.source, move.source)
        near = beside_any((turn.start or turn).rivals)
        return frozenset(at for at, origin in origins.items() if origin in near)


class Inspector(Trial):
    def refuse_rival_build(self, turn, target, cap):
        return NO if not cap and target in beside_any(turn.rivals) else None


class Polisher(Trial):
    def after_rival_move(self, turn):
        source, at = turn.moves[-1][:2]
        while (to := beyond(source, at)) is not None and turn.is_free(to) and turn.rise(at, to) < 1:
            source, at = at, to
        return turn.forced({turn.builder: at})


class Steeplejack(Trial):
    def highest_rise(self, turn, target):
        return 3

    def victory(self, turn, target):
        return super().victory(turn, target) if turn.rise(turn.builder, target) == 1 else None


class Lancer(Trial):
    places_first = removes_builders = True

    def refuse_placing(self, turn, square):
        return super().refuse_placing(turn, square) if square in RIM else NO

    def after_move(self, turn):
        hit = beyond(*turn.moves[-1][:2])
        return turn.forced({hit: None}) if hit in turn.rivals and hit not in turn.closed else turn


class Wrecker(Trial):
    stalls = True

    def uses(self, turn):
        squares = beside_any(turn.idle) if has_only_built(turn) else ()
        return [at for at in squares if turn.is_free(at) and turn.board.heights[at]]

    def after_use(self, turn, action):
        height = turn.board.heights[action.square]
        return turn._replace(board=turn.board.with_height(action.square, height - 1))


class Sculptor(Trial):
    keeps = "squares"

    def closes(self, memory, *, to_rival):
        return memory.squares

    def tokens(self, memory, builders):
        return [Token(square, self.title) for square in memory.squares]

    def uses(self, turn):
        return filter(turn.is_free, NEIGHBOURS[turn.builder]) if has_only_built(turn) else ()

    def after_use(self, turn, action):
        return turn._replace(memory=Memory(squares=frozenset({action.square})))


WINDS = ("calm", "n", "ne", "e", "se", "s", "sw", "w", "nw")
_STRIDES = (0, SIZE, SIZE + 1, 1, 1 - SIZE, -SIZE, -SIZE - 1, -1, SIZE - 1)


class Miller(Trial):
    keeps = "number"
    buttons = dict.fromkeys(WINDS, Trial.title)

    def read_memory(self, text):
        return Memory(WINDS.index(text))

    def write_memory(self, memory):
        return WINDS[memory.number]

    def refuse_move(self, turn, target):
        is_barred = target - turn.builder == _STRIDES[turn.memory.number]
        return NO if is_barred else super().refuse_move(turn, target)

    def refuse_rival_move(self, turn, source, target):
        return NO if target - source == _STRIDES[turn.rival_memory.number] else None

    def uses(self, turn):
        return (WINDS[:1] if turn.memory.number else WINDS[1:]) if has_only_built(turn) else ()

    def after_use(self, turn, action):
        return turn._replace(memory=self.read_memory(action.button))


class Smuggler(Trial):
    keeps = "spent"
    adds_builders = True

    def uses(self, turn):
        squares = () if turn.actions or turn.memory.spent else sorted(RIM)
        return [at for at in squares if turn.is_free(at) and not turn.board.heights[at]]

    def after_use(self, turn, action):
        return turn._replace(own=tuple(sorted((*turn.own, action.square))), builder=action.square)

    def refuse_moving(self, turn):
        return NO if turn.uses else super().refuse_moving(turn)

    def refuse_building(self, turn):
        return None if turn.last == "use" else super().refuse_building(turn)

    def is_complete(self, turn):
        return bool(turn.builds)

    def spends(self, turn):
        return bool(turn.uses)


TRIALS = {kind().name: kind() for kind in Trial.__subclasses__()}
