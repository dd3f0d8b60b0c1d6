"""The sizes of the buffers that turns are written into."""

from clifftop.engine.native.jit import inline

MAX_PLY = 80

# A search has this much room for one position's turns, and leaves out those that do not fit.
PREFIXES_PER_PLY = 3100
TURNS_PER_PLY = 8300
TURNS_AT_THE_ROOT = 32_000
SPARE_PLY = MAX_PLY  # its room is for looking at turns that will not be searched
PREFIXES = (SPARE_PLY + 1) * PREFIXES_PER_PLY
TURNS = TURNS_AT_THE_ROOT + (MAX_PLY - 1) * TURNS_PER_PLY
SCRATCH = 1024


@inline
def turns_start(ply: int) -> int:
    """Where the room for the turns of `ply` starts, and that of the ply before it ends."""
    return TURNS_AT_THE_ROOT + (ply - 1) * TURNS_PER_PLY if ply else 0
