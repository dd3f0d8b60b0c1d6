import clifftop
from clifftop.core import review
from clifftop.core.bots import Budget
from clifftop.games import GAMES
from tests.kit import random_game, rng

SPIRES, EMPIRE = GAMES["spires"], GAMES["empire"]
THREATENED = clifftop.parse("spires", "00000/00020/00300/01100/00000 b2,c2 d4,e1 e -,-")
QUICK = Budget(None, 20_000)


def test_a_hint_caps_the_roof_and_says_so():
    move, reason = review.hint(SPIRES, THREATENED, rng())
    assert move.endswith("+c3")
    assert reason == "It caps the roof that {1} would win on."


def test_a_missed_threat_is_a_plain_mistake_with_its_punishment():
    state = clifftop.parse("spires", "00000/00020/01300/11120/02000 b2,c2 d4,e5 e -,-")
    judged = review.judge(SPIRES, state, "b2-a1+a2", rng(), QUICK)
    assert (judged.chance_after, judged.plain, judged.punishment) == (0, True, ("d4-c3",))
    assert judged.better.endswith("+c3")
    assert judged.reason.startswith("It allows d4-c3, which wins at once.")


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
