"""Carries out a move. It follows `rules.playing` step for step, but leaves chance until last.

The position in between, with the move made and no card or tile turned up yet, is its *afterstate*.
"""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces
from clifftop.games.empire.engine.codes import ATTACK, NONE, NOWHERE
from clifftop.games.empire.engine.game import PILES, SPENT, WAITING
from clifftop.games.empire.engine.moves import decider, targets, wards_of
from clifftop.games.empire.rules.cards import HAND_LIMIT
from clifftop.games.empire.rules.position import LAST_ROUND, TOWERS_TO_WIN


@inner
def _check_final_loss(g: Record, seat: int) -> None:
    if g.owned[seat] == 0:
        pieces.move_all(g, seat, plain(PILES))
        g.out |= (g.difficulty == codes.HARDCORE) << seat
        g.turn_is_over |= seat == g.active


@inner
def _steal(g: Record, victim: int) -> None:
    place, card = pieces.below(g, g.sizes[victim]), 0
    while place >= g.counts[victim, card]:
        place, card = place - g.counts[victim, card], card + 1
    pieces.move_card(g, victim, g.active, card)


@inner
def _harm(g: Record, effect: int, space: int) -> None:
    deed, owner = codes.deed_of(effect), pieces.owner_of(g, space)
    if deed == codes.SEIZE:
        g.owned[owner] ^= 1 << space
        g.owned[g.active] |= 1 << space
    else:
        left = pieces.level_of(g, space) - codes.amount_of(effect) if deed == codes.LOWER else 0
        pieces.set_level(g, space, max(left, pieces.spared(g) >> space & 1))
    _check_final_loss(g, owner)


@inner
def _take_effect(g: Record, effect: int, target: int) -> None:
    deed, amount = codes.deed_of(effect), codes.amount_of(effect)
    if deed == codes.RAISE:
        pieces.set_level(g, target, pieces.level_of(g, target) + amount)
    elif deed == codes.START:
        g.owned[g.active] |= 1 << target
        pieces.set_level(g, target, amount)
        g.draws_due[pieces.colour_of(g, target)] += g.boosts >> target & 1
    elif deed == codes.REVEAL:
        g.tile_due = 1
    elif deed == codes.STEAL:
        g.victim, g.thefts_due = target, min(amount, g.sizes[target])
    elif deed == codes.LOSE_A_CARD:
        pieces.move_card(g, g.active, plain(PILES), target)
    else:
        _harm(g, effect, target)


@inner
def _leaders(g: Record) -> int:
    """By level-3 towers, and then by levels in all."""
    best = leaders = 0
    for seat in range(g.players):
        own = g.owned[seat]
        levels = count_bits(own) + count_bits(own & g.level_2) + pieces.tall(g, seat)
        standing = pieces.tall(g, seat) << 16 | levels
        if not g.out >> seat & 1 and standing >= best:
            best, leaders = standing, 1 << seat | (leaders if standing == best else 0)
    return leaders


@inner
def _start_next_turn(g: Record) -> None:
    if g.phase == codes.SETUP:
        g.active, g.phase = NONE, codes.ACTION
        for place in range(g.players):
            seat = (g.first + place) % g.players
            if not g.out >> seat & 1 and (g.active == NONE or g.owned[seat] == 0):
                g.active, g.phase = seat, codes.ACTION if g.owned[seat] else codes.SETUP
        return
    while g.round <= LAST_ROUND:
        g.active = g.active + 1 if g.active + 1 < g.players else 0
        g.round += g.active == g.first
        g.phase = codes.ACTION if g.owned[g.active] else codes.REBUILD
        if not g.out >> g.active & 1 and (g.owned[g.active] or pieces.vacant(g) or g.stack_size):
            break
    if g.round > LAST_ROUND:
        g.winners = _leaders(g)


@inner
def _go_on(g: Record) -> None:
    still_in = (1 << g.players) - 1 & ~g.out
    if count_bits(still_in) == 1 or pieces.tall(g, g.active) >= TOWERS_TO_WIN:
        g.winners = still_in if count_bits(still_in) == 1 else 1 << g.active
        return
    if g.warded and g.sizes[g.victim] < HAND_LIMIT:
        g.attack, g.warded = NONE, 0
    waiting = g.held[WAITING]
    while waiting and not targets(g, plain(g.effects[lowest_bit(waiting)])):
        waiting &= waiting - 1
    if not waiting:
        pieces.move_all(g, plain(WAITING), plain(SPENT))
        g.turn_is_over |= g.phase == codes.CARD_DRAW
    if g.turn_is_over:
        g.turn_is_over = 0
        for heap in range(WAITING, PILES):
            pieces.move_all(g, heap, plain(PILES))
        _start_next_turn(g)


@inner
def make_afterstate(g: Record, move: int) -> None:
    verb, card, target = codes.unpack_move(move)
    seat, effect = decider(g), NONE
    if verb == codes.PLACE:
        g.turn_is_over, effect = g.phase == codes.SETUP, codes.START_A_TOWER
        g.phase = codes.SETUP if g.phase == codes.SETUP else codes.ACTION
    elif verb == codes.DECLINE:
        g.turn_is_over = 1
    elif verb == codes.LAY:
        cell, rotation = codes.unpack_site(target)
        pieces.lay(g, cell, g.revealed, rotation)
        g.revealed = NONE
    elif verb <= codes.PASS:  # one of the four actions
        g.phase = codes.RESETTLE if g.phase == codes.REBUILD else codes.CARD_PLAY
        if verb == codes.DRAW:
            g.draws_due[target] = 1
        elif verb == codes.BUILD:
            effect = codes.ADD_A_LEVEL if g.owned[seat] >> target & 1 else codes.START_A_TOWER
        elif verb == codes.DISCOVER:
            effect = codes.TURN_UP_A_TILE
    elif verb == codes.PLAY:
        pieces.move_card(g, seat, plain(PILES), card)
        effect = plain(g.effects[card])
        victim = target if codes.deed_of(effect) == codes.STEAL else pieces.owner_of(g, target)
        if effect & ATTACK and g.held[victim] & g.ward_lookalikes:
            g.attack, g.victim, g.attacked, effect = effect, victim, target, NONE
    elif verb == codes.DISCARD:
        pieces.move_card(g, seat, plain(PILES), card)
    elif verb == codes.PLAY_WARD:
        pieces.move_card(g, seat, plain(PILES), lowest_bit(wards_of(g, seat)))
        g.warded = 1
    elif verb == codes.RESOLVE:
        pieces.move_card(g, plain(WAITING), plain(SPENT), card)
        effect = NONE if target == NOWHERE else plain(g.effects[card])
    elif verb == codes.ALLOW:
        effect, target, g.attack = g.attack, g.attacked, NONE
    else:
        g.phase = codes.CARD_DRAW
        for colour in range(3):
            g.draws_due[colour] = count_bits(g.owned[seat] & g.level_3 & g.lands[colour])
    if effect != NONE:
        _take_effect(g, effect, target)


@entry
def play(g: Record, move: int) -> None:
    make_afterstate(g, move)
    for colour in range(3):
        for _ in range(g.draws_due[colour]):
            pieces.draw(g, colour)
        g.draws_due[colour] = 0
    for _ in range(g.thefts_due):
        _steal(g, g.victim)
    if g.tile_due:
        g.stack_size -= 1
        g.revealed = g.stack[g.stack_size]
    g.thefts_due = g.tile_due = 0
    _go_on(g)
