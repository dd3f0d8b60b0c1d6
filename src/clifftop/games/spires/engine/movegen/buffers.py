"""The sizes of the buffers that turns are written into."""

MAX_PLY = 80

# A search has this much room for one position's turns, and leaves out those that do not fit.
PREFIXES_PER_PLY = 2100
TURNS_PER_PLY = 8300
SPARE_PLY = MAX_PLY  # its room is for looking at turns that will not be searched
PREFIXES = (SPARE_PLY + 1) * PREFIXES_PER_PLY
TURNS = MAX_PLY * TURNS_PER_PLY
