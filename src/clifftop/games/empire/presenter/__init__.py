"""Empire as the page shows it.

A step's target is a space, a cell, a card ("blue ward"), a deck's colour or "seat N", and its kind
says which: "space", "cell", "card", "instant", "deck" or "seat". Other kinds are buttons.
"""

from clifftop.core.events import Event, Forfeit
from clifftop.core.messages import Player, Words, msg
from clifftop.core.presenter import Entry, Presenter
from clifftop.core.ruleset import Ruleset
from clifftop.core.steps import Choice
from clifftop.games.empire.models import Reference, Scene
from clifftop.games.empire.presenter import log, naming, steps, tactics
from clifftop.games.empire.presenter.reference import reference
from clifftop.games.empire.rules.cards import COLOURS, Card
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.refusals import why_unplayable
from clifftop.games.empire.rules.ruleset import EmpireRuleset
from clifftop.games.empire.rules.state import EmpireState

_UNDO_STOPS = {
    "drew": msg("Undo stops here: a card was drawn, and that cannot be unseen."),
    "stole": msg("Undo stops here: a card was taken, and that cannot be unseen."),
    "revealed": msg("Undo stops here: a tile was turned up, and that cannot be unseen."),
    "answered": msg("Undo stops here: an attack was answered, and that cannot be unseen."),
    "shown": msg("Undo stops here: a player’s card was shown, and that cannot be unseen."),
}
_NO_CARDS = {
    "yellow": msg("No yellow cards are left to draw."),
    "blue": msg("No blue cards are left to draw."),
    "red": msg("No red cards are left to draw."),
}


class EmpirePresenter(Presenter[EmpireState]):
    def steps(self, state: EmpireState, viewer: int | None) -> Choice | None:
        return None if state.result else steps.first_choice(state, viewer == state.decider)

    def scene(self, state: EmpireState, viewer: int | None) -> Scene:
        hand = () if viewer is None else state.hands[viewer]
        may_play = viewer == state.to_move and question(state) == "play"
        reasons = {card: _why_not_now(state, card, may_play) for card in hand}
        return {
            "unplayable": {str(card): reason for card, reason in reasons.items() if reason},
            "shortages": _shortages(state),
        }

    def describe_move(
        self, before: EmpireState, move: str, after: EmpireState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, viewer)

    def name_move(self, state: EmpireState, move: str) -> Words:
        return naming.name(state, move)

    def reference(self, ruleset: Ruleset) -> Reference:
        assert isinstance(ruleset, EmpireRuleset)
        return reference(ruleset)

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

    def undo_barrier(self, before: EmpireState, event: Event, own: bool) -> Words | None:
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
                seen.append("answered")
        for what, seat, *_ in play.happenings:
            seen += [what] if what in _UNDO_STOPS else []
            shown |= what in ("ruined", "eliminated") and bool(before.hands[seat])
        seen += ["shown"] if shown else []
        return _UNDO_STOPS[seen[0]] if seen else None

    def warning(self, state: EmpireState, move: str) -> Words | None:
        seat, after = state.decider, tactics.foreseen(state, state.check(move))
        # A turn has many moves, so only the one that gives up the last defence is asked about.
        if not tactics.is_lost(after, seat) or all(
            tactics.is_lost(tactics.foreseen(state, other), seat) for other in state.options
        ):
            return None
        if after.result or seat in after.out:
            return msg("This loses you the game.")
        heir = Player(tactics.heirs(after, seat)[0])
        return msg("After this, {player} can build a fifth level-3 tower and win.", player=heir)

    def missed_win(self, state: EmpireState, move: str) -> str | None:
        seat, after = state.decider, tactics.foreseen(state, state.check(move))
        won = after.result is not None and after.result.winner == seat
        kept = won or (after.round == state.round and tactics.winning_move(after, seat))
        win = None if kept else tactics.winning_move(state, seat)
        return None if win is None else str(win)


def _why_not_now(state: EmpireState, card: Card, may_play: bool) -> Words | None:
    if may_play or card in state.ruleset.wards:
        return why_unplayable(state, card)
    return msg("Cards are played in your own turn, after your action.")


def _shortages(state: EmpireState) -> list[Words]:
    tiles = [] if state.stack else [msg("No tiles are left, so nobody can Discover.")]
    return [*tiles, *(_NO_CARDS[colour] for colour in COLOURS if not state.can_draw(colour))]


PRESENTER = EmpirePresenter()
