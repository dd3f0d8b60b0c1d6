from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import Position, higher


@hook
def required_steps(p: Position, builder: int) -> int:
    return higher(p, builder)
