import re

import pytest
from playwright.sync_api import expect

from clifftop.core.steps import path_of
from clifftop.games import GAMES
from clifftop.games.spires.presenter.reference import example_start
from clifftop.games.spires.rules.talents import TALENTS
from tests.browser.screens import DESKTOP, PHONE, TABLET
from tests.servers import eventually

SPIRES = GAMES["spires"]
OPENING = "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"


def labels(user):
    return [
        re.sub(r"\..*", "", label)
        for label in user.page.locator(".spots path").evaluate_all("s => s.map(p => p.ariaLabel)")
    ]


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


def test_every_talent_is_played_by_tapping_and_cancel_restores_everything(screen, server):
    user = screen()
    for talent in TALENTS.values():
        state, move = example_start(talent), talent.example.move
        user.sit(server.create(position=str(state)))
        before, after = labels(user), state.play(move)
        select, then = path_of(SPIRES.presenter.steps(state, 0), state.move_to(after))[:2]
        if then.target and then.then:
            user.tap(select.target, then.target)
            assert labels(user) != before
            user.press("Cancel move")
            assert labels(user) == before
        user.play(state.move_to(after))
        assert user.table.state == after
        assert user.page.locator(".builder.banned").count() == 2 * after.no_climb
    user.sit(server.create(position=OPENING.replace("-,-", "planner,-")))
    user.press("Planner: show this talent")
    user.sees(str(TALENTS["planner"].power))
    user.check()


def test_the_special_moves_of_six_talents_that_bend_the_turn(screen, server):
    user = screen()

    def sit(talents, board="00000/00000/00000/00000/00000 b2,b4 d2,d4"):
        user.sit(server.create(position=f"{board} e {talents}"))

    def has_played(move):
        eventually(lambda: user.table.events)
        assert user.table.events == (move,)

    def label(square):
        return user.spot(square).get_attribute("aria-label")

    sit("lamplighter,-")
    user.tap("b2", "a2", "a3", "a2", "a3", "a4")
    user.press("Build from here")
    user.tap("a5")
    has_played("b2-a2-a3-a4+a5")

    sit("-,gatekeeper", "00000/00000/32300/00000/00000 b3,e1 a5,e5")
    user.tap("b3")
    assert ("win" in label("a3"), "win" in label("c3")) == (False, True)

    sit("foreman,-", "00000/00000/00000/00000/00000 a1,b4,e1 d2,d4")
    user.tap("b4", "b5")
    assert ("Build here" in label("a5"), "Build here" in label("e2")) == (False, True)
    user.tap("e2")
    has_played("b4-b5+e2")

    sit("thatcher[b2],-")
    assert "the Thatcher’s mark" in label("b2") and user.page.locator(".token").count() == 1
    user.tap("b4", "c4")
    assert ("Cap here" in label("a1"), "Build here" in label("b3")) == (True, True)
    user.tap("b3")
    user.press("A cap")
    has_played("b4-c4^b3")

    sit("banker[12],-")
    assert "12 builds saved" in label("b2")
    user.tap("b2", "c3")
    for count, square in enumerate(["b2", "c2", "b3", "d3"] * 2):
        expect(user.prompt).to_contain_text(f"You have {13 - count} builds")
        user.tap(square)
    user.press("End turn")
    has_played("b2-c3" + "+b2+c2+b3+d3" * 2)
    expect(user.spot("c3")).to_have_attribute("aria-label", re.compile("5 builds saved"))
    user.check()

    sit("surveyor,-", "44440/00000/00300/00000/00000 b2,e1 a1,d4")
    user.sees("4 spires complete")
    user.tap("b2", "b3")
    assert "Build here and win" in label("c3")
    user.tap("c3")
    user.sees("The Surveyor counted five complete spires.")


def test_a_banned_pair_cannot_be_chosen(screen):
    user = screen().visit()
    user.press("Play Spires")
    user.choose("Choose")
    for side in ("Ember", "Tide"):
        user.page.get_by_role("combobox", name=f"{side}’s talent").select_option("banker")
    user.press("Start")
    user.sees("Only one side may be the Banker. Two of them could stall for ever.")
    assert not user.page.locator(".toast").count()
    user.page.get_by_role("combobox", name="Tide’s talent").select_option("foreman")
    user.press("Start")
    assert user.table.state.talents == ("banker", "foreman")


def test_a_banned_pair_that_is_left_behind_does_not_stop_a_plain_game(screen):
    user = screen().visit()
    user.press("Play Spires")
    user.choose("Choose")
    for side in ("Ember", "Tide"):
        user.page.get_by_role("combobox", name=f"{side}’s talent").select_option("banker")
    user.choose("Off")
    user.press("Start")
    assert user.table.state.talents == (None, None)


def test_the_editor_sets_up_three_builders_and_a_talents_state(screen):
    user = screen().visit(f"analysis/spires/{OPENING}")
    user.press("Set up")
    user.page.get_by_label("Ember’s talent").select_option("foreman")
    user.page.get_by_label("Tide’s talent").select_option("banker")
    user.page.get_by_label("Builds saved").fill("3")
    user.choose("Ember")
    user.tap("a1")
    user.check()
    user.press("Done", "As text")
    expect(user.page.get_by_role("textbox")).to_have_value(
        re.compile(r"a1,b2,b4 d2,d4 e foreman,banker\[3\]$")
    )
    user.page.reload()
    user.sees("3 builds saved")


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
    before = labels(user)
    user.play("b2-a1+a2")
    after = labels(user)
    user.page.reload()
    expect(user.prompt).to_contain_text("Your turn")
    assert labels(user) == after
    user.press("Menu", "Undo")
    user.wait_until_shown()
    expect(user.spot("b2")).to_have_attribute("aria-label", re.compile("Ember’s builder"))
    assert labels(user) == before
