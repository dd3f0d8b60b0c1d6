"""Every value that may be tuned. None of them changes what is legal."""

from typing import Generic, NamedTuple, TypeVar

N = TypeVar("N", int, float)

# The search

ROLLOUT_ROUNDS = 3  # later rounds add mostly luck, so a rollout is cut off there and evaluated
ROLLOUTS_PER_BATCH = 48  # about a millisecond, between looks at the clock
TIME_SHARE = 0.95  # of a time budget; the rest is for answering
POLICY_PRIOR = 0.5  # wins that the policy's own move starts with, which settle ties for it

# The evaluation


class Features(NamedTuple, Generic[N]):
    """What is counted of one seat. A tower is *tall* on level 3, and *low* below it."""

    tall: N
    tall_squared: N
    tall_on_yellow: N
    tall_on_red: N
    on_level_2: N
    low: N
    room: N  # vacant spaces beside its towers, up to the towers that it still lacks
    low_on_yellow: N
    has_a_tower: N
    usable_raises: N  # raising cards in its hand, up to its low towers
    raises: N
    starts: N  # cards that start a tower
    attacks: N  # cards that harm or take a rival's tower
    wards: N
    turns_to_wait: N


# Fitted under the first rules by `benchmarks.empire_weights`.
WEIGHTS = Features(
    tall=1.71,
    tall_squared=-0.02,
    tall_on_yellow=0.33,
    tall_on_red=0.04,
    on_level_2=0.63,
    low=0.4,
    room=0.14,
    low_on_yellow=0.42,
    has_a_tower=0.15,
    usable_raises=0.17,
    raises=0.79,
    starts=0.36,
    attacks=0.16,
    wards=0.14,
    turns_to_wait=-0.35,
)

# The rollout policy. It scores moves in points, and ending the turn scores none.

NOISE = 8  # each move gets fewer points than this at random, which breaks ties
LAND = (44, 2, 6)  # what a tower on each colour is worth, for the deck that it draws from

# Actions
DRAW = 10
DRAW_LAND_DIVISOR = 2  # a draw also gets its deck's LAND, divided by this
DISCOVER_WITHOUT_ROOM = 50
BUILD_A_TOWER = 50
BUILD_FOR_A_SCAFFOLD = 300  # more, if a card of several levels has no tower to go on
BUILD_A_LEVEL = 65
BUILD_INSTEAD_OF_A_SCAFFOLD = -5  # in all, if the tower is kept for such a card
DECLINE = -50

# A space for a new tower
ON_A_BOOST = 60
PER_VACANT_NEIGHBOUR = 4
PER_RIVAL_NEIGHBOUR = -15

# Levels for a tower
RAISE_TO_THE_CROWN = 1000
RAISE_TO_THE_TOP = 120
RAISE_PART_OF_THE_WAY = 37
RAISE_WITH_WASTE = 17

# A site for a tile
PER_SPACE_BESIDE_OWN = 20
PER_SPACE_BESIDE_RIVAL = -55
BOOST_BESIDE_OWN = 20
BOOST_BESIDE_RIVAL = -25

# The harm that is done to a tower's owner
PER_LEVEL_DESTROYED = 30
PER_LEVEL_LOWERED = 50
TALL_TOWER_LOST = 90
PER_TALL_SQUARED = 6  # so that the leader is hit
PER_CARD_LOST_WITH_FINAL_TOWER = 20
PUT_OUT = 500

# Playing a card, on top of what its target scores
PLAY_RAISE = -35
PLAY_START_ADJACENT = 93
PLAY_START_ANYWHERE = 88  # less, so that the better card is kept
PLAY_DISCOVER = -15
PLAY_DISCOVER_WITHOUT_ROOM = 170
PLAY_DESTROY = -25
PLAY_SEIZE = 100
PLAY_STEAL = 150
STEAL_PER_TALL = 5
PLAY_WARD = 50

# Keeping a card, for each unit of its effect's amount
KEEP = {
    "raise": 30,
    "start": 35,
    "discover": 25,
    "lower": 35,
    "destroy": 55,
    "seize": 40,
    "steal": 20,
    "ward": 45,
}
KEEP_START_ANYWHERE = 5  # more than one that must be adjacent
