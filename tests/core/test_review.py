import pytest

import clifftop
from clifftop.core import review
from clifftop.core.bots import Budget
from clifftop.core.messages import Reader
from clifftop.games import GAMES
from tests.empire.positions import arranged
from tests.kit import random_game, record_of, rng, run
from tests.rise.boards import RING, board

SPIRES, EMPIRE = GAMES["spires"], GAMES["empire"]
THREATENED = clifftop.parse("spires", "00000/00020/00300/01100/00000 b2,c2 d4,e1 e -,-")
BEHIND = clifftop.parse("spires", "11300/22220/12200/02000/00022 b3,e1 a4,c4 e -,-")
FOUR_TALL = "1,0a:{0}:3 0,-1a:{0}:3 0,-1b:{0}:3 0,-1c:{0}:3"
QUICK = Budget(None, 20_000)


def test_a_hint_caps_the_roof_and_says_so():
    move, reason = review.hint(SPIRES, THREATENED, rng())
    assert move.endswith("+c3")
    assert Reader(names=SPIRES.sides).read(reason) == "This caps the spire that Tide would win on."


def test_a_missed_threat_is_a_plain_mistake_with_its_punishment():
    state = clifftop.parse("spires", "00000/00020/01300/11120/02000 b2,c2 d4,e5 e -,-")
    judged = review.judge(SPIRES, state, "b2-a1+a2", rng(), QUICK)
    assert (judged.chance_after, judged.plain, judged.punishment) == (0, True, ("d4-c3",))
    assert judged.better.endswith("+c3")
    assert str(judged.reason).startswith(
        "Player 1 chose: Move from b2 to a1 and build on a2. [b2-a1+a2] This does not stop Player"
        " 2’s threat. Player 2 might reply: Move from d4 to c3. [d4-c3] This wins the game. Better:"
    )


def test_the_best_move_is_no_mistake():
    best = SPIRES.engine.analyse(THREATENED, QUICK, rng()).move
    assert review.judge(SPIRES, THREATENED, best, rng(), QUICK).better is None


def test_a_review_leads_with_the_three_worst_plain_mistakes_in_order():
    losses = {0: (0.2, True), 1: (0.9, False), 2: (0.5, True), 3: (0.3, True), 4: (0.6, True)}
    judged = {
        n: review.Judgement(0, "", 1, 1 - loss, "x", plain) for n, (loss, plain) in losses.items()
    }
    assert review.worst(judged) == [2, 3, 4]


def test_empire_is_judged_only_by_what_the_mover_could_know():
    states, moves = random_game("empire", 2, 40, "easy", players=3)
    for state, move in list(zip(states, moves, strict=False))[-4:]:
        twin = state.sample(state.to_move, rng(9))
        assert review.judge(EMPIRE, state, move, rng(), QUICK) == review.judge(
            EMPIRE, twin, move, rng(), QUICK
        )


@pytest.mark.parametrize(
    ("state", "move", "better", "words"),
    [
        (BEHIND, "b3-c3+b3", "b3-b4+c5", "[a4-b3] This wins the game."),
        (
            board(
                ember="2,0 3,1 2,-1 4,1 3,2",
                tide=RING,
                towers="0,0t2 3,0t3 4,0t3",
                counts="11 1 10",
            ),
            "tile 2,1",
            "strike",
            "finishes their last tower",
        ),
        (
            arranged(f"0,0a:0:1 0,-2a:1:2 {FOUR_TALL.format(1)}", "r.topple"),
            "end",
            "play red topple",
            "[build 0,-2a] This finishes a fifth tower, and wins",
        ),
    ],
)
def test_allowing_a_loss_is_named_however_low_the_chances_were(state, move, better, words):
    judged = review.judge(GAMES[state.game], state, move, rng(), QUICK)
    assert judged.loss < review.MISTAKE
    assert judged.plain and judged.decisive
    assert judged.better.startswith(better) and words in str(judged.reason)


@pytest.mark.parametrize(
    ("state", "move", "better"),
    [
        (
            clifftop.parse("spires", "00000/03300/02200/02000/00000 b3,c3 e1,e5 e -,-"),
            "b3-b2+a1",
            "b3-b4",
        ),
        (
            board(ember="0,0 0,1 -1,1", tide="1,0", empty="2,0", counts="11 1 10"),
            "tile 3,0",
            "jump",
        ),
        (
            arranged(f"0,0a:1:1 {FOUR_TALL.format(0)}", "y.scaffold", phase="action"),
            "draw yellow",
            "build",
        ),
    ],
)
def test_missing_a_win_is_named_however_high_the_chances_stay(state, move, better):
    judged = review.judge(GAMES[state.game], state, move, rng(), QUICK)
    assert judged.plain and judged.decisive and judged.better.startswith(better)
    assert "This misses a win." in str(judged.reason)


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (clifftop.parse("spires", "00030/00020/00300/00000/00000 a1,a2 d4,e1 e -,-"), "a2-b2+c3"),
        (board(ember="0,0 0,1 -1,1", tide="1,0", empty="2,0"), "tile 3,0"),
        (
            arranged(f"0,0a:1:1 0,-2a:0:1 {FOUR_TALL.format(0)}", "y.scaffold", phase="action"),
            "discover",
        ),
    ],
)
def test_no_blame_where_the_loss_was_certain_or_the_win_is_still_there(state, move):
    assert not review.judge(GAMES[state.game], state, move, rng(), QUICK).decisive


def test_a_decisive_mistake_is_not_crowded_out():
    judged = {n: review.Judgement(0, "", 1, n / 10, "x", True) for n in range(4)}
    judged[4] = review.Judgement(0, "", 0, 0, "x", True, decisive=True)
    assert review.worst(judged) == [0, 1, 2, 4]


def test_the_command_names_the_move_that_lost_a_lost_game():
    record = record_of("spires", ["b3-c3+b3", "a4-b3"], position=BEHIND)
    assert "# Mistake at move 1: Ember 0%" in run("review", "-", "--ms", 5, stdin=record).stdout


def test_the_command_keeps_a_records_notes_and_adds_the_better_move():
    record = clifftop.read_record(record_of("spires", ["b3-c3+b3", "a4-b3"], position=BEHIND))
    record.root.comment, record.root.children[0].comment = "Ours", "Why?"
    record.root.play("forfeit 0 resigned").comment = "At once"
    reviewed = clifftop.read_record(run("review", "-", "--ms", 5, stdin=str(record)).stdout)
    played, own, better = reviewed.root.children
    assert reviewed.root.comment.startswith("Ours\nMistake at move 1")
    assert played.comment.startswith("Why?\nEmber 0%") and own.comment == "At once"
    assert (
        f"Better: Move from b3 to b4 and cap c5. [{better.move}]" in played.comment
        and reviewed.events == record.events
    )
