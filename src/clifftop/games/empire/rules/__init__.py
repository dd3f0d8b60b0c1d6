"""The rules of Empire."""

from clifftop.core.chance import Chance
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, one_of
from clifftop.core.options import Fitting, Options
from clifftop.games.empire.rules.cards import Cards, by_colour
from clifftop.games.empire.rules.land import Land
from clifftop.games.empire.rules.memory import dealt_openly
from clifftop.games.empire.rules.notation import read_position
from clifftop.games.empire.rules.released import RULESETS
from clifftop.games.empire.rules.ruleset import EmpireRuleset, Layout
from clifftop.games.empire.rules.soundness import check_position
from clifftop.games.empire.rules.state import EmpireState

__all__ = ["RULESETS", "EmpireState", "fitting_options", "new", "parse"]


def new(ruleset: EmpireRuleset, options: Options, seed: int) -> EmpireState:
    players, first = int(str(options["players"])), int(str(options["first"]))
    layout = _chosen_layout(ruleset, players, str(options["layout"] or ""))
    if first >= players:
        raise InvalidInput(
            msg(
                "Option first is a seat from 0 to {last}, not {seat}.", last=players - 1, seat=first
            )
        )
    if options["even_start"] and players != 2:
        raise InvalidInput(msg("Option even_start is for two players only."))
    hands = _starting_hands(ruleset, layout, first, bool(options["even_start"]))
    cards = list(ruleset.cards)
    for card in sum(hands, ()):
        cards.remove(card)
    chance, decks = Chance(seed), []
    for unshuffled in by_colour(cards):
        deck, chance = chance.shuffle(unshuffled)
        decks.append(deck)
    stack, chance = chance.shuffle(ruleset.stack)
    return EmpireState(
        ruleset=ruleset,
        difficulty=str(options["difficulty"]),
        first=first,
        land=Land(layout.tiles),
        hands=hands,
        known=dealt_openly(hands),
        decks=tuple(decks),
        stack=stack,
        chance=chance,
        active=(first - 1) % players,
    )


def parse(text: str) -> EmpireState:
    state = read_position(text, EmpireState)
    check_position(state)
    return state


def fitting_options(state: EmpireState) -> Fitting:
    layout = state.ruleset.layout_of(state.land, state.players)
    even_start: tuple[bool, ...] = (False, True) if state.players == 2 else (False,)
    is_untouched = state.phase == "setup" and not state.out
    if layout and state.players == 2 and is_untouched and state.ruleset.even_start_card:
        # Only the backs tell: a position that lacks the field `known` may have been dealt afresh.
        second = 1 - state.first
        evened = _starting_hands(state.ruleset, layout, state.first, even_start=True)[second]
        even_start = (state.backs(second) == [card.colour for card in evened],)
    return {
        "rules": (state.ruleset.number,),
        "players": (state.players,),
        "layout": (layout.name if layout else None,),
        "difficulty": (state.difficulty,),
        "first": (state.first,),
        "even_start": even_start,
    }


def _chosen_layout(ruleset: EmpireRuleset, players: int, name: str) -> Layout:
    layouts = ruleset.layouts_for(players)
    if name and name not in layouts:
        raise InvalidInput(
            msg(
                "The layout for {players} players is {layouts}, not {layout}.",
                players=players,
                layouts=one_of(layouts),
                layout=name,
            )
        )
    return layouts[name or next(iter(layouts))]


def _starting_hands(
    ruleset: EmpireRuleset, layout: Layout, first: int, even_start: bool
) -> tuple[Cards, ...]:
    """By seat."""
    in_turn = list(layout.hands or [()] * layout.players)
    if even_start and ruleset.even_start_card:
        in_turn[1] += (ruleset.even_start_card,)
    return tuple(tuple(sorted(in_turn[seat - first])) for seat in range(layout.players))
