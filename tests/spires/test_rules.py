import pytest

import clifftop
from clifftop.games import GAMES
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.talents import TALENTS
from tests.kit import played, reference

OPEN = "00000/00000/00000/00000/00000 b4,d2 b2,d4 e"


@pytest.mark.parametrize("case", reference("spires-rulings"), ids=lambda case: case["ruling"])
def test_a_ruling_gives_exactly_its_positions(case):
    state = parse(case["position"])
    assert sorted(str(state.play(move)) for move in state.moves()) == sorted(case["children"])


@pytest.mark.parametrize("case", reference("spires-counts"), ids=lambda case: case["position"])
def test_the_reference_counts(case):
    children = parse(case["position"]).children().values()
    assert len(children) == case["counts"][0]
    if case["counts"][1] < 12_000:
        assert sum(len(child.moves()) for child in children) == case["counts"][1]


@pytest.mark.parametrize(
    ("heights", "build", "piece"),
    [
        ("11111/11111/11111/11111/00011", "a1", "level-1 tiers"),
        ("22222/22222/22222/11222/10000", "a1", "level-2 tiers"),
        ("33333/33333/33330/22000/20000", "a1", "level-3 tiers"),
        ("xxxxx/xxxxx/xxxxx/03xxx/30000", "a1", "caps"),
    ],
)
def test_a_piece_that_has_run_out_cannot_be_built(heights, build, piece):
    position, move = f"{heights} b2,c1 d1,e1 e -,-", f"b2-a2+{build}"
    with pytest.raises(clifftop.IllegalMove, match=f"no {piece} left"):
        parse(position).play(move)
    assert move not in parse(position).moves()
    assert move in parse(f"{position} unlimited").moves()


def test_an_empty_box_can_block_a_player():
    full = parse("11111/11111/11111/yyyy1/000y1 a1,b1 a5,b5 e -,-")
    assert full.result == clifftop.Result(1, "blocked")
    assert parse(f"{full} unlimited").result is None


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (f"{OPEN} -,-", "b2-a1+a2", "no builder on b2"),
        (f"{OPEN} -,-", "b4-b1+a1", "beside"),
        (f"{OPEN} -,-", "b4-c3", "followed by a build"),
        (f"{OPEN} -,-", "b4-c3+d4", "A builder stands on d4"),
        (f"{OPEN} -,-", "b4-c3+c4+c2", "builds once"),
        (f"{OPEN} -,-", "b4-c3^c4", "goes on level 3"),
        (f"{OPEN} courier,-", "b4-c3-b4+a5", "back to where"),
        (f"{OPEN} mason,-", "b4-c3+c4+c4", "different square"),
        (f"{OPEN} planner,-", "b4+c3-c3+c4", "not move up"),
        (
            "00000/00000/00300/01000/00000 b2,e1 a5,e5 e -,-",
            "b2-c3",
            "only one level, and c3 is 2 levels higher",
        ),
        ("00000/00000/00300/02000/00000 b2,e1 a5,e5 e -,warden noclimb", "b2-c3", "Warden"),
        ("00000/000x0/00300/02000/00000 b2,e1 c3,e5 e porter,-", "b2-c3", "pushes only"),
    ],
)
def test_a_forbidden_move_gets_its_rule(position, move, words):
    with pytest.raises(clifftop.IllegalMove, match=words):
        parse(position).play(move)


@pytest.mark.parametrize(("talent", "rival_lands"), [("trader", "b2"), ("porter", "d4")])
def test_a_move_that_swaps_or_pushes_can_win(talent, rival_lands):
    after = parse(f"00000/00000/00300/02000/00000 b2,e1 c3,e5 e {talent},-").play("b2-c3")
    assert after.result == clifftop.Result(0, "climbed")
    assert rival_lands in after.view(None)["builders"][1]


def test_in_a_draft_the_second_player_picks_first_and_then_ember_places():
    state = clifftop.new("spires", talents="draft", seed=7)
    first, second, _ = state.offer
    assert state.to_move == 1
    state = played(state, f"pick {TALENTS[first].classic}", f"pick {second}")
    assert (state.talents, state.to_move, len(state.moves())) == ((second, first), 0, 25)


def test_dealt_talents_differ_and_all_come_up():
    deals = [clifftop.new("spires", talents="dealt", seed=seed).talents for seed in range(100)]
    assert all(ember != tide for ember, tide in deals)
    assert {ember for ember, _ in deals} == set(list(TALENTS)[:10])


@pytest.mark.parametrize(
    ("position", "squares"),
    [
        ("00000/00000/00300/02000/00000 b2,e1 a5,e5 t -,-", ["c3"]),
        ("00000/00030/00200/01000/00000 b2,e1 a5,e5 t courier,-", ["d4"]),
        ("00000/00000/11100/121x0/11100 b2,e1 a5,e5 t acrobat,-", []),
        ("00000/00000/00300/02000/00000 b2,e1 c3,e5 t trader,-", ["c3"]),
        ("00000/00000/00300/02000/00000 b2,e1 c3,e5 t -,-", []),
        ("00000/00000/00300/02000/00000 b2,e1 a5,e5 e -,warden noclimb", []),
    ],
)
def test_the_red_corner_is_true_with_talents(position, squares):
    assert GAMES["spires"].presenter.scene(parse(position), None)["wins"][0] == squares
