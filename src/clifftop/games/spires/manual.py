"""The rules of Spires in words, for the page and for docs/spires.md."""

from clifftop.core.messages import msg, one_of, plural, sentences, term
from clifftop.core.teaching.manual import (
    FORFEITS,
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
)
from clifftop.games.spires import GAME
from clifftop.games.spires.rules import SpiresRuleset
from clifftop.games.spires.rules.rulesets import FIRST_RULESET
from clifftop.games.spires.rules.squares import SIZE
from clifftop.games.spires.rules.state import MOST_REPETITIONS, MOST_TURNS
from clifftop.games.spires.rules.talents import TALENTS


def chapters(ruleset: SpiresRuleset) -> list[Chapter]:
    return [
        _goal(),
        _pieces(ruleset),
        Chapter(
            msg("Setting up"),
            paragraph(
                msg(
                    "The board is {size} squares by {size}, and starts at ground level. Ember"
                    " places two builders on any empty squares, and then Tide does. Ember moves"
                    " first.",
                    size=SIZE,
                )
            ),
        ),
        _turn(),
        _tips(),
        _talents(ruleset),
        _more_talents(ruleset),
        _strength(),
        _rulings(),
        _talent_rulings(),
        _banned_pairs(ruleset),
        _options(ruleset),
        Chapter(
            term("where a game comes from", "Credit"),
            paragraph(msg("Spires is based on *Santorini*, by Gordon Hamilton.")),
        ),
    ]


def _goal() -> Chapter:
    return Chapter(
        msg("The goal"),
        paragraph(
            msg(
                "Be the first to move one of your two builders **up onto level 3**. You also win"
                " if your rival has no move."
            )
        ),
        on_page(figures(figure("climb", msg("One level at a time, up to the star.")))),
    )


def _pieces(ruleset: SpiresRuleset) -> Chapter:
    box = ruleset.box
    return Chapter(
        msg("The pieces"),
        on_page(figures(figure("levels", msg("Levels 1, 2 and 3, and a cap.")))),
        paragraph(
            msg(
                "Tiers stack on a square, from level 1 to level 3. A cap finishes it: nobody"
                " stands or builds there again."
            )
        ),
        paragraph(
            msg(
                "The box holds {first}, {second} and {third} tiers of levels 1, 2 and 3, and"
                " {caps} caps. When a kind runs out, nobody can build it.",
                first=box.level_1,
                second=box.level_2,
                third=box.level_3,
                caps=box.caps,
            )
        ),
    )


def _turn() -> Chapter:
    return Chapter(
        msg("A turn: move, then build"),
        figures(
            figure(
                "move",
                msg(
                    "**First, move** a builder to a free square beside it: up one level at most,"
                    " down any number."
                ),
            ),
            figure(
                "build",
                msg(
                    "**Then build** one level with the same builder, on a free square beside it."
                    " Building on level 3 adds a cap."
                ),
            ),
        ),
        paragraph(
            msg(
                "You must do both, but a winning move needs no build. A square is *free* if it"
                " has no builder and no cap. Diagonal squares count as beside."
            )
        ),
    )


def _tips() -> Chapter:
    return Chapter(
        msg("Tips"),
        bullets(
            msg(
                "Level 2 is the strong place to stand: from there, every level-3 square beside"
                " you wins."
            ),
            msg(
                "When a rival could climb to level 3, cap that square now. On the screen, it has"
                " a red corner."
            ),
            msg("Never raise a square to level 3 beside a rival on level 2."),
        ),
    )


def _talents(ruleset: SpiresRuleset) -> Chapter:
    """The docs list only the pool, so that a new talent does not put them out of date."""
    pool = [TALENTS[name] for name in ruleset.pool]
    rows = ((one.title, one.classic.capitalize(), one.power, one.ruling) for one in pool)
    dealt = msg("**Dealt.** Each side gets a different talent at random.")
    if ruleset.deals:
        dealt = msg(
            "**Dealt.** The two sides get a random pair of talents that are about equally strong."
        )
    return Chapter(
        msg("Talents"),
        paragraph(
            msg(
                "A talent is a special power that bends one rule for one side. Choose how"
                " talents are given out when you start a game."
            )
        ),
        bullets(
            dealt,
            msg(
                "**Draft.** Three are offered. Tide, who moves second, picks first; Ember picks"
                " one of the other two."
            ),
            msg("**Choose.** You name a pair, or give a talent to one side only, as a handicap."),
        ),
        gallery("talents", ruleset.pool),
        in_docs(
            paragraph(
                f"That holds under `rules={ruleset.number}`, which the page uses. The library, the"
                " commands and the API use `rules=1` unless told otherwise, which deals and drafts"
                f" only the first {len(FIRST_RULESET.pool)}, in any pairing. Under any rules, you"
                " can name any talent in a pair, by our name or by the classic one."
            )
        ),
        in_docs(table(("Talent", "Classic name", "Power", "Ruling"), rows)),
    )


def _more_talents(ruleset: SpiresRuleset) -> Chapter:
    names = [name for name in TALENTS if name not in ruleset.pool]
    note = paragraph(msg("These are never dealt or drafted, but you can choose them."))
    parts = (on_page(note), gallery("talents", names)) if names else ()
    return Chapter(msg("More talents"), *parts, fine_print=True)


def _strength() -> Chapter:
    rates: dict[str, float] = GAME.measured["talents"]["strength"]
    rows = (
        (TALENTS[name].title, term("percentage", "{number}%", number=round(100 * rates[name])))
        for name in sorted(rates, key=lambda name: -rates[name])
    )
    return Chapter(
        msg("How strong the talents are"),
        on_page(
            paragraph(
                msg(
                    "This is how often each talent beat the others in the list, with Hard"
                    " playing both sides. The computer uses these results when it picks in a"
                    " draft."
                )
            )
        ),
        on_page(table((msg("Talent"), term("share of games", "Won")), rows)),
        fine_print=True,
    )


def _rulings() -> Chapter:
    draws = sentences(
        msg(
            "A game can end in a draw only with a talent whose turns may add nothing to the"
            " board: {talents}.",
            talents=one_of(talent.title for talent in TALENTS.values() if talent.stalls),
        ),
        plural(
            "Such a game is drawn when the same position has come up {count} time.",
            "Such a game is drawn when the same position has come up {count} times.",
            MOST_REPETITIONS,
        ),
        plural(
            "It is also drawn after {count} turn, counting both sides’.",
            "It is also drawn after {count} turns, counting both sides’.",
            MOST_TURNS,
        ),
    )
    return Chapter(
        msg("Finer points"),
        bullets(
            msg(
                "You may build on the square that you have just left. A move that leaves no build"
                " is not legal, unless it wins."
            ),
            msg("You do not have to play a winning move."),
            msg("A move from level 3 to level 3 is an ordinary move, and does not win."),
            msg("Talents are settled before builders are placed."),
            msg("Every build needs its piece in the box, with or without a talent."),
            draws,
        ),
        fine_print=True,
    )


def _talent_rulings() -> Chapter:
    return Chapter(
        msg("How talents work together"),
        paragraph(msg("A turn goes in this order. One that cannot be finished is not legal.")),
        numbered(
            msg("Whatever a talent does before moving."),
            msg(
                "Each step, with any swap or push. A step that wins ends the turn there. Otherwise"
                " the talent’s own effect follows, and then any slide."
            ),
            msg("The build."),
            msg("Whatever a talent does after building, and then any count of complete spires."),
        ),
        bullets(
            msg("Every limit on moving applies to each step."),
            msg(
                "A builder that a talent swaps, pushes, pulls or otherwise shifts has not moved."
                " It goes to any level, and wins nothing by it."
            ),
            msg(
                "A square that a statue or a rival’s seal closes counts as capped: you do not"
                " move, build or put anything there, or take anything away."
            ),
            msg("A mark follows its builder, and is gone for good if the builder is removed."),
            msg("A once-a-game power is spent only by a turn that uses it."),
            msg("A side with no builder left, and none to bring in, has no move and loses."),
        ),
        fine_print=True,
    )


def _banned_pairs(ruleset: SpiresRuleset) -> Chapter:
    rows = (
        (talent.title, one_of(TALENTS[name].title for name in rivals), talent.ban_reason)
        for talent in (TALENTS[name] for name in ruleset.pool)
        if (rivals := [name for name in talent.banned_with if name in ruleset.pool])
    )
    return Chapter(
        msg("Talents that cannot play each other"),
        paragraph(
            msg(
                "A few talents cannot play against each other. If you choose such a pair, you"
                " are told why."
            )
        ),
        in_docs(table(("Talent", "Cannot play against", "Why"), rows)),
        fine_print=True,
    )


def _options(ruleset: SpiresRuleset) -> Chapter:
    talents = (TALENTS[name] for name in ruleset.pool)
    return Chapter(
        "Options and results",
        option_table(GAME.options),
        in_docs(
            paragraph(
                "A pair of talents gives Ember’s first, and `-` is none. `supply=unlimited` is"
                " for matches against engines that have no box."
            )
        ),
        reason_table(
            [
                ("climbed", "A builder moved up onto level 3."),
                ("blocked", "The player to move had no legal turn."),
                *(
                    (one.win.reason, f"The {one.title} won by its talent.")
                    for one in talents
                    if one.win
                ),
                ("repeated", "A position stood too often: a draw."),
                ("long", "The game went on too long: a draw."),
                *FORFEITS,
            ]
        ),
        in_docs(paragraph("Ember is seat 0. [Formats](formats.md#spires) gives the notation.")),
    )
