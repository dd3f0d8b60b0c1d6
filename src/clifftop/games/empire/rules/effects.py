"""What a card does, as data, and the sentence that says so."""

from typing import Literal, NamedTuple

from clifftop.core.messages import Words, msg, plural

TOP_LEVEL = 3

Deed = Literal[
    "raise", "start", "discover", "lower", "destroy", "seize", "steal", "ward", "discard"
]
# An instant does one of these, and to whoever drew it.
_INSTANT_DEEDS = ("raise", "lower", "destroy", "discard")
# An action card that does one of these is aimed at a rival, who may ward it off.
_HOSTILE_DEEDS = ("lower", "destroy", "seize", "steal")


class Effect(NamedTuple):
    """`amount` depends on the deed.

    It is the levels that "raise" adds, that "start" builds and that "lower" takes off, the highest
    level that "seize" takes over, and the cards that "steal" takes. The other deeds have none.
    """

    deed: Deed
    amount: int = 1
    adjacent: bool = False  # it reaches only a vacant or a rival's space beside the player's towers
    instant: bool = False

    @property
    def is_attack(self) -> bool:
        return self.deed in _HOSTILE_DEEDS and not self.instant

    @property
    def is_playable(self) -> bool:
        """Whether the rules know what to do with it."""
        has_amount = self.deed in ("raise", "start", "lower", "seize", "steal")
        has_reach = self.deed in ("start", "lower", "destroy", "seize") and not self.instant
        return (
            (self.deed in _INSTANT_DEEDS if self.instant else self.deed != "discard")
            and 1 <= self.amount <= (TOP_LEVEL if has_amount else 1)
            and (has_reach or not self.adjacent)
        )

    @property
    def text(self) -> Words:
        """The sentence on the card."""
        match self.deed:
            case "raise":
                return plural(
                    "Add a level to a tower of yours below level {top}.",
                    "Add {count} levels to a tower of yours, up to level {top}.",
                    self.amount,
                    top=TOP_LEVEL,
                )
            case "start":
                return _start_text(self)
            case "discover":
                return msg("Discover a tile.")
            case "lower":
                return _lower_text(self)
            case "destroy":
                return _destroy_text(self)
            case "seize":
                return _seize_text(self)
            case "steal":
                return plural(
                    "Take a random card from a rival.",
                    "Take {count} random cards from a rival.",
                    self.amount,
                )
            case "ward":
                return msg("Stop a card that a rival aims at your tower or hand.")
            case "discard":
                return msg("Discard a card from your hand.")


# The actions Build and Discover, which work as cards do.
ADD_A_LEVEL = Effect("raise")
START_A_TOWER = Effect("start", adjacent=True)
DISCOVER = Effect("discover")


def _start_text(effect: Effect) -> Words:
    level = effect.amount
    if level == 1 and effect.adjacent:
        return msg("Start a tower on a vacant space next to a tower of yours.")
    if level == 1:
        return msg("Start a tower on any vacant space.")
    if effect.adjacent:
        return msg(
            "Start a level-{level} tower on a vacant space next to a tower of yours.", level=level
        )
    return msg("Start a level-{level} tower on any vacant space.", level=level)


def _lower_text(effect: Effect) -> Words:
    if effect.instant:
        return plural(
            "Take the top level off a tower of yours.",
            "Take the top {count} levels off a tower of yours.",
            effect.amount,
        )
    if effect.adjacent:
        return plural(
            "Take the top level off a rival tower next to a tower of yours.",
            "Take the top {count} levels off a rival tower next to a tower of yours.",
            effect.amount,
        )
    return plural(
        "Take the top level off any rival tower.",
        "Take the top {count} levels off any rival tower.",
        effect.amount,
    )


def _destroy_text(effect: Effect) -> Words:
    if effect.instant:
        return msg("Destroy a tower of yours.")
    if effect.adjacent:
        return msg("Destroy a rival tower next to a tower of yours.")
    return msg("Destroy any rival tower.")


def _seize_text(effect: Effect) -> Words:
    level = effect.amount
    if level == 1 and effect.adjacent:
        return msg("Take over a rival level-1 tower next to a tower of yours.")
    if level == 1:
        return msg("Take over any rival level-1 tower.")
    if effect.adjacent:
        return msg("Take over a rival tower next to yours, up to level {level}.", level=level)
    return msg("Take over any rival tower of level {level} or lower.", level=level)
