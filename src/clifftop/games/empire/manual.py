"""The rules of Empire in words, for the page and for docs/empire.md."""

from clifftop.core.board.hexes import write_cell
from clifftop.core.messages import Text, Words, all_of, msg, plural, sentences, term
from clifftop.core.teaching.manual import (
    Chapter,
    bullets,
    figure,
    figures,
    gallery,
    in_docs,
    numbered,
    on_page,
    option_table,
    paragraph,
    reason_table,
    table,
    titled,
)
from clifftop.games.empire import GAME, fine_print
from clifftop.games.empire.rules.cards import COLOURS, HAND_LIMIT
from clifftop.games.empire.rules.effects import TOP_LEVEL
from clifftop.games.empire.rules.land import SPACES
from clifftop.games.empire.rules.names import COLOUR_TITLES, DIFFICULTY_TITLES, LAND_TITLES
from clifftop.games.empire.rules.position import LAST_ROUND, TOWERS_TO_WIN
from clifftop.games.empire.rules.ruleset import EmpireRuleset, Layout, TileKind


def chapters(ruleset: EmpireRuleset) -> list[Chapter]:
    actions = msg(
        "Action cards are white, and stay in your hand until you play them. Rivals see only"
        " their backs."
    )
    instants = msg(
        "Instant cards are black. When you draw one, everybody sees it, and it happens to you at"
        " once."
    )
    return [
        _goal(),
        _land(ruleset),
        _setting_up(ruleset),
        _turn(),
        _cards(ruleset, msg("Action cards"), actions, instant=False),
        _cards(ruleset, msg("Instant cards"), instants, instant=True),
        _final_tower(),
        fine_print.secrets(),
        fine_print.rulings(ruleset),
        fine_print.changes(),
        _options(ruleset),
        Chapter(
            term("where a game comes from", "Credit"),
            paragraph(msg("Empire is based on the board game *Topperknocker*.")),
        ),
    ]


def _goal() -> Chapter:
    goal = plural(
        "The first player with **{count} tower of level {top}** is crowned, and wins at once.",
        "The first player with **{count} towers of level {top}** is crowned, and wins at once.",
        TOWERS_TO_WIN,
        top=TOP_LEVEL,
    )
    tip = msg(
        "Raise your towers before you spread out: every level-{top} tower draws you a card each"
        " turn.",
        top=TOP_LEVEL,
    )
    return Chapter(msg("The goal"), paragraph(sentences(goal, tip)))


def _land(ruleset: EmpireRuleset) -> Chapter:
    kinds = ruleset.tile_kinds
    pictures = (figure("land", LAND_TITLES[kind.colour], kind.colour) for kind in kinds)
    heads = (
        term("kind of tile", "Land"),
        msg("Colour"),
        term("on a tile", "Spaces"),
        msg("Tiles"),
        msg("With a boost"),
    )
    return Chapter(
        msg("The land"),
        on_page(figures(*pictures)),
        paragraph(
            msg(
                "A space holds one tower, and is *vacant* without one. Two spaces are *next to*"
                " each other if they are on one tile, or face each other across an edge. Some"
                " spaces are *boosts*: starting a tower on one draws a card of that land’s"
                " colour."
            )
        ),
        on_page(
            figures(
                figure(
                    "bridges",
                    msg("Bridges join spaces that are next to each other. A star is a boost."),
                )
            )
        ),
        table(heads, map(_land_row, kinds)),
    )


def _land_row(kind: TileKind) -> tuple[Text, ...]:
    numbers = SPACES[kind.colour], kind.total, kind.boosts
    return LAND_TITLES[kind.colour], COLOUR_TITLES[kind.colour], *map(str, numbers)


def _setting_up(ruleset: EmpireRuleset) -> Chapter:
    if any(layout.hands for layout in ruleset.layouts):
        hands = msg("In some layouts, whoever goes last starts with a card, which everybody sees.")
    else:
        hands = msg("Hands start empty.")
    even_start = ruleset.even_start_card and msg(
        "With the optional even start, the second of two players gets one card: {card}.",
        card=ruleset.title(ruleset.even_start_card),
    )
    return Chapter(
        msg("Setting up"),
        numbered(
            msg(
                "Choose a layout of starting tiles, for {fewest} to {most} players. The other"
                " tiles are shuffled into a stack, and each land has its own deck of cards.",
                fewest=GAME.fewest_players,
                most=GAME.most_players,
            ),
            msg(
                "Whoever’s birthday comes soonest goes first. If there is a tie, or nobody gives"
                " one, lots are drawn."
            ),
            sentences(
                msg("Each player puts a level-1 tower on a starting space, in reverse turn order."),
                hands,
                even_start,
            ),
        ),
    )


def _turn() -> Chapter:
    return Chapter(
        msg("A turn: three phases"),
        numbered(
            msg("**Take one action:** Build, Draw or Discover."),
            msg(
                "**Play cards.** Play as many action cards as you like. If you hold more than"
                " {limit}, discard down to {limit} first.",
                limit=HAND_LIMIT,
            ),
            msg(
                "**Draw cards.** Draw one for each of your level-{top} towers, from the deck of"
                " its land.",
                top=TOP_LEVEL,
            ),
        ),
        paragraph(msg("In the first phase, you do one of these.")),
        bullets(
            msg(
                "**Build** a level on a tower of yours, up to level {top}, or start a tower on a"
                " vacant space next to a tower of yours.",
                top=TOP_LEVEL,
            ),
            msg("**Draw** a card from a deck whose land you have a tower on."),
            msg(
                "**Discover** a tile: turn up the top one, rotate it as you like, and lay it"
                " against a space with your tower."
            ),
        ),
    )


def _cards(ruleset: EmpireRuleset, title: Words, introduction: Words, instant: bool) -> Chapter:
    kinds = [kind for kind in ruleset.card_kinds if kind.effect.instant == instant]
    rows: list[list[Text]] = [
        [kind.title, kind.effect.text, *(str(count or "") for count in kind.counts)]
        for kind in kinds
    ]
    return Chapter(
        title,
        paragraph(introduction),
        on_page(paragraph(msg("The numbers under a card say how many copies each deck has."))),
        gallery("cards", (kind.name for kind in kinds)),
        in_docs(table(("Card", "Effect", *map(str.capitalize, COLOURS)), rows)),
    )


def _final_tower() -> Chapter:
    outcomes = {
        "beginner": msg(
            "Your last tower drops to level 1 instead, where it cannot be harmed. Nobody can"
            " take it over."
        ),
        "standard": msg(
            "You discard your cards. At the start of your next turn you may put a level-1 tower"
            " on any vacant space, and a normal turn follows."
        ),
        "hardcore": msg("You are out, and your cards are discarded. The last player left wins."),
    }
    return Chapter(
        msg("Losing your last tower"),
        paragraph(msg("What happens depends on the difficulty.")),
        bullets(*(titled(DIFFICULTY_TITLES[name], text) for name, text in outcomes.items())),
    )


def _options(ruleset: EmpireRuleset) -> Chapter:
    return Chapter(
        "Options and results",
        option_table(GAME.options),
        in_docs(
            paragraph(
                "If `first` is left out on the server, the soonest birthday starts, or lots are"
                " drawn. The default `layout` is the first one below for the number of players."
            )
        ),
        in_docs(
            table(("Players", "`layout`", "Starting tiles"), map(_layout_row, ruleset.layouts))
        ),
        reason_table(
            [
                ("crowned", f"A player had {TOWERS_TO_WIN} towers of level {TOP_LEVEL}."),
                ("survivor", "All the others were out, or had forfeited."),
                ("rounds", f"Round {LAST_ROUND} was over."),
            ],
        ),
        in_docs(paragraph("[Formats](formats.md#empire) gives the notation.")),
    )


def _layout_row(layout: Layout) -> tuple[str, ...]:
    tiles = all_of(f"{tile.face.colour} at `{write_cell(tile.cell)}`" for tile in layout.tiles)
    hands = (
        f"; player {number} starts with {all_of(f'`{card}`' for card in hand)}"
        for number, hand in enumerate(layout.hands, 1)
        if hand
    )
    brutal = " (brutal: towers fall in the first round)" * layout.brutal
    return str(layout.players), f"`{layout.name}`", f"{tiles}{''.join(hands)}{brutal}"
