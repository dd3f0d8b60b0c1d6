"""Positions for any talents, so that tests follow the roster."""

from clifftop.games.spires.rules import SpiresState
from clifftop.games.spires.rules.memory import Memory
from clifftop.games.spires.rules.squares import SQUARES
from clifftop.games.spires.rules.talents import TALENTS, may_meet, talent_named
from tests.kit import reference

ROSTER = [None, *TALENTS]


def rivals_of(name):
    return [rival for rival in ROSTER if may_meet(name, rival)]


PAIRINGS = [(name, rival) for name in ROSTER for rival in rivals_of(name)]


def talent_counts():
    return reference("spires-more-talent-counts")


def crowded_position(chance, talents, nearly_empty_box=False):
    """Any heights at all. With a nearly empty box, some kinds have one piece left, or none."""
    ones = chance.choice((20, 21, 22)) if nearly_empty_box else chance.randint(6, 18)
    twos = (
        min(chance.choice((8, 16, 17, 18)), ones) if nearly_empty_box else chance.randint(2, ones)
    )
    threes = min(chance.choice((4, 12, 13, 14)), twos)
    order = chance.sample(SQUARES, 25)
    heights = [sum(order.index(at) < count for count in (ones, twos, threes)) for at in SQUARES]
    chance.shuffle(order)
    kinds = [talent_named(name) for name in talents]
    spent = [kind.keeps == "spent" and chance.random() < 0.3 for kind in kinds]
    sizes = [_guild_size(chance, kinds, spent, seat) for seat in (0, 1)]
    builders = tuple(tuple(sorted(order.pop() for _ in range(size))) for size in sizes)
    caps = order[: chance.choice((0, 2, 4, 17, 18) if nearly_empty_box else (0, 2, 4))]
    free, memories = order[len(caps) :], []
    for seat, (kind, guild) in enumerate(zip(kinds, builders, strict=True)):
        was_whole = not kinds[1 - seat].removes_builders or len(guild) == kind.builders
        memory = _memory(chance, kind, guild, was_whole, free, heights)
        memories.append(memory._replace(spent=spent[seat]))
        free = [at for at in free if at not in memory.squares]
    return SpiresState(
        tuple(heights),
        frozenset(caps),
        builders,
        talents=talents,
        no_climb=kinds[1].climbing_ban is not None and chance.random() < 0.5,
        memories=tuple(memories),
    )


def _guild_size(chance, kinds, spent, seat):
    """Sometimes more or fewer builders than it starts with, where the talents can lead to that."""
    kind, rival = kinds[seat], kinds[1 - seat]
    size = kind.builders + (kind.adds_builders and spent[seat])
    if kind.name == "recruiter":
        size = chance.choice((1, 2, 2, 3, 3, 4, 5))
    has_removed = rival.name in ("lancer", "plasterer") or (
        rival.name == "archer" and spent[1 - seat]
    )
    return size - chance.choice((0, 0, 1)) if has_removed else size


def _memory(chance, kind, guild, was_whole, free, heights):
    if kind.name == "miller":
        return Memory(number=chance.choice((0, 0, *range(1, 9))))
    if kind.name == "notary":
        tiers, used = [at for at in (*free, *guild) if heights[at]], chance.randint(0, 3)
        sealed = chance.sample(tiers, min(len(tiers), chance.choice((used, used, used // 2))))
        return Memory(number=used, squares=frozenset(sealed))
    match kind.keeps:
        case "number":
            return Memory(number=chance.randint(0, 2))
        case "mark":
            return Memory(mark=chance.choice(guild if was_whole else (*guild, None)))
        case "squares":
            return Memory(squares=frozenset(free[: chance.randint(0, 1)]))
    return Memory()


def count_turns(state, depth):
    """The number of ways to play one turn, two turns, and so on, by the plain rules."""
    counts, states = [], [state]
    for _ in range(depth):
        states = [child for parent in states for child in parent.children().values()]
        counts.append(len(states))
    return counts
