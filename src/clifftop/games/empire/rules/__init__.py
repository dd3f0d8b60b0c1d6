"""The rules of Empire."""

from clifftop.core.chance import Chance
from clifftop.core.errors import InvalidInput
from clifftop.core.options import Fitting, Options
from clifftop.core.ruleset import Ruleset
from clifftop.core.text import listing
from clifftop.games.empire.rules.cards import ALL_CARDS, COLOURS, EVEN_START_CARD
from clifftop.games.empire.rules.land import LAYOUTS, STACK, Land
from clifftop.games.empire.rules.notation import parse
from clifftop.games.empire.rules.position import Cards
from clifftop.games.empire.rules.released import RULESETS
from clifftop.games.empire.rules.state import EmpireState

__all__ = ["RULESETS", "EmpireState", "fitting_options", "new", "parse"]


def new(ruleset: Ruleset, options: Options, seed: int) -> EmpireState:
    players, first = int(str(options["players"])), int(str(options["first"]))
    layouts = LAYOUTS[players]
    layout = str(options["layout"] or next(iter(layouts)))
    if layout not in layouts:
        raise InvalidInput(f"The layout for {players} players is {listing(layouts)}, not {layout}.")
    if first >= players:
        raise InvalidInput(f"Option first is a seat from 0 to {players - 1}, not {first}.")
    cards = list(ALL_CARDS)
    hands: list[Cards] = [()] * players
    if options["even_start"]:
        if players != 2:
            raise InvalidInput("Option even_start is for two players only.")
        cards.remove(EVEN_START_CARD)
        hands[1 - first] = (EVEN_START_CARD,)
    chance, decks = Chance(seed), []
    for colour in COLOURS:
        deck, chance = chance.shuffle(card for card in cards if card.colour == colour)
        decks.append(deck)
    stack, chance = chance.shuffle(STACK)
    return EmpireState(
        difficulty=str(options["difficulty"]),
        first=first,
        land=Land(layouts[layout]),
        hands=tuple(hands),
        decks=tuple(decks),
        stack=stack,
        chance=chance,
        active=(first - 1) % players,
    )


def fitting_options(state: EmpireState) -> Fitting:
    even_start: tuple[bool, ...] = (False, True) if state.players == 2 else (False,)
    if state.players == 2 and state.phase == "setup" and not state.out:
        # Only its back tells, as a sample deals the card afresh.
        even_start = (state.backs(1 - state.first) == [EVEN_START_CARD.colour],)
    return {
        "players": (state.players,),
        "layout": (state.land.layout(state.players),),
        "difficulty": (state.difficulty,),
        "first": (state.first,),
        "even_start": even_start,
    }
