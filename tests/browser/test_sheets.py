"""The screens and sheets that no other test checks, in the dark on the narrowest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.club.members import signed_in
from tests.browser.screens import DESKTOP, NARROW, PHONE
from tests.server.club.cups import opened

pytestmark = pytest.mark.server_only


def check_sheets(user, *buttons):
    for button in buttons:
        user.press(button)
        user.page.locator("dialog[open]").wait_for()
        user.check()
        user.press("Close")


def test_a_guests(screen):
    user = screen(NARROW, color_scheme="dark").visit()
    user.check()
    check_sheets(user, "Play Empire", "Play a friend online", "Study board", "Open a record")
    check_sheets(user.visit("learn/spires"), "All lessons")
    check_sheets(user.visit("puzzle/spires/hard"), "All puzzles")
    for address in ("nowhere", "account"):
        user.visit(address).check()


def test_a_members(screen, server):
    cup = opened(server, ["Ada", "Bo"])
    cup.enter(cup.organiser)
    cup.begin()
    user = signed_in(screen(NARROW, color_scheme="dark"), cup.organiser).visit("account")
    check_sheets(
        user, "Add a device", "Make a new recovery code", "Sign out", "Delete your account"
    )
    user.visit("tournaments").check()
    check_sheets(user, "Create a tournament")
    check_sheets(user.visit(f"tournament/{cup.id}"), "Share", "Take a player out", "Withdraw")


def test_a_dropdowns_list_is_the_pages_own_for_a_mouse_and_the_devices_on_a_phone(screen):
    for device, appearance in ((PHONE, "none"), (DESKTOP, "base-select")):
        user = screen(device).visit()
        user.press("Play Spires")
        ladder = user.page.get_by_role("combobox")
        expect(ladder).to_have_css("appearance", appearance)
    ladder.click()
    user.check()
    user.page.get_by_role("option", name="Hard", exact=True).click()
    expect(user.page.get_by_role("radio", name="Hard")).to_be_checked()
    # Escape closes the list, and leaves the sheet under it.
    ladder.click()
    user.page.keyboard.press("Escape")
    expect(user.page.get_by_role("option", name="Hard", exact=True)).to_be_hidden()
    expect(ladder).to_be_focused()
