"""Empire as the page shows it.

A step's target is a space, a cell, a card ("blue ward"), a deck's colour or "seat N", and its kind
says which: "space", "cell", "card", "instant", "deck" or "seat". Other kinds are buttons.
"""

from clifftop.core.events import Event, Forfeit
from clifftop.core.presenter import Entry, Presenter
from clifftop.core.ruleset import Ruleset
from clifftop.core.state import Json
from clifftop.core.steps import Choice
from clifftop.games.empire.presenter import log, steps, tactics
from clifftop.games.empire.rules.cards import COLOURS, KINDS
from clifftop.games.empire.rules.land import LANDS, LAYOUTS, STACK
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.refusals import why_unplayable
from clifftop.games.empire.rules.state import EmpireState, tile_view

_SEEN = {
    "drew": "a card was drawn",
    "stole": "a card was taken",
    "revealed": "a tile was turned up",
}


class EmpirePresenter(Presenter[EmpireState]):
    def steps(self, state: EmpireState, viewer: int | None) -> Choice | None:
        return None if state.result else steps.first_choice(state, viewer == state.decider)

    def scene(self, state: EmpireState, viewer: int | None) -> Json:
        """`unplayable` says why each of the viewer's cards cannot be played now."""
        asked = question(state) if viewer == state.to_move else None
        hand = () if viewer is None else state.hands[viewer]
        if asked == "play":
            reasons = {card: why_unplayable(state, card) for card in hand}
        else:
            later = "Cards are played in your own turn, after your action."
            reasons = {
                card: why_unplayable(state, card) if card.kind == "ward" else later for card in hand
            }
        return {
            "unplayable": {str(card): reason for card, reason in reasons.items() if reason},
            "shortages": _shortages(state),
        }

    def describe_move(
        self, before: EmpireState, move: str, after: EmpireState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, viewer)

    def name_move(self, state: EmpireState, move: str) -> str:
        return log.name(state, move)

    def reference(self, ruleset: Ruleset) -> Json:
        return {
            "cards": {
                name: {
                    "instant": instant,
                    "text": text,
                    "counts": dict(zip(COLOURS, counts, strict=True)),
                }
                for name, (instant, counts, text) in KINDS.items()
            },
            "lands": {
                colour: {
                    "name": name,
                    "count": sum(face.colour == colour for face in STACK),
                    "boosts": sum(face == (colour, True) for face in STACK),
                }
                for colour, name in LANDS.items()
            },
            "layouts": {
                str(players): {name: list(map(tile_view, tiles)) for name, tiles in layouts.items()}
                for players, layouts in LAYOUTS.items()
            },
        }

    def seats_out(self, state: EmpireState) -> list[int]:
        return sorted(state.out)

    def forced_move(self, state: EmpireState, open_hands: bool = False) -> str | None:
        if len(state.options) != 1 or state.options[0].verb in ("draw", "discover", "lay"):
            return None
        move, hand = state.options[0], state.hands[state.decider]
        if move.verb in ("allow", "end"):
            public = not hand
        else:
            public = not steps.needs_hand(move) or len(hand) == 1
        return str(move) if public or open_hands else None

    def undo_barrier(self, before: EmpireState, event: Event, own: bool) -> str | None:
        seen, play = [], Play(before)
        if isinstance(event, Forfeit):
            # Once the game is over, its record and review show every hand.
            is_over = before.forfeit(event.seat, event.reason).result is not None
            shown = bool(before.hands[event.seat] or before.revealed)
            shown |= is_over and any(before.hands)
        else:
            move = before.check(event)
            play.move(move)
            shown = steps.needs_hand(move) and not own
            if move.verb in ("allow", "ward"):
                seen.append("a Ward question was answered")
        for what, seat, *_ in play.happenings:
            seen += [_SEEN[what]] if what in _SEEN else []
            shown |= what in ("ruined", "eliminated") and bool(before.hands[seat])
        seen += ["a player’s card was shown"] if shown else []
        return f"Undo stops here: {seen[0]}, and that cannot be unseen." if seen else None

    def warning(self, state: EmpireState, move: str) -> str | None:
        seat, after = state.decider, tactics.foreseen(state, state.check(move))
        # A turn has many moves, so only the one that gives up the last defence is asked about.
        if not tactics.is_lost(after, seat) or all(
            tactics.is_lost(tactics.foreseen(state, other), seat) for other in state.options
        ):
            return None
        if after.result or seat in after.out:
            return "This loses you the game."
        heir = tactics.heirs(after, seat)[0]
        return f"After this, {{{heir}}} can build a fifth level-3 tower and win."

    def missed_win(self, state: EmpireState, move: str) -> str | None:
        seat, after = state.decider, tactics.foreseen(state, state.check(move))
        won = after.result is not None and after.result.winner == seat
        kept = won or (after.round == state.round and tactics.winning_move(after, seat))
        win = None if kept else tactics.winning_move(state, seat)
        return None if win is None else str(win)


def _shortages(state: EmpireState) -> list[str]:
    tiles = [] if state.stack else ["No tiles are left, so nobody can Discover."]
    return tiles + [
        f"No {colour} cards are left to draw." for colour in COLOURS if not state.can_draw(colour)
    ]


PRESENTER = EmpirePresenter()
