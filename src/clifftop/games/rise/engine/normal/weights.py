"""The values that make Normal what it is. Players rely on its strength, so they stay fixed."""

ACTIONS_TRIED = 24  # of the first in a turn
NOISE = 63  # a mask

# Every pair of workers is tried as a sacrifice in a force up to this size.
ALL_PAIRS = 6
# A larger force gives up only pairs of its cheapest workers. A worker costs one for each friend
# beside it, but for these:
SPARE_WORKERS = 3
COST_ALONE = 3
COST_RINGED = -9  # it founds a tower by leaving
# And it costs this much more:
COST_BESIDE_TOWER = 20  # that is its own and unfinished
COST_BESIDE_RIVAL = 4

# Material.
WORKER = 100  # on the board
FEW_WORKERS_PENALTY = (200, 200, 110, 50, 20, 0)  # by workers on the board
UNJUMPED_WORKER = 22  # on the board or in the supply

# Mobility: empty tiles that only one side can place on, while it has the workers for them.
ROOM = 12
FIRST_ROOM_BONUS = 28
FIRST_ROOM_TILES = 4  # that get the bonus
CONTESTED_ROOM = 40  # a tile that both can reach, for the mover, who gets there first

TEMPO = 50  # a second action: laying a tile and placing on it gains a worker in two

# Towers.
TOWER = (0, 110, 220, 420)  # just founded, lacking one layer, and finished, from index 1
ONE_TOWER_TO_GO = 200  # for having finished all the others
RING = (0, 0, 3, 10, 26, 55, 90)  # by the workers round a tower, or round a possible centre
RIVAL_IN_TOWER_RING = 1  # how many workers it cancels
RIVAL_IN_NEW_RING = 2
SECOND_RING_DIVISOR = 2  # of the second best possible centre

# Threats: workers that can be jumped at once, or after one more action.
JUMP_THREAT = 55
PREPARED_JUMP_THREAT = 30
RIVAL_JUMP_THREAT = 14
RIVAL_PREPARED_JUMP_THREAT = 5
