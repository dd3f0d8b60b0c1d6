import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE, TABLET
from tests.servers import eventually

OPENING = "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"


@pytest.mark.parametrize(
    ("device", "level"),
    [(PHONE, "Hard"), (TABLET, "Easy"), (DESKTOP, "Normal")],
    ids=["phone", "tablet", "desktop"],
)
def test_a_newcomer_plays_a_whole_game_and_is_offered_another(screen, device, level):
    user = screen(device).visit()
    user.check()
    user.press("Play Spires")
    user.choose(level)
    user.check()
    user.press("Start")
    first = user.game_id
    user.play_to_the_end()
    user.sees(re.compile("climbed to level 3|no move left"))
    user.check()
    user.press("Play again")
    expect(user.page).not_to_have_url(re.compile(first))
    expect(user.prompt).to_contain_text("Your turn")
    user.check()


@pytest.mark.server_only
def test_the_first_load_is_small_and_asks_no_other_host(screen):
    user, requests = screen(), []
    user.page.on("requestfinished", lambda request: requests.append(request))
    user.visit().press("Play Spires", "Start")
    user.play("c3")
    assert all(request.url.startswith(user.url) for request in requests)
    assert (
        sum(
            request.sizes()["responseBodySize"] + request.sizes()["responseHeadersSize"]
            for request in requests
        )
        < 300_000
    )


def test_the_marks_of_a_turn(screen, server):
    user = screen().sit(server.create(position="00000/00020/00300/02000/00000 b2,e1 d4,e5 e -,-"))
    count = lambda selector: user.page.locator(selector).count()  # noqa: E731
    assert (count(".builder.ready"), count(".red-corner")) == (2, 1)
    user.tap("b2")
    assert (count(".offer.gold"), count(".win-star")) == (8, 1)
    user.tap("b3")
    assert (count(".offer.gold"), count(".offer.violet")) == (0, 8)
    user.tap("c3")
    expect(user.prompt).to_contain_text("Tide’s turn")
    assert (count(".arrow.last"), count(".built-ring"), count(".cap"), count(".red-corner")) == (
        1,
        1,
        1,
        0,
    )


def test_a_push_that_wins_and_an_optional_step_that_is_skipped(screen, server):
    user = screen().sit(
        server.create(position="00000/00000/00300/02000/00000 b2,e1 c3,e5 t porter,mason")
    )
    user.play("e5-e4+e5")
    user.play("b2-c3")
    user.sees("Ember climbed to level 3.")


def test_a_draft_against_the_computer(screen):
    user = screen().visit()
    user.press("Play Spires")
    user.choose("Draft")
    user.press("Start")
    user.wait_until_shown()
    user.check()
    user.play(user.table.state.moves()[0])
    assert user.page.locator(".talent-button").count() == 2


@pytest.mark.server_only
def test_a_double_tap_and_a_second_tab_make_one_move_and_no_alarm(screen, server):
    player = server.create(position=OPENING)
    user = screen(DESKTOP).sit(player)
    for square in ("b2", "a1", "a2"):
        user.spot(square).dblclick()
    eventually(lambda: user.table.events)
    user.wait_until_shown()
    assert user.table.events == ("b2-a1+a2",)
    user.page.route("**/moves?*", lambda route: (player.play("d2-e1+e2"), route.continue_()))
    user.tap("d4", "e5", "e4")
    expect(user.spot("e1")).to_have_attribute("aria-label", re.compile("Tide’s builder"))
    assert (len(user.table.events), user.page.locator(".toast").count()) == (2, 0)


def test_undo_from_the_menu_and_a_reload_keep_the_truth(screen, server):
    user = screen().sit(server.create(seats=["human", "easy"], position=OPENING))
    before = user.labels()
    user.play("b2-a1+a2")
    after = user.labels()
    user.page.reload()
    expect(user.prompt).to_contain_text("Your turn")
    assert user.labels() == after
    user.press("Menu", "Undo")
    user.wait_until_shown()
    expect(user.spot("b2")).to_have_attribute("aria-label", re.compile("Ember’s builder"))
    assert user.labels() == before
