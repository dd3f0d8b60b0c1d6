"""The roster of talents. Each is a module in its family's folder, with a class of the same name."""

from difflib import get_close_matches
from importlib import import_module

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg, one_of, sentences, term
from clifftop.core.text import quote
from clifftop.games.spires.rules.talent import Talent

Pair = tuple[str | None, str | None]

# Stored deals, networks and action numbers depend on this order, so a new talent goes last.
_ROSTER = (
    "moving.trader",
    "moving.courier",
    "binding.warden",
    "building.roofer",
    "building.mason",
    "building.smith",
    "moving.runner",
    "moving.porter",
    "winning.acrobat",
    "building.planner",
    "moving.lamplighter",
    "binding.gatekeeper",
    "crews.foreman",
    "keeping.banker",
    "crews.thatcher",
    "winning.surveyor",
    "binding.jailer",
    "moving.navigator",
    "moving.steeplejack",
    "moving.vaulter",
    "moving.ferryman",
    "moving.angler",
    "moving.teamster",
    "moving.drummer",
    "moving.broker",
    "building.joiner",
    "building.scaffolder",
    "building.bricklayer",
    "building.rigger",
    "building.wrecker",
    "binding.miner",
    "binding.drover",
    "binding.apothecary",
    "binding.minstrel",
    "binding.inspector",
    "binding.polisher",
    "binding.weaver",
    "winning.matchmaker",
    "winning.trapper",
    "crews.roper",
    "crews.falconer",
    "crews.recruiter",
    "crews.lancer",
    "crews.plasterer",
    "keeping.miller",
    "keeping.sculptor",
    "keeping.notary",
    "once.carpenter",
    "once.stiltwalker",
    "once.jockey",
    "once.bailiff",
    "once.smuggler",
    "once.slinger",
    "once.archer",
    "once.sapper",
)

FAMILY_TITLES: dict[str, Words] = {
    "moving": term("talents", "Moving"),
    "building": term("talents", "Building"),
    "binding": term("talents", "Hindering the rival"),
    "winning": term("talents", "Other ways to win"),
    "crews": term("talents", "Special crews"),
    "keeping": term("talents", "Tokens and savings"),
    "once": term("talents", "Once a game"),
}
FAMILY_OF = {name: family for family, name in (line.split(".") for line in _ROSTER)}
TALENTS: dict[str, Talent] = {
    name: getattr(import_module(f"{__name__}.{family}.{name}"), name.capitalize())()
    for name, family in FAMILY_OF.items()
}
NO_TALENT = Talent()
EVEN_PAIR = ("mason", "porter")  # by measure; a good first game with talents


def talent_named(name: str | None) -> Talent:
    return NO_TALENT if name is None else TALENTS[name]


def refuse_pair(first: str | None, second: str | None) -> Words | None:
    """Why two talents may not meet."""
    for talent, other in ((talent_named(first), second), (talent_named(second), first)):
        if other in talent.banned_with:
            if first == second:
                ban = msg("Only one side may have the talent {talent}.", talent=talent.title)
            else:
                rival = talent_named(other).title
                ban = msg(
                    "The talents {talent} and {rival} cannot play against each other.",
                    talent=talent.title,
                    rival=rival,
                )
            return sentences(ban, talent.ban_reason)
    return None


def may_meet(first: str | None, second: str | None) -> bool:
    return refuse_pair(first, second) is None


def read_talent(text: str) -> str:
    names = {word: name for name, talent in TALENTS.items() for word in (name, talent.classic)}
    if text in names:
        return names[text]
    # No name is long, and comparing a long text would be slow.
    if near := get_close_matches(text[:40], names, cutoff=0.7):
        advice = msg("Did you mean {names}?", names=one_of(near))
    else:
        advice = msg("The rules of Spires list them all, such as {name}.", name=EVEN_PAIR[0])
    raise InvalidInput(sentences(msg("There is no talent {text}.", text=quote(text)), advice))


def read_pair(text: str) -> Pair:
    """Ember's talent and Tide's, from tidied text such as "mason,-"."""
    names = [name.strip() for name in text.split(",")]
    if len(names) != 2:
        raise InvalidInput(
            msg(
                "Talents come as a pair, such as mason,porter or -,runner, not {text}.",
                text=quote(text),
            )
        )
    ember, tide = (None if name in ("-", "none") else read_talent(name) for name in names)
    if refusal := refuse_pair(ember, tide):
        raise InvalidInput(refusal)
    return ember, tide


def write_pair(pair: Pair) -> str:
    return ",".join(name or "-" for name in pair)
