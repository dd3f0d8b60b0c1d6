"""The rules of Spires."""

from clifftop.core.chance import Chance
from clifftop.core.options import Options
from clifftop.games.spires.rules.notation import parse
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import pool, read_pair

__all__ = ["SpiresState", "new", "parse"]


def new(options: Options, seed: int) -> SpiresState:
    unlimited = options["supply"] == "unlimited"
    talents = str(options["talents"])
    if talents == "off":
        return SpiresState(unlimited=unlimited)
    if talents not in ("dealt", "draft"):
        return SpiresState(talents=read_pair(talents), unlimited=unlimited)
    shuffled, _ = Chance(seed).shuffle(pool(int(str(options["rules"]))))
    if talents == "dealt":
        return SpiresState(talents=(shuffled[0], shuffled[1]), unlimited=unlimited)
    return SpiresState(side=1, offer=shuffled[:3], unlimited=unlimited)
