"""Setting up a position by tapping."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import clifftop
from tests.browser.screens import DESKTOP, NARROW, PHONE
from tests.servers import eventually

TALL = PHONE | {"viewport": {"width": 390, "height": 844}}
ROW = "0,0e/1,0/2,0t 3 2 2 0,0"


def opened(user, position, game="rise"):
    # The engine's lines are not needed, and it may have to compile.
    user.page.route("**/prepare", lambda route: None)
    user.visit().visit(f"analysis/{game}/{quote(position, safe='')}")
    return user


def editing(user, position):
    opened(user, position).press("Set up")
    expect(user.page.locator(".editor")).to_be_visible()
    return user


def addressed(user, position):
    eventually(lambda: position in user.page.evaluate("decodeURIComponent(location.hash)"))


def finishes_with(user, position):
    user.press("Done")
    expect(user.page.locator(".editor")).to_have_count(0)
    addressed(user, str(clifftop.parse("rise", position)))


def select(user, label, option):
    user.page.get_by_role("combobox", name=label).select_option(label=option)


@pytest.mark.parametrize("device", [NARROW, TALL], ids=["small", "tall"])
def test_a_rise_position_is_set_up_by_touch(screen, device):
    user = editing(screen(device), ROW)
    expect(user.page.locator(".ghost")).to_have_count(10)
    user.tap("1,-1")
    user.choose("Tide’s worker")
    user.tap("1,1", "2,0")
    user.choose("Ember’s tower")
    user.tap("1,0", "1,0")
    user.choose("Eraser")
    user.tap("2,0")
    select(user, "Side to move", "Tide first")
    select(user, "Actions left", "1 action")
    assert {
        "1,-1: empty",
        "1,1: Tide’s worker",
        "1,0: Ember’s tower, 2 layers, stalled",
        "2,0: no tile",
    } <= set(user.labels())
    user.check()
    user.press("More")
    select(user, "Tide’s lost workers", "4")
    select(user, "Turn", "58")
    user.choose("Towers")
    user.check()
    user.press("Close")
    finishes_with(user, "0,0e/1,-1/1,0e2/1,1t 58 1 57 0,4 variant:towers")


@pytest.mark.server_only
def test_a_rise_position_is_set_up_by_keyboard(screen):
    user = editing(screen(DESKTOP), ROW)
    keys = user.page.keyboard
    user.page.get_by_role("radio", name="Tile").press("ArrowRight")
    user.spot("2,0").focus()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Space"):
        keys.press(key)
    user.page.get_by_role("combobox", name="Side to move").press("Space")
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
    finishes_with(user, "0,0e/1,0/2,0t/3,0e/4,0e 4 2 3 0,0")


@pytest.mark.server_only
def test_what_is_not_edited_is_kept(screen):
    user = screen()
    for position in (
        "0,0e/1,0t3/2,0t 90 1 61 2,5 resigned:t variant:towers",
        "0,0e/1,0/2,0t 40 0 0 0,0",
    ):
        editing(user, position).tap("3,0")
        finishes_with(user, position.replace("2,0t", "2,0t/3,0"))


@pytest.mark.server_only
def test_an_impossible_position_is_refused_and_the_board_can_start_again(screen):
    user = editing(screen(), ROW)
    user.choose("Eraser")
    user.tap("1,0")
    user.press("Done")
    user.sees("The tiles must all be joined.")
    user.press("More", "Clear the pieces")
    assert {"0,0: empty", "1,0: no tile", "2,0: empty"} <= set(user.labels())
    user.tap("0,0", "2,0")
    assert "2,0: empty" in user.labels()
    user.press("More", "A line of twelve")
    finishes_with(user, str(clifftop.new("rise", start="long")))


def test_a_link_may_hold_a_position_of_santorini_ai(screen):
    user = opened(screen(), "0000000000003000000000000/2/#pan:C3,D2/athena:D4,B2", "spires")
    user.press("Menu", "Position as text")
    expect(user.page.get_by_role("textbox")).to_have_value(
        "00000/00000/00300/00000/00000 c3,d2 b2,d4 t acrobat,warden won:e"
    )
