"""Kinds of turn that more than one talent has."""

from clifftop.engine.native.bits import lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.movegen.allowed import (
    buildable,
    cappable,
    slid,
    step,
    step_targets,
    stop_limit,
)
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, beside, lowest
from clifftop.games.spires.engine.movegen.position import (
    NUMBER,
    Position,
    built,
    can_climb,
    climbers,
    free,
    higher,
    in_reach,
    next_squares,
)
from clifftop.games.spires.engine.movegen.turns import (
    FIRST_BUILD,
    NO_SITE,
    RIVALS,
    WINS,
    mover_of,
    with_site,
)
from clifftop.games.spires.engine.movegen.writing import put, put_step

_WON = 32  # in `s.scratch`, a pair that has won is this many bits higher


@inline
def has_entered(s: Record, p: Position, prefix: int, squares: int) -> bool:
    """Whether the one step of `prefix` was onto `squares`, wherever it has slid to since."""
    stops, _ = step(s, p, p.own & ~prefix, free(p) & squares)
    return not prefix & WINS and mover_of(p, prefix) & stops != 0


@inline
def put_build_pairs(s: Record, at: int, p: Position, prefix: int, ones: int, others: int) -> int:
    """Each way to build once on `ones` and once on `others`, which may both be on one square."""
    firsts = ones | others
    while firsts:
        first = lowest(firsts)
        # Only this square and later ones, so that each pair comes once.
        seconds = firsts & ((others if first & ones else 0) | (ones if first & others else 0))
        seconds &= buildable(s, built(p, first, plain(0)))
        at = put(s, at, with_site(prefix, FIRST_BUILD, first), seconds)
        firsts ^= first
    return at


@inline
def caps_after(s: Record, p: Position, prefix: int, sites: int, site: int) -> int:
    """Where a cap may go once `prefix` has built on `site`, which is one of its `sites`."""
    room = cappable(s, built(p, site, plain(0))) & ~prefix
    # Two caps on level 3 that could swap places count once.
    return room & ~(sites & p.level_3 & site - 1) if site & p.level_3 else room


@inline
def put_builds_first(s: Record, at: int, p: Position, may_climb: int) -> int:
    """The turns in which the mover builds before its step, as well as after."""
    # The first build can change where a slide ends, so then no two builds may swap places.
    builders, may_swap = p.own, not s.slide[p.rival_talent & NUMBER]
    while builders:
        builder = lowest(builders)
        builders ^= builder
        idle = p.own ^ builder
        firsts = all_firsts = around(builder) & buildable(s, p) & ~p.own
        while firsts:
            first = lowest(firsts)
            firsts ^= first
            raised = built(p, first, plain(0))
            ground = free(raised) & ~(0 if may_climb else higher(raised, builder))
            stops, wins = step(s, raised, builder, ground)
            prefix = with_site(idle | p.rivals << RIVALS, FIRST_BUILD, first)
            room = buildable(s, raised) & ~idle
            while wins:
                at = put_step(s, at, prefix | lowest(wins) | WINS, plain(0))
                wins &= wins - 1
            while stops:
                stop = lowest(stops)
                stops ^= stop
                sites = around(stop) & room & ~stop
                if may_swap and first & around(stop) & ~stop:
                    # Two builds that could swap places count once.
                    sites &= ~(all_firsts & first - 1)
                at = put(s, at, prefix | stop, sites)
    return at


@inline
def _note_pairs(s: Record, one: int, others: int, shift: int) -> None:
    """Notes each pair under its lower square, so that it comes once however it was reached."""
    s.scratch[lowest_bit(one)] |= (others & -one) << shift
    others &= one - 1
    while others:
        s.scratch[lowest_bit(others)] |= one << shift
        others &= others - 1


@inner
def _note_double_steps(s: Record, p: Position, first: int, second: int) -> None:
    targets, wins = step_targets(s, p, first, free(p), plain(0))
    paid = step_targets(s, p, first, free(p), plain(1))[0] if s.on_duty else BOARD
    first_limit = stop_limit(s, p, first, p.rivals)
    second_limit = stop_limit(s, p, second, p.rivals)
    _note_pairs(s, second, wins & first_limit, plain(_WON))
    while targets:
        target = lowest(targets)
        targets ^= target
        stop = slid(s, p, first, target, free(p)) & first_limit
        if stop:
            ground = (free(p) | first) & ~stop
            entered, won = step_targets(s, p, second, ground, plain(target & paid == 0))
            _note_pairs(s, stop, slid(s, p, second, entered, ground) & second_limit, plain(0))
            _note_pairs(s, stop, won & second_limit, plain(_WON))


@inline
def put_double_steps(s: Record, at: int, p: Position) -> int:
    """Both of two builders step, in either order, and build nothing. Either step may win."""
    for square in range(25):
        s.scratch[square] = 0
    one, other = lowest(p.own), p.own & p.own - 1
    _note_double_steps(s, p, one, other)
    _note_double_steps(s, p, other, one)
    for square in range(25):
        partners = s.scratch[square]
        while partners:
            bit = lowest_bit(partners)
            partners &= partners - 1
            prefix = 1 << square | 1 << bit % _WON | p.rivals << RIVALS
            has_won = bit >= _WON
            at = put_step(s, at, prefix | (WINS if has_won else 0), 0 if has_won else NO_SITE)
    return at


@inline
def can_climb_in_two_steps(p: Position) -> bool:
    """Where both builders step, one may first make way on level 3 for the other."""
    in_the_way = beside(climbers(p)) & p.own & p.level_3
    return can_climb(p) or (in_the_way != 0 and in_reach(p, in_the_way) & free(p) != 0)


@inline
def can_walk_up(p: Position, again: int) -> bool:
    """Whether a builder that steps on from the squares `again` can win, on its own start too."""
    builders = 0 if p.no_climb or not p.level_3 & ~p.caps else p.own
    while builders:
        builder = lowest(builders)
        builders ^= builder
        ground, reached, frontier = free(p) | builder, builder, builder
        while frontier:
            if around(frontier & p.level_2 & ~p.level_3) & ground & p.level_3:
                return True
            frontier = next_squares(p, frontier) & ground & again & ~reached
            reached |= frontier
    return False
