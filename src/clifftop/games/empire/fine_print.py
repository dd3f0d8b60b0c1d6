"""The chapters of Empire's manual that the page folds away."""

from clifftop.core.messages import Words, msg, one_of, plural, sentences
from clifftop.core.teaching.manual import (
    Chapter,
    bullets,
)
from clifftop.games.empire.rules.cards import HAND_LIMIT
from clifftop.games.empire.rules.effects import TOP_LEVEL
from clifftop.games.empire.rules.names import COLOUR_TITLES
from clifftop.games.empire.rules.position import LAST_ROUND
from clifftop.games.empire.rules.ruleset import EmpireRuleset


def secrets() -> Chapter:
    return Chapter(
        msg("What is secret"),
        bullets(
            msg(
                "Only you see the faces of your cards. Everybody sees their backs, and so their"
                " colours."
            ),
            msg("Only the thief and the victim are told which card was stolen."),
            msg(
                "The computer sees no more than you would. It does remember the starting cards,"
                " those that were stolen from it, and those that were missing when a deck ran out."
            ),
            msg(
                "Nobody knows the order of the decks or of the tile stack. Everybody can see"
                " everything else."
            ),
        ),
        fine_print=True,
    )


def rulings(ruleset: EmpireRuleset) -> Chapter:
    return Chapter(
        msg("Finer points"),
        bullets(
            msg("You may pass only if no action is possible. The other two phases still follow."),
            msg(
                "You must also discard down to {limit} cards before you finish playing cards,"
                " and you may discard only while you hold more than {limit}. Cards that you draw"
                " afterwards may stay in your hand until the second phase of your next turn.",
                limit=HAND_LIMIT,
            ),
            msg(
                "The number of cards that you draw is fixed when the third phase starts. You"
                " draw them all, and then the instants take effect in the order you choose."
            ),
            msg(
                "A boost gives its card every time a tower is started there, by any means."
                " Adding a level or taking a tower over gives no card."
            ),
            msg(
                "Whoever plays or draws a card chooses its target. An action card with no target"
                " cannot be played. An instant with none does nothing; with one, it cannot be"
                " declined."
            ),
            msg(
                "A tower that loses its only level is destroyed. A tower that is taken over"
                " keeps its height, and its old owner loses it as if it were destroyed."
            ),
            *([_ward_ruling(ruleset)] if ruleset.wards else []),
            msg(
                "Played and discarded cards go face up on the discard pile of their colour, even"
                " if a Ward stopped them. Instants go there when the turn ends."
            ),
            msg(
                "When a card is needed from an empty deck, its discard pile is shuffled to make"
                " a new one. If the pile is empty too, nothing is drawn, and you cannot choose"
                " that deck for the Draw action."
            ),
            msg(
                "If you lose your last tower in your own turn, your waiting instants are"
                " discarded and the turn ends."
            ),
            msg(
                "When you start again after losing your last tower, a boost gives its card as"
                " usual. If no space is vacant, you discover a tile, lay it next to any other and"
                " build on it. If you would rather wait, or there is no tile either, you are"
                " asked again next turn."
            ),
            msg(
                "A player who resigns or runs out of time is out: their cards are discarded and"
                " their towers are removed. A card that they had aimed, or that was aimed at them,"
                " does nothing. A tile that they had turned up is shuffled back."
            ),
            msg(
                "For birthdays only the day and month count, today is soonest, and 29 February"
                " falls on 1 March in other years."
            ),
        ),
        fine_print=True,
    )


def _ward_ruling(ruleset: EmpireRuleset) -> Words:
    return msg(
        "When a card is aimed at you, you are asked whether to allow it if you hold any card of"
        " a colour that has Wards ({colours}). You are asked even without a Ward, so the pause"
        " gives nothing away. A Ward cannot be stopped, and does not stop an instant. If you hold"
        " more than {limit} cards as you play it, you first discard down to {limit}, keeping the"
        " Ward.",
        colours=one_of(dict.fromkeys(COLOUR_TITLES[card.colour] for card in ruleset.wards)),
        limit=HAND_LIMIT,
    )


def changes() -> Chapter:
    limit = plural(
        "So that every game ends, it stops after {count} round.",
        "So that every game ends, it stops after {count} rounds.",
        LAST_ROUND,
    )
    winner = msg(
        "A round is one turn for each player. Whoever then has the most level-{top} towers wins,"
        " or else the most levels in all. A tie for the lead is a draw.",
        top=TOP_LEVEL,
    )
    return Chapter(
        msg("Changes from the original"),
        bullets(
            msg(
                "First towers are placed after the first player is known, in reverse turn order,"
                " which evens out the chances."
            ),
            sentences(limit, winner),
            msg("The tiles’ shapes and counts, all the cards and the starting hands are our own."),
        ),
        fine_print=True,
    )
