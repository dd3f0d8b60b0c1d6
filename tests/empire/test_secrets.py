from collections import Counter

import pytest

from clifftop.core.bots import Budget
from clifftop.core.steps import steps_as_json
from clifftop.games import GAMES
from clifftop.games.empire import encoding
from clifftop.games.empire.rules.soundness import check_position
from tests.empire.positions import arranged
from tests.kit import random_game, rng

EMPIRE = GAMES["empire"]


def all_that_is_shown(state, seat):
    presenter = EMPIRE.presenter
    shown = [state.view(seat), state.to_text(seat), state.to_svg(), presenter.scene(state, seat)]
    shown += [steps_as_json(presenter.steps(state, seat)), presenter.forced_move(state)]
    shown += [] if seat is None else [encoding.observation(state, seat, [])]
    if seat == state.to_move:
        bots = (EMPIRE.bot(level, 1, Budget(None, 2000)) for level in ("easy", "normal", "hard"))
        shown += [state.moves(), [bot.choose(state) for bot in bots]]
    return [*shown, state.sample(seat, rng())]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_states_that_differ_only_in_secrets_look_the_same(players):
    states, _ = random_game("empire", players, 150, players=players)
    for number, state in enumerate(states[:-1:3]):
        for seat in (None, *range(players)):
            twin = state.sample(seat, rng(number))
            check_position(twin)
            assert twin != state
            assert all_that_is_shown(twin, seat) == all_that_is_shown(state, seat)


def test_the_log_is_the_same_whichever_card_a_rival_drew():
    texts = set()
    for top in ("y.scaffold", "y.topple"):
        state = arranged("0,0a:0:1 1,0a:1:1", top=top, phase="action")
        entries = [
            EMPIRE.presenter.describe(state, "draw yellow", state.play("draw yellow"), seat)
            for seat in (1, None, 0)
        ]
        texts |= {(entry.move, entry.text, str(entry.ui)) for entry in entries[:2]}
        assert top[2:].title() in str(entries[2].text)
    assert len(texts) == 1


def test_a_sample_deals_every_unseen_card_fairly():
    state = arranged("0,0a:0:1 1,0a:1:1", "", "b.ward")
    samples = [state.sample(0, rng(seed)) for seed in range(1600)]
    held = Counter(sample.hand(1)[0].kind for sample in samples)
    assert 340 < held["ward"] < 460  # 4 of the 16 blue action cards
    assert (
        280 < sum(state.ruleset.is_instant(sample.decks[1][0]) for sample in samples) < 400
    )  # 4 of 19
