import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE
from tests.empire.positions import arranged
from tests.kit import record_of
from tests.rise.boards import RING, board


def rise(server, state, seats=("human", "human")):
    return server.create("rise", seats, position=str(state))


def empire(server, *moves, **position):
    towers, *hands = position.pop("pieces")
    return server.load(record_of("empire", moves, position=arranged(towers, *hands, **position)))


def test_rise_is_won_by_towers(screen, server):
    state = board(
        ember=RING.removeprefix("1,0 "),
        tide="5,0",
        empty="0,0 1,0 4,0",
        towers="2,0e3 3,0e3",
        counts="11 1 10",
    )
    user = screen().sit(rise(server, state))
    assert user.page.locator(".gap").count() == 1
    for move in ("place 1,0", "place 4,0", "tile 6,0", "tile 0,2", "place 0,2", "move 5,0 6,0"):
        user.play(move)
    expect(user.spot("0,0")).to_have_attribute("aria-label", re.compile("2 layers, growing"))
    user.check()
    user.play("tile 7,0")
    user.sees("Ember finished 3 towers.")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_whole_game_of_rise_from_the_home_screen(screen, device):
    user = screen(device).visit()
    user.press("Play Rise", "Start")
    user.play_to_the_end("normal")
    user.check()


def test_rise_is_won_by_elimination(screen):
    user = screen().visit()
    user.press("Play Rise")
    user.choose("One device")
    user.press("Start")
    for move in ("place 0,0", "tile 1,0", "place 1,0", "tile 1,1", "tile 2,0", "jump 0,0 2,0"):
        user.play(move)
    user.sees("Ember took Tide’s last worker.")


def test_rise_asks_before_a_losing_action_and_that_can_be_switched_off(screen, server):
    player = server.create("rise")
    player.play("place 0,0", "tile 1,0", "place 1,0")
    user = screen(warnings=True).sit(player)
    user.tap("1,1")
    user.sees("can take your last worker and win")
    user.page.get_by_role("checkbox").uncheck()
    user.press("Think again")
    assert len(user.table.events) == 3
    user.play("tile 1,1")
    assert user.page.locator(".recent").count() == 2
    expect(user.spot("1,0")).to_have_attribute("aria-label", re.compile("can be jumped"))


def test_a_sacrifice_is_guided_and_can_be_cancelled(screen, server):
    user = screen().sit(rise(server, board(ember="0,0 1,0 0,1", tide="2,0 1,1", counts="61 2 25")))
    user.sees("A draw in 5 turns")
    user.press("Strike")
    user.tap("0,0")
    user.press("Cancel move")
    assert user.page.locator(".given-up").count() == 0
    user.play("strike 0,0 1,0 1,1")
    user.sees("1 action left")


def test_sixty_tiles_in_a_line_stay_playable_and_a_slip_costs_nothing(screen, server):
    line = board(ember="30,0", tide="59,0", empty=" ".join(f"{q},0" for q in range(59) if q != 30))
    user = screen().sit(rise(server, line))
    user.tap("31,0")
    assert user.spot("31,0").bounding_box()["width"] >= 44
    assert user.table.events == ()
    user.tap("31,0")
    user.sees("1 action left")

    heap = board(
        ember="3,3",
        tide="0,0",
        empty=" ".join(
            f"{q},{r}" for q in range(8) for r in range(7) if (q, r) not in ((0, 0), (3, 3))
        ),
    )
    user.sit(rise(server, heap)).tap("4,3")
    user.sees("Tap it again, or confirm")
    user.tap("3,4")
    assert user.table.events == ()
    user.press("Confirm")
    user.sees("1 action left")
    assert user.table.events == ("place 3,4",)


def test_the_board_is_looked_into_by_wheel_drag_and_pinch(screen, server):
    user = screen().sit(server.create("rise", options={"start": "long"}))
    browser, box = (
        user.page.context.new_cdp_session(user.page),
        lambda: user.spot("3,0").bounding_box(),
    )

    def gesture(*frames):
        for kind, xs in zip(
            ("touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"),
            (*frames, ()),
            strict=True,
        ):
            browser.send(
                "Input.dispatchTouchEvent",
                {
                    "type": kind,
                    "touchPoints": [{"x": x, "y": 330, "id": n} for n, x in enumerate(xs)],
                },
            )
        user.page.evaluate("new Promise(requestAnimationFrame)")

    whole = box()
    gesture((150, 210), (120, 240), (100, 260))
    pinched = box()
    gesture((200,), (170,), (120,))
    assert pinched["width"] > 1.5 * whole["width"] and box()["x"] < pinched["x"] - 30
    user.page.mouse.move(180, 330)
    user.page.mouse.wheel(0, 3000)
    expect(user.page.get_by_role("button", name="Show the whole board")).to_be_hidden()
    assert user.table.events == ()


def test_empire_is_played_by_three_to_the_crowning(screen):
    user = screen().visit()
    user.press("Play Empire")
    user.choose("3", "Beginner")
    user.page.get_by_label("Player 1’s colour").select_option("plum")
    user.check()
    user.press("Start")
    assert [seat.colour for seat in user.table.setup.seats] == ["plum", "tide", "moss"]
    assert user.play_to_the_end("normal").reason == "crowned"
    user.sees("is crowned")


@pytest.mark.parametrize(
    ("difficulty", "words"),
    [
        ("beginner", "Tap a marked space"),
        ("standard", "You have no tower"),
        ("hardcore", "Ember is the last player left"),
    ],
)
def test_a_final_tower_is_lost_at_each_difficulty(screen, server, difficulty, words):
    user = screen().sit(
        empire(server, pieces=("0,0a:0:1 1,0a:1:2", "r.raze", "y.settle"), difficulty=difficulty)
    )
    user.play("play red raze 1,0a")
    user.sees(words)
    if difficulty == "standard":
        user.play("place 0,-2a")
        user.sees("Tap a marked space")


def test_hidden_hands_stay_behind_the_curtain_through_reload_and_undo(screen, server):
    user = screen().sit(
        empire(
            server,
            pieces=(
                "0,0a:0:1 1,0a:1:2 0,-2a:1:1",
                "r.topple y.scaffold r.seize",
                "b.ward b.pickpocket",
            ),
        )
    )
    cards = lambda: " ".join(user.page.locator(".tray .held").all_inner_texts())  # noqa: E731
    user.sees("Pass to Ember")
    assert cards() == ""
    user.press("Show my cards")
    user.tap("red seize")
    user.sees("No rival level-1 tower")
    user.check()
    user.play("play yellow scaffold 0,0a")
    assert "Topple" in cards()
    user.press("Menu", "Undo")
    user.sees("Pass to Ember")
    user.play("play red topple 1,0a")
    user.sees("Pass to Tide")
    user.page.reload()
    user.sees("Pass to Tide")
    assert "Pickpocket" not in user.page.content()
    user.press("Show my cards")
    user.page.locator(".curtain").wait_for(state="detached")
    user.press("Allow")
    user.sees("Pass to Ember")
    user.press("Menu", "Undo")
    user.sees("Undo stops here")


def test_open_hands_have_no_curtain_and_a_tile_is_rotated_before_it_is_laid(screen):
    user = screen(DESKTOP).visit()
    user.press("Play Empire")
    user.choose("One device", "Open hands")
    user.sees("Whoever goes last starts with a card: Settle.")
    assert user.page.get_by_role("checkbox", name="Even start").count() == 0
    user.press("Start")
    user.play("place 0,0a")
    user.play("discover")
    move = user.table.state.moves()[-1]
    user.play(move)
    assert move in user.table.events
    user.sees("Start a tower on a vacant space next to a tower of yours.")
    assert user.page.locator(".curtain").count() == 0
    user.tap_on(user.page.get_by_role("button", name="Decks and piles"))
    user.sees("29 tiles left in the stack")
    user.check()
