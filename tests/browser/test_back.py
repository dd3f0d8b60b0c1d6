"""The browser's Back, with sheets open and after they have closed."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.games import GAMES


def back(user):
    user.page.evaluate("history.back()")


def sheets(user):
    return user.page.locator("dialog[open]")


def is_one_step_from_home(user):
    """No entry of a sheet's is left between this screen and the home screen."""
    user.page.wait_for_function("() => !history.state?.sheets")
    assert user.page.evaluate("navigation.currentEntry.index") == 1
    back(user)
    expect(user.page.locator(".game-cards")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_back_closes_a_sheet_and_keeps_the_screen(screen, server, game):
    user = screen().visit().sit(server.create(game))
    stage = user.page.locator(".stage").element_handle()
    for opening, title in (("Settings", "Settings"), ("How to play", "How to play")):
        user.press("Menu", opening)
        user.page.get_by_role("dialog", name=title).wait_for()
        user.page.wait_for_function("() => history.state?.sheets === 1")
        back(user)
        expect(sheets(user)).to_have_count(0)
    assert stage.evaluate("(stage) => stage.isConnected")
    is_one_step_from_home(user)


def test_a_sheet_that_is_closed_in_any_other_way_leaves_no_entry(screen, server):
    user = screen().visit().sit(server.create())
    for close in (
        lambda: user.press("Close"),
        lambda: user.page.keyboard.press("Escape"),
        lambda: user.press("Resign", "Play on"),
        user.page.reload,
    ):
        user.press("Menu")
        sheets(user).wait_for()
        close()
        expect(sheets(user)).to_have_count(0)
    is_one_step_from_home(user)


def test_back_closes_stacked_sheets_one_by_one_and_answers_a_question_with_no(screen, server):
    user = screen().visit().sit(server.create())
    user.press("Menu")
    user.page.evaluate(
        """async () => {
          const file = new URL("widgets/sheets.js", document.querySelector("[src$='main.js']").src);
          const { confirmed } = await import(file);
          window.answer = confirmed("Sure?", "", "Yes");
        }"""
    )
    expect(sheets(user)).to_have_count(2)
    back(user)
    assert user.page.evaluate("answer") is False
    expect(sheets(user)).to_have_attribute("aria-label", "Menu")
    back(user)
    expect(sheets(user)).to_have_count(0)
    is_one_step_from_home(user)


def test_a_sheet_that_leads_to_another_screen_is_not_come_back_to(screen):
    user = screen().visit()
    user.press("Play Spires")
    user.choose("One device")
    user.press("Start")
    user.sees("first builder")
    is_one_step_from_home(user)
    user.page.go_forward()
    user.sees("first builder")

    user.visit("puzzle/spires/1").sees("Puzzle 1")
    user.press("All puzzles", "Today’s hard Spires puzzle")
    expect(user.page.locator("h1")).to_have_text("Hard puzzle")
    back(user)
    user.sees("Puzzle 1")
    back(user)
    user.sees("first builder")


def test_a_position_loaded_from_a_sheet_stays_in_the_address(screen):
    user = screen().visit().visit("analysis/spires")
    user.press("Menu", "Position as text")
    user.page.get_by_role("textbox").fill("00000/00000/00000/00000/00000 a1,a2 - t -,-")
    user.press("Load")
    expect(user.page).to_have_url(re.compile("a1%2Ca2"))
    user.sees("Tide to move")
    is_one_step_from_home(user)
