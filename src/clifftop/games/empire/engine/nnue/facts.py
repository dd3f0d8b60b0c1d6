"""What the network is told: small counts, called *facts*. Each value above 0 is a feature.

They are only what one seat can see. A card is counted by its deed, so they serve every ruleset.
A tower is *tall* on level 3, *half-built* on level 2 and *low* on level 1.
"""

from typing import Any, NamedTuple

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces
from clifftop.games.empire.engine.codes import BLUE, RED, YELLOW
from clifftop.games.empire.engine.game import SEATS, WAITING
from clifftop.games.empire.engine.nnue import odds
from clifftop.games.empire.engine.nnue.odds import expected
from clifftop.games.empire.rules.effects import TOP_LEVEL
from clifftop.games.empire.rules.position import TOWERS_TO_WIN


class Turn(NamedTuple):
    rivals: int
    phase: int
    difficulty: int
    yellow_due: int
    blue_due: int
    red_due: int
    tile_due: int
    thefts_due: int
    raises_waiting: int
    lowers_waiting: int
    destroys_waiting: int
    discards_waiting: int
    vacant: int
    vacant_yellow: int
    vacant_red: int
    vacant_boosts: int
    # The seat's hand
    cards: int
    raises: int
    raising_levels: int
    starts_adjacent: int
    starts_anywhere: int
    discovers: int
    lowers: int
    destroys: int
    seizes: int
    steals: int
    wards: int
    towers_in_hand: int  # its towers, once it has played the cards that start them
    tall_in_hand: int  # its tall ones, once it has played the raising cards too
    idle_raises: int  # raising cards that are left over then
    # The cards that it may expect from the draws that are due, in quarters
    raises_due: int
    starts_due: int
    attacks_due: int
    disasters_due: int


class Standing(NamedTuple):
    """Of one seat. Its *foes* are all the rivals for the evaluated seat, and that seat for a rival.

    *Room* is the vacant spaces beside its towers. An *exposed* tower is beside a foe's.
    """

    turns_to_wait: int
    levels_short: int
    towers: int
    tall: int
    tall_yellow: int
    tall_blue: int
    tall_red: int
    half_built_yellow: int
    half_built_blue: int
    half_built_red: int
    low_yellow: int
    low_blue: int
    low_red: int
    room: int
    room_yellow: int
    room_red: int
    room_boosts: int
    room_uncontested: int
    room_further: int  # vacant, and beside its room
    shore: int  # its towers with a free edge
    exposed_tall: int
    exposed_half_built: int
    exposed_low: int
    yellow_backs: int
    blue_backs: int
    red_backs: int
    half_built: int
    low: int
    land: int  # its towers and its room
    # What its tall towers may be expected to draw in a turn, in quarters
    raises_a_turn: int
    disasters_a_turn: int
    # What a rival may be expected to hold, in quarters
    raises_held: int
    starts_held: int
    attacks_held: int
    wards_held: int


# The highest value of each fact. A higher count is taken as that.
MOST_TURN = Turn(
    3, 5, 2, 4, 4, 4, 1, 2, 2, 3, 1, 2, 6, 2, 3, 2, 8, 4, 8, 3, 3, 2, 3, 2, 2, 2, 3, 7, 5, 3,
    7, 7, 6, 6,
)  # fmt: skip
MOST_STANDING = Standing(
    3, 15, 7, 4, 4, 4, 4, 2, 2, 2, 3, 3, 3, 5, 2, 3, 2, 4, 3, 2, 3, 2, 2, 4, 5, 4, 3, 3, 7,
    6, 6, 6, 8, 8, 6,
)  # fmt: skip

# A list of facts has the turn, the seat's standing, and then each rival's.
STANDING_AT = len(MOST_TURN)
STANDING_FACTS = len(MOST_STANDING)
OWN_FACTS = STANDING_AT + STANDING_FACTS
FACTS = STANDING_AT + SEATS * STANDING_FACTS
RIVALS, PHASE = Turn._fields.index("rivals"), Turn._fields.index("phase")
TURNS_TO_WAIT = STANDING_AT + Standing._fields.index("turns_to_wait")


@inline
def _write(facts: Any, start: int, values: Any, most: Any) -> None:
    for index in range(len(most)):
        facts[start + index] = min(values[index], most[index])


@inline
def _held(g: Record, heap: int, count: int) -> int:
    """One count of the heap's tally."""
    return g.tallies[heap] >> 4 * count & 15


@inline
def _turn(s: Record, g: Record, seat: int, rivals: int, reach: int) -> Turn:
    due = 0
    for colour in range(3):
        due += g.draws_due[colour] * s.deck_odds[colour]
    vacant, waiting = pieces.vacant(g), plain(WAITING)
    adjacent, anywhere = (
        _held(g, seat, plain(codes.START)),
        _held(g, seat, plain(codes.STARTS_ANYWHERE)),
    )
    starts = min(anywhere + min(adjacent, count_bits(vacant & reach)), count_bits(vacant))
    raises, own = _held(g, seat, plain(codes.RAISE)), g.owned[seat]
    finishes = min(raises, starts + count_bits(own & ~g.level_3))
    phase = codes.CARD_DRAW if g.turn_is_over and g.phase != codes.SETUP else g.phase
    return Turn(
        rivals=rivals,
        phase=phase,
        difficulty=g.difficulty,
        yellow_due=g.draws_due[YELLOW],
        blue_due=g.draws_due[BLUE],
        red_due=g.draws_due[RED],
        tile_due=g.tile_due,
        thefts_due=g.thefts_due,
        raises_waiting=_held(g, waiting, plain(codes.RAISE)),
        lowers_waiting=_held(g, waiting, plain(codes.LOWER)),
        destroys_waiting=_held(g, waiting, plain(codes.DESTROY)),
        discards_waiting=_held(g, waiting, plain(codes.LOSE_A_CARD)),
        vacant=count_bits(vacant),
        vacant_yellow=count_bits(vacant & g.lands[YELLOW]),
        vacant_red=count_bits(vacant & g.lands[RED]),
        vacant_boosts=count_bits(vacant & g.boosts),
        cards=g.sizes[seat],
        raises=raises,
        raising_levels=_held(g, seat, plain(codes.RAISING_LEVELS)),
        starts_adjacent=adjacent,
        starts_anywhere=anywhere,
        discovers=_held(g, seat, plain(codes.REVEAL)),
        lowers=_held(g, seat, plain(codes.LOWER)),
        destroys=_held(g, seat, plain(codes.DESTROY)),
        seizes=_held(g, seat, plain(codes.SEIZE)),
        steals=_held(g, seat, plain(codes.STEAL)),
        wards=_held(g, seat, plain(codes.WARD)),
        towers_in_hand=count_bits(own) + starts,
        tall_in_hand=pieces.tall(g, seat) + finishes,
        idle_raises=raises - finishes,
        raises_due=expected(due, plain(odds.RAISE)),
        starts_due=expected(due, plain(odds.START)),
        attacks_due=expected(due, plain(odds.ATTACK)),
        disasters_due=expected(due, plain(odds.DISASTER)),
    )


@inner
def _write_standing(
    s: Record, g: Record, seat: int, reach: int, foes_reach: int, start: int
) -> None:
    own, vacant, lands = g.owned[seat], pieces.vacant(g), g.lands
    tall, half_built, low = own & g.level_3, own & g.level_2 & ~g.level_3, own & ~g.level_2
    room, levels = vacant & reach, 0
    for towers in own, own & g.level_2, tall:
        levels += min(count_bits(towers), TOWERS_TO_WIN)
    income = hand = 0
    for colour in range(3):
        income += count_bits(tall & lands[colour]) * s.deck_odds[colour]
        hand += _held(g, seat, codes.OF_COLOUR + colour) * s.hand_odds[colour]
    hand *= start != STANDING_AT
    wait = seat - (g.first if g.phase == codes.SETUP else g.active)
    standing = Standing(
        turns_to_wait=wait + g.players * (wait < 0),
        levels_short=TOWERS_TO_WIN * TOP_LEVEL - levels,
        towers=count_bits(own),
        tall=count_bits(tall),
        tall_yellow=count_bits(tall & lands[YELLOW]),
        tall_blue=count_bits(tall & lands[BLUE]),
        tall_red=count_bits(tall & lands[RED]),
        half_built_yellow=count_bits(half_built & lands[YELLOW]),
        half_built_blue=count_bits(half_built & lands[BLUE]),
        half_built_red=count_bits(half_built & lands[RED]),
        low_yellow=count_bits(low & lands[YELLOW]),
        low_blue=count_bits(low & lands[BLUE]),
        low_red=count_bits(low & lands[RED]),
        room=count_bits(room),
        room_yellow=count_bits(room & lands[YELLOW]),
        room_red=count_bits(room & lands[RED]),
        room_boosts=count_bits(room & g.boosts),
        room_uncontested=count_bits(room & ~foes_reach),
        room_further=count_bits(vacant & ~room & pieces.beside(g, room)),
        shore=count_bits(own & g.shore),
        exposed_tall=count_bits(tall & foes_reach),
        exposed_half_built=count_bits(half_built & foes_reach),
        exposed_low=count_bits(low & foes_reach),
        yellow_backs=_held(g, seat, plain(codes.OF_COLOUR + YELLOW)),
        blue_backs=_held(g, seat, plain(codes.OF_COLOUR + BLUE)),
        red_backs=_held(g, seat, plain(codes.OF_COLOUR + RED)),
        half_built=count_bits(half_built),
        low=count_bits(low),
        land=count_bits(own | room),
        raises_a_turn=expected(income, plain(odds.RAISE)),
        disasters_a_turn=expected(income, plain(odds.DISASTER)),
        raises_held=expected(hand, plain(odds.RAISE)),
        starts_held=expected(hand, plain(odds.START)),
        attacks_held=expected(hand, plain(odds.ATTACK)),
        wards_held=expected(hand, plain(odds.WARD)),
    )
    _write(s.facts, start, standing, MOST_STANDING)


@inner
def write_facts(s: Record, g: Record, seat: int) -> None:
    """Fills `s.facts`. The cards have been counted for `seat`."""
    reach, rivals_reach, rivals = pieces.beside(g, g.owned[seat]), 0, 0
    for rival in range(g.players):
        if rival != seat and not g.out >> rival & 1:
            beside = pieces.beside(g, g.owned[rival])
            _write_standing(s, g, rival, beside, reach, OWN_FACTS + rivals * STANDING_FACTS)
            rivals, rivals_reach = rivals + 1, rivals_reach | beside
    _write_standing(s, g, seat, reach, rivals_reach, plain(STANDING_AT))
    _write(s.facts, plain(0), _turn(s, g, seat, rivals, reach), MOST_TURN)
