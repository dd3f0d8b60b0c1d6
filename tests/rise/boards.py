import clifftop

RING = "1,0 1,-1 0,-1 -1,0 -1,1 0,1"


def board(ember="", tide="", empty="", towers="", counts="11 2 10", jumped="0,0"):
    """`counts` are the turn, the actions left and the last progress. An odd turn is Ember's."""
    cells = [*(f"{cell}e" for cell in ember.split()), *(f"{cell}t" for cell in tide.split())]
    return clifftop.parse(
        "rise", f"{'/'.join([*cells, *empty.split(), *towers.split()])} {counts} {jumped}"
    )
