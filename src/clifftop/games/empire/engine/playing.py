"""Carries out a move. It follows `rules.playing` step for step."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import layout as at
from clifftop.games.empire.engine import table
from clifftop.games.empire.engine.layout import CARD_KIND, NONE, NOWHERE, PILES, SPENT, WAITING
from clifftop.games.empire.engine.moves import decider, targets
from clifftop.games.empire.rules.cards import HAND_LIMIT
from clifftop.games.empire.rules.position import LAST_ROUND, TOWERS_TO_WIN


@inner
def _check_final_loss(g: Record, seat: int) -> None:
    if g.owned[seat] == 0:
        table.move_all(g, seat, plain(PILES))
        g.out |= (g.difficulty == at.HARDCORE) << seat
        g.turn_is_over |= seat == g.active


@inner
def _steal(g: Record, victim: int) -> None:
    place, card = table.below(g, g.sizes[victim]), 0
    while place >= g.counts[victim, card]:
        place, card = place - g.counts[victim, card], card + 1
    table.move_card(g, victim, g.active, card)


@inner
def _take_effect(g: Record, kind: int, target: int) -> None:
    if kind == at.SURVEY:
        g.stack_size -= 1
        g.revealed = g.stack[g.stack_size]
    elif kind == at.SETTLE or kind == at.OUTPOST:
        g.owned[g.active] |= 1 << target
        if g.boosts >> target & 1:
            table.draw(g, table.colour_of(g, target))
    elif kind == at.SCAFFOLD or kind == at.WINDFALL:
        table.set_level(g, target, table.level_of(g, target) + 1 + (kind == at.SCAFFOLD))
    elif kind == at.PICKPOCKET:
        _steal(g, target)
    elif kind == at.FLOOD:
        table.move_card(g, g.active, plain(PILES), target)
    else:
        owner = table.owner_of(g, target)
        level = table.level_of(g, target) - 1 if kind == at.TOPPLE or kind == at.TREMOR else 0
        spared = g.difficulty == at.BEGINNER and count_bits(g.owned[owner]) == 1
        table.set_level(g, target, max(level, plain(spared)))
        g.owned[g.active] |= (kind == at.SEIZE) << target
        _check_final_loss(g, owner)


@inner
def _leaders(g: Record) -> int:
    best = leaders = 0
    for seat in range(g.players):
        own = g.owned[seat]
        standing = 1 + 1001 * table.tall(g, seat) + count_bits(own) + count_bits(own & g.level_2)
        if not g.out >> seat & 1 and standing >= best:
            best, leaders = standing, 1 << seat | (leaders if standing == best else 0)
    return leaders


@inner
def _start_next_turn(g: Record) -> None:
    if g.phase == at.SETUP:
        g.active, g.phase = NONE, at.ACTION
        for place in range(g.players):
            seat = (g.first + place) % g.players
            if not g.out >> seat & 1 and (g.active == NONE or g.owned[seat] == 0):
                g.active, g.phase = seat, at.ACTION if g.owned[seat] else at.SETUP
        return
    while g.round <= LAST_ROUND:
        g.active = g.active + 1 if g.active + 1 < g.players else 0
        g.round += g.active == g.first
        g.phase = at.ACTION if g.owned[g.active] else at.REBUILD
        if not g.out >> g.active & 1 and (g.owned[g.active] or table.vacant(g) or g.stack_size):
            break
    if g.round > LAST_ROUND:
        g.winners = _leaders(g)


@inner
def _go_on(g: Record) -> None:
    still_in = (1 << g.players) - 1 & ~g.out
    if count_bits(still_in) == 1 or table.tall(g, g.active) >= TOWERS_TO_WIN:
        g.winners = still_in if count_bits(still_in) == 1 else 1 << g.active
        return
    if g.warded and g.sizes[g.victim] < HAND_LIMIT:
        g.attack, g.warded = NONE, 0
    waiting = g.held[WAITING]
    while waiting and not targets(g, CARD_KIND[lowest_bit(waiting)]):
        waiting &= waiting - 1
    if not waiting:
        table.move_all(g, plain(WAITING), plain(SPENT))
        g.turn_is_over |= g.phase == at.CARD_DRAW
    if g.turn_is_over:
        g.turn_is_over = 0
        for heap in range(WAITING, PILES):
            table.move_all(g, heap, plain(PILES))
        _start_next_turn(g)


@entry
def play(g: Record, move: int) -> None:
    verb, card, target, seat = move & 15, move >> 4 & 255, move >> 12, decider(g)
    effect = NONE
    if verb == at.PLACE:
        g.turn_is_over, effect = g.phase == at.SETUP, at.SETTLE
        g.phase = at.SETUP if g.phase == at.SETUP else at.ACTION
    elif verb == at.DECLINE:
        g.turn_is_over = 1
    elif verb == at.LAY:
        table.lay(g, target >> 3, g.revealed, target & 7)
        g.revealed = NONE
    elif verb <= at.PASS:
        g.phase = at.RESETTLE if g.phase == at.REBUILD else at.CARD_PLAY
        if verb == at.DRAW:
            table.draw(g, target)
        elif verb == at.BUILD:
            effect = at.WINDFALL if g.owned[seat] >> target & 1 else at.SETTLE
        elif verb == at.DISCOVER:
            effect = at.SURVEY
    elif verb == at.PLAY:
        table.move_card(g, seat, plain(PILES), card)
        effect = CARD_KIND[card]
        victim = target if effect == at.PICKPOCKET else table.owner_of(g, target)
        if at.TOPPLE <= effect <= at.PICKPOCKET and table.holds_blue(g, victim):
            g.attack, g.victim, g.attacked, effect = effect, victim, target, NONE
    elif verb == at.DISCARD or verb == at.PARRY:
        table.move_card(g, seat, plain(PILES), at.WARD_CARD if verb == at.PARRY else card)
        g.warded |= verb == at.PARRY
    elif verb == at.RESOLVE:
        table.move_card(g, plain(WAITING), plain(SPENT), card)
        effect = NONE if target == NOWHERE else CARD_KIND[card]
    elif verb == at.ALLOW:
        effect, target, g.attack = g.attack, g.attacked, NONE
    else:
        g.phase = at.CARD_DRAW
        for colour in range(3):
            for _ in range(count_bits(g.owned[seat] & g.level_3 & g.lands[colour])):
                table.draw(g, colour)
    if effect != NONE:
        _take_effect(g, effect, target)
    _go_on(g)
