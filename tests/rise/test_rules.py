import pytest

import clifftop
from clifftop import IllegalMove, Result
from clifftop.core.board.hexes import neighbours, write_cell
from clifftop.games import GAMES
from clifftop.games.rise.rules.position import Tower
from tests.kit import played, reference
from tests.rise.boards import RING, board

GAMES_PLAYED = reference("rise-games")["games"]


@pytest.mark.parametrize("game", GAMES_PLAYED, ids=lambda game: game["about"][:40])
def test_a_reference_game_replays_exactly(game):
    state = clifftop.new("rise", **game["options"])
    for move, seat, legal in zip(game["moves"], game["to_move"], game["legal"], strict=True):
        moves = state.moves()
        assert (state.to_move, len(moves), move in moves) == (seat, legal, True)
        state = state.play(move)
    assert state.result == Result(**game["result"])


def test_the_first_worker_goes_anywhere_and_must_come_in_the_first_turn():
    state = clifftop.new("rise").play("tile 1,0")
    assert (state.moves(), state.result) == (["place 0,0", "place 1,0"], None)
    with pytest.raises(IllegalMove, match="first turn"):
        state.play("tile 2,0")


def test_the_long_start_has_one_action_and_its_workers_come_from_the_thirty():
    state = clifftop.new("rise", start="long")
    assert (len(state.tiles), state.supply(0), state.play("place 0,0").to_move) == (12, 29, 1)


def test_the_sixty_tiles_include_the_first():
    with pytest.raises(IllegalMove, match="All 60"):
        board(ember="0,0", tide="59,0", empty=" ".join(f"{q},0" for q in range(1, 59))).play(
            "tile 0,1"
        )


def test_only_placing_has_to_stay_connected():
    state = board(ember="0,0 1,0", tide="4,0", empty="2,0 3,0")
    with pytest.raises(IllegalMove, match="next to one of your"):
        state.play("place 3,0")
    assert state.play("move 1,0 2,0").workers[0] == {(0, 0), (2, 0)}


def test_a_jump_is_optional_single_and_for_good():
    state = board(ember="0,0", tide="1,0 3,0 3,1", empty="2,0 4,0")
    after = state.play("jump 0,0 2,0")
    assert "tile -1,0" in state.moves()
    assert (after.workers[1], after.supply(1), after.actions_left) == ({(3, 0), (3, 1)}, 27, 1)


def test_a_tower_is_not_jumped():
    with pytest.raises(IllegalMove, match="over a rival worker"):
        board(ember="0,0", tide="3,0", empty="2,0", towers="1,0t1").play("jump 0,0 2,0")


def test_a_sacrifice_takes_any_two_in_either_order_and_a_third_must_stay():
    state = board(ember="0,0 1,0 2,0", tide="3,0 4,0")
    after = state.play("strike 2,0 0,0 4,0")
    assert (after.workers, after.supply(0), after.supply(1)) == (({(1, 0)}, {(3, 0)}), 29, 29)
    with pytest.raises(IllegalMove, match="third"):
        board(ember="0,0 1,0", tide="2,0").play("strike 0,0 1,0 2,0")


def test_a_drop_works_with_an_empty_supply_but_needs_a_cell_that_was_empty():
    state = board(ember="0,0 1,0 2,0", tide="3,0", empty="4,0", jumped="27,0")
    assert state.play("drop 0,0 1,0 4,0").supply(0) == 1
    with pytest.raises(IllegalMove, match="has a worker"):
        state.play("drop 0,0 1,0 0,0")


def test_a_pass_is_legal_only_when_nothing_else_is():
    stuck = board(ember="0,0", tide="1,0 2,0", empty=" ".join(f"{q},0" for q in range(3, 60)))
    assert (stuck.moves(), stuck.play("pass").actions_left) == (["pass"], 1)
    with pytest.raises(IllegalMove, match="nothing else"):
        clifftop.new("rise").play("pass")


FIVE = RING.removeprefix("1,0 ")


@pytest.mark.parametrize(
    ("state", "move", "owner"),
    [
        (board(ember=FIVE, tide="2,0", empty="0,0 1,0"), "place 1,0", 0),
        (board(ember=f"{RING} 0,0", tide="2,0 3,0"), "strike 0,0 1,0 2,0", None),
        (board(ember=f"{RING} 0,0 -2,0", tide="2,0 3,0"), "strike 0,0 -2,0 2,0", 0),
        (board(ember=f"{RING} -2,0 -3,0", tide="0,0 2,0"), "strike -2,0 -3,0 0,0", 0),
        (board(ember=RING, tide="2,0"), "tile 0,0", 0),
        (board(tide=RING, ember="2,0"), "tile 0,0", 1),
    ],
)
def test_a_ringed_empty_cell_gets_a_tower_whatever_caused_it(state, move, owner):
    assert state.play(move).towers == (() if owner is None else (Tower((0, 0), owner, 1),))


def test_rings_share_workers_and_the_lowest_cell_gets_the_last_tower():
    rings = {write_cell(cell) for centre in ((0, 0), (2, 0)) for cell in neighbours(centre)} - {
        "1,0"
    }
    pieces = {"ember": " ".join(rings), "tide": "4,0", "empty": "0,0 1,0 2,0"}
    assert len(board(**pieces).play("place 1,0").towers) == 2
    after = board(**pieces, towers="5,0e3 6,0e3").play("place 1,0")
    assert [tower.cell for tower in after.towers] == [(0, 0), (5, 0), (6, 0)]


def test_a_tower_founded_in_the_rivals_turn_grows_at_the_start_of_its_owners():
    assert played(board(tide=RING, ember="2,0"), "tile 0,0", "tile 3,0").towers[0].layers == 2


def test_a_broken_ring_stalls_its_tower_until_it_stands_again():
    state = board(ember=RING, tide="3,0", empty="2,0", towers="0,0e1")
    state = played(state, "move 1,0 2,0", "tile 0,2", "tile 3,1", "tile 3,-1")
    assert state.towers[0].layers == 1
    assert played(state, "move 2,0 1,0", "tile 0,3", "tile 4,0", "tile 5,0").towers[0].layers == 2


def test_a_finished_tower_needs_no_ring_and_the_third_wins_as_the_turn_starts():
    state = board(tide=RING, ember="2,0", towers="0,0t2 3,0t3 4,0t3")
    assert played(state, "tile 2,1", "tile 2,2").result == Result(1, "towers")


@pytest.mark.parametrize("counts", ["61 1 21", "300 1 299"])
def test_a_draw_comes_at_the_end_of_a_turn_before_towers_grow(counts):
    mover, other = ("ember", "tide") if counts.startswith("61") else ("tide", "ember")
    state = board(
        **{mover: "2,0", other: RING}, empty="2,1", towers=f"0,0{other[0]}2", counts=counts
    )
    after = state.play("move 2,0 2,1")
    assert (after.result, after.towers[0].layers) == (Result(None, "stalemate"), 2)


def test_progress_puts_off_the_draw_and_a_last_win_beats_it():
    state = board(ember="0,0", tide="1,0", empty="2,0", counts="61 1 21")
    assert (state.turns_to_draw, state.play("tile 3,0").turns_to_draw) == (1, 40)
    assert board(tide="0,0", ember="1,0", empty="2,0", counts="300 1 299").play(
        "jump 0,0 2,0"
    ).result == Result(1, "elimination")


def test_a_layer_at_the_start_of_a_turn_is_that_turns_progress():
    state = board(ember="2,0", tide=RING, empty="2,1", towers="0,0t1", counts="61 1 30")
    assert state.play("move 2,0 2,1").last_progress == 62


def test_a_ring_one_short_is_hinted_at():
    scene = GAMES["rise"].presenter.scene(board(ember=FIVE, tide="2,0", empty="0,0 1,0"), None)
    assert scene["gaps"] == [{"seat": 0, "centre": "0,0", "gap": "1,0"}]
