"""The rules of Rise in words, for the page and for docs/rise.md."""

from clifftop.core.messages import Words, msg, plural, sentences, term
from clifftop.core.teaching.manual import (
    FORFEITS,
    Chapter,
    bullets,
    figure,
    figures,
    in_docs,
    option_table,
    paragraph,
    reason_table,
    titled,
)
from clifftop.games.rise import GAME
from clifftop.games.rise.presenter import COUNTDOWN
from clifftop.games.rise.rules.ruleset import ACTIONS, TOWERS, RiseRuleset, Start


def chapters(ruleset: RiseRuleset) -> list[Chapter]:
    return [
        _goal(ruleset),
        _setting_up(ruleset),
        _turn(ruleset),
        _variant(ruleset),
        _tips(ruleset),
        _rulings(),
        _changes(ruleset),
        Chapter(
            "Options and results",
            option_table(GAME.options),
            reason_table(
                [
                    (
                        "towers",
                        "A player finished all their towers, or led in layers in our variant.",
                    ),
                    ("elimination", "A player removed the rival’s last worker."),
                    ("stalemate", "The game was drawn."),
                    *FORFEITS,
                ]
            ),
            in_docs(paragraph("Ember is seat 0. [Formats](formats.md#rise) gives the notation.")),
        ),
        Chapter(
            term("where a game comes from", "Credit"),
            paragraph(msg("Rise is based on *Rise!*, by Michael Coe (Crash Games, 2012).")),
        ),
    ]


def _goal(ruleset: RiseRuleset) -> Chapter:
    goal = plural(
        "Finish **{count} tower**, or take your rival’s **last worker** off the board.",
        "Finish **{count} towers**, or take your rival’s **last worker** off the board.",
        ruleset.towers,
    )
    growing = sentences(
        msg(
            "While the ring stands, the tower grows by a layer at the start of each of your turns."
        ),
        plural(
            "It is finished with {count} layer.",
            "It is finished with {count} layers.",
            ruleset.layers,
        ),
    )
    return Chapter(
        msg("The goal"),
        paragraph(goal),
        figures(
            figure(
                "founded",
                msg(
                    "Surround an empty tile with a ring of six of your workers to start a"
                    " tower there."
                ),
            ),
            figure("finished", growing),
        ),
    )


def _setting_up(ruleset: RiseRuleset) -> Chapter:
    box = sentences(
        plural(
            "The two players share {count} tile.",
            "The two players share {count} tiles.",
            ruleset.tiles,
        ),
        plural(
            "Each player has {count} worker.", "Each player has {count} workers.", ruleset.workers
        ),
        msg("Ember plays first. You choose the starting tiles when you set up the game."),
    )
    starts = (titled(start.title, _describe(start)) for start in ruleset.starts)
    return Chapter(msg("Setting up"), paragraph(box), bullets(*starts))


def _describe(start: Start) -> Words:
    if any(start.workers):
        workers = msg("Each side has its first worker on the board already.")
    else:
        workers = msg("You must place your first worker, on any empty tile, in your first turn.")
    short_turn = msg("The first turn has only one action.") if start.actions < ACTIONS else None
    return sentences(start.blurb, workers, short_turn)


def _turn(ruleset: RiseRuleset) -> Chapter:
    kept = plural(
        "You may give up two workers only if a third stays on the board.",
        "You may give up two workers only if {count} others stay on the board.",
        ruleset.workers_kept,
    )
    return Chapter(
        msg("A turn: two actions"),
        paragraph(
            msg(
                "Do any two of these, or one twice. A tile is *empty* if it has no worker and no"
                " tower."
            )
        ),
        figures(
            figure("tile", msg("**Lay a tile** next to any other.")),
            figure("place", msg("**Place a worker** on an empty tile next to one of yours.")),
            figure("move", msg("**Move** a worker to an empty tile next to it.")),
            figure(
                "jump",
                msg(
                    "**Jump** over a rival worker next to yours, to the empty tile straight"
                    " beyond. The rival worker leaves the game for good."
                ),
            ),
            figure(
                "strike", msg("**Strike:** give up any two workers to remove any rival worker.")
            ),
            figure(
                "drop",
                msg("**Drop:** give up any two workers to put one of yours on any empty tile."),
            ),
        ),
        paragraph(kept),
    )


def _variant(ruleset: RiseRuleset) -> Chapter:
    rule = msg(
        "**From turn {turn} on, you also win by starting your turn with more layers than your"
        " rival.** The layers of all your towers count, after they have grown.",
        turn=ruleset.varied(TOWERS).deciding_turn,
    )
    return Chapter(
        msg("Towers: our own variant"),
        paragraph(
            msg(
                "Between strong players, the classic game seldom ends by towers. This variant adds"
                " one rule, so that most games do. It starts from the line of twelve."
            )
        ),
        paragraph(rule),
    )


def _tips(ruleset: RiseRuleset) -> Chapter:
    return Chapter(
        msg("Tips"),
        bullets(
            msg(
                "A lone worker is easily lost: your rival can lay a tile behind it and jump, all"
                " in one turn."
            ),
            plural(
                "Once your rival has {count} worker, they can strike anywhere. Try to have as"
                " many workers as they do.",
                "Once your rival has {count} workers, they can strike anywhere. Try to have as"
                " many workers as they do.",
                ruleset.fewest_to_sacrifice,
            ),
            msg("Lay tiles where only your workers can reach them."),
            msg(
                "In the classic game, towers lose to strikes. A whole ring cannot be jumped, but"
                " one strike just before your turn stops the tower, however often you mend the"
                " ring. Your rival needs to stop only your last tower."
            ),
            msg(
                "Build towers all the same. Each strike costs your rival two workers for one of"
                " yours, so a tower that must be stopped in every turn wears them down."
            ),
        ),
    )


def _rulings() -> Chapter:
    return Chapter(
        msg("Finer points"),
        bullets(
            msg(
                "The tiles and workers that the game starts with come out of the same supplies."
                " Having no worker before your first turn ends is not a loss."
            ),
            msg(
                "Only a worker that you place must be next to another of yours. A move, a jump"
                " or a drop may split them up."
            ),
            msg(
                "You never have to jump, and each jump takes one action. You cannot jump"
                " over a tower."
            ),
            msg(
                "Workers that are given up or struck go back to their owner’s supply; jumped ones"
                " do not. So a drop works with an empty supply. Its target must be empty"
                " beforehand."
            ),
            msg(
                "After every action, any ringed empty tile gets a tower’s first layer, for either"
                " player and whatever ringed or emptied it. If there are more such tiles than the"
                " player has towers left, the lowest coordinates go first."
            ),
            msg(
                "A tower of yours that starts in your rival’s turn grows at the start of"
                " your next turn."
            ),
            msg(
                "A tower whose ring is broken keeps its layers and stops. It grows again once the"
                " ring stands at the start of its owner’s turn."
            ),
            msg(
                "Rings may share workers. A tower never moves, shrinks or changes owner, and a"
                " finished one needs no ring."
            ),
            msg("You pass only when nothing else is legal, and it uses one action."),
        ),
        fine_print=True,
    )


def _changes(ruleset: RiseRuleset) -> Chapter:
    draw = sentences(
        plural(
            "So that every game ends, it is a draw after turn {last}, or after {count} turn in a"
            " row in which workers only move or players pass, and no tower gains a layer.",
            "So that every game ends, it is a draw after turn {last}, or after {count} turns in"
            " a row in which workers only move or players pass, and no tower gains a layer.",
            ruleset.quiet_turns,
            last=ruleset.last_turn,
        ),
        msg(
            "Both players’ turns count. The draw comes before the next turn’s towers grow, and a"
            " win on the last action beats it."
        ),
        plural(
            "The last turn is counted down on the screen.",
            "The last {count} turns are counted down on the screen.",
            COUNTDOWN,
        ),
    )
    return Chapter(
        msg("Changes from the original"),
        bullets(
            msg(
                "You may not give up your last two workers. Without this rule, the first player"
                " could always win on turn 3."
            ),
            draw,
        ),
        fine_print=True,
    )
