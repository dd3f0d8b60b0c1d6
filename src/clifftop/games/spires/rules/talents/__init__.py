"""The roster of talents, one module each."""

from clifftop.core.errors import InvalidInput
from clifftop.core.text import listing, quote
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents.acrobat import Acrobat
from clifftop.games.spires.rules.talents.courier import Courier
from clifftop.games.spires.rules.talents.mason import Mason
from clifftop.games.spires.rules.talents.planner import Planner
from clifftop.games.spires.rules.talents.porter import Porter
from clifftop.games.spires.rules.talents.roofer import Roofer
from clifftop.games.spires.rules.talents.runner import Runner
from clifftop.games.spires.rules.talents.smith import Smith
from clifftop.games.spires.rules.talents.trader import Trader
from clifftop.games.spires.rules.talents.warden import Warden

Pair = tuple[str | None, str | None]

_ROSTER = (Trader, Courier, Warden, Roofer, Mason, Smith, Runner, Porter, Acrobat, Planner)

TALENTS: dict[str, Talent] = {kind.name: kind() for kind in _ROSTER}
NO_TALENT = Talent()

# How many of the roster each version of the rules deals from. Stored games depend on this and on
# the roster's order, so a new talent goes last and is dealt by a new version.
_POOL_SIZES = {1: 10}

_BY_ANY_NAME = {name: t.name for t in TALENTS.values() for name in (t.name, t.classic)}


def pool(rules: int) -> tuple[str, ...]:
    return tuple(TALENTS)[: _POOL_SIZES[rules]]


def talent_named(name: str | None) -> Talent:
    return NO_TALENT if name is None else TALENTS[name]


def read_talent(text: str) -> str:
    if text not in _BY_ANY_NAME:
        raise InvalidInput(f"There is no talent {quote(text)}; choose {listing(TALENTS)}.")
    return _BY_ANY_NAME[text]


def read_pair(text: str) -> Pair:
    """Ember's talent and Tide's, from tidied text such as "mason,-"."""
    names = [name.strip() for name in text.split(",")]
    if len(names) != 2:
        raise InvalidInput(
            f"Talents come as a pair, such as mason,porter or -,runner, not {quote(text)}."
        )
    ember, tide = (None if name in ("-", "none") else read_talent(name) for name in names)
    return ember, tide


def write_pair(pair: Pair) -> str:
    return ",".join(name or "-" for name in pair)
