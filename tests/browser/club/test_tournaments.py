"""Tournaments, as their organiser, their players and a room with a projector see them."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.club.members import sign_up, signed_in
from tests.browser.screens import DESKTOP
from tests.server.club.cups import Cup, finish, opened
from tests.server.club.members import members
from tests.servers import eventually

pytestmark = pytest.mark.server_only

AWKWARD = ["Wolfeschlegelsteinhausenberger", "عبد الرحمن بن خالد", "<img src=x>"]
SLIDE_MS = 12_000

_SPILT = """() => {
  const root = document.documentElement, space = document.querySelector(".slide");
  const { right, bottom } = space.getBoundingClientRect();
  const outside = [...space.querySelectorAll("tr")].filter((row) => {
    const box = row.getBoundingClientRect();
    return box.right > right + 1 || box.bottom > bottom + 1;
  });
  const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
  const isTiny = parseFloat(space.style.fontSize) < innerHeight / 54;
  return [scrolls && "it scrolls", isTiny && "tiny type", ...outside.map((row) => row.innerText)]
    .filter(Boolean);
}"""


def part(user):
    return user.page.locator(".your-part")


def confirm(user, opener, answer):
    user.press(opener)
    user.page.get_by_role("dialog", name=re.compile(r"\?$")).wait_for()
    user.press(answer)


def names_shown(user):
    return user.page.locator(".results bdi").all_inner_texts()


def test_an_organiser_runs_a_round_robin_from_its_link_to_its_spreadsheet(screen, server):
    (olga,) = members(server, "Olga")
    organiser = signed_in(screen(DESKTOP), olga).visit("tournaments")
    organiser.press("Create a tournament")
    organiser.page.get_by_role("dialog").wait_for()
    organiser.press("Rise")
    organiser.page.get_by_role("textbox", name="Tournament name").fill("Harbour <b>cup")
    organiser.choose("Round robin", "Towers", "30", "1 day")
    organiser.check()
    organiser.press("Open it for entries")
    link = organiser.page.get_by_role("textbox", name="The tournament’s link").input_value()
    expect(organiser.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    expect(organiser.page.get_by_role("button", name="Begin round 1")).to_be_disabled()
    cup = Cup(link.rpartition("/")[2], olga, {})
    state = cup.state()
    assert (state["system"], state["options"]["variant"]) == ("round robin", "towers")
    assert state["clock"] == {"minutes": 30, "increment": 20}

    guest = screen().visit("tournaments")
    guest.tap_on(guest.page.get_by_role("link", name="Harbour <b>cup"))
    expect(guest.page).to_have_url(link)
    guest.press("Enter the tournament")
    sign_up(guest, "=Gus")
    expect(part(guest)).to_contain_text("You are in.")
    for player in members(server, *AWKWARD):
        cup.enter(player)
    guest.sees("4 players")
    guest.check()
    guest.press("Share")
    organiser.press("Begin round 1")
    expect(guest.page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    guest.press("Close")
    board = guest.game_id
    number = 1 + [each["game"] for each in cup.state()["rounds"][0]].index(board)

    # Another board's result leaves the ruling open, and the focus comes back to its button.
    organiser.choose("Pairings")
    organiser.press(f"Rule on board {number}")
    organiser.press("Make the ruling")
    organiser.sees("Choose a result first.")
    organiser.choose("\u2068=Gus")
    other = next(each["game"] for each in cup.state()["rounds"][0] if each["game"] != board)
    cup.do("ruling", game=other, winner="draw")
    expect(organiser.page.locator(".pairings")).to_contain_text("½–½")
    organiser.press("Make the ruling")
    expect(organiser.page.get_by_role("button", name="Begin round 2")).to_be_visible()
    expect(organiser.page.get_by_role("button", name=f"Rule on board {number}")).to_be_focused()
    organiser.check()

    guest.page.locator("dialog.ending").wait_for()
    guest.press("Back to the tournament")
    expect(part(guest)).to_contain_text("The organiser ruled that you score 1 in round 1.")
    expect(guest.page.locator(".own-row .total")).to_have_text("1")
    guest.sees("Sonneborn–Berger (SB)")
    for view in ("Standings", "Pairings", "Crosstable"):
        guest.choose(view)
        guest.check()
    expect(guest.page.locator(".meeting.won")).to_have_count(1)

    confirm(organiser, "End it early", "End it")
    expect(part(guest)).to_contain_text("=Gus\u2069 wins the tournament.")
    expect(part(guest)).to_contain_text("You finished in place 1 of 4, with a score of 1.")
    with guest.page.expect_download() as download:
        guest.press("Download as CSV")
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[1][:3]) == (5, ["'=Gus", "1", "1"])


def test_a_player_is_told_of_a_late_entry_a_bye_a_no_show_and_being_taken_out(screen, server):
    cup = opened(server, ["Ada", "Bo", "Cy", "Di", "Ed"], rounds=4)
    games = cup.begin()
    state = cup.state()
    idle = cup.players[state["standings"][state["rounds"][0][-1]["first"]]["player"]]
    (latecomer,) = members(server, "Fay")
    address = f"tournament/{cup.id}"
    resting, late = (signed_in(screen(), each).visit(address) for each in (idle, latecomer))
    expect(part(resting)).to_contain_text("You have a bye in round 1: no game, and a free point.")
    expect(part(resting)).to_contain_text("2 games are being played.")
    late.press("Enter the tournament")
    expect(part(late)).to_contain_text("You are in, from the next round.")
    confirm(resting, "Withdraw", "Withdraw")
    expect(part(resting)).to_contain_text("You have withdrawn.")
    resting.press("Come back")
    expect(resting.page.locator("#announcer")).to_contain_text("You have a bye")

    organiser = signed_in(screen(), cup.organiser).visit(address)
    organiser.press("Take a player out")
    confirm(organiser, idle.title, "Take them out")
    expect(part(resting)).to_contain_text("The organiser has removed you")
    expect(part(resting).get_by_role("button")).to_have_count(0)
    for seats in games:
        finish(seats)
    expect(part(late)).to_contain_text("Round 2 begins")
    organiser.press("Begin round 2")
    board = late.game_id
    late.prompt.wait_for()
    late.visit(address)
    expect(part(late).get_by_role("link")).to_have_attribute("href", f"#/game/{board}")
    late.check()
    late.choose("Pairings")
    late.press("The round before")
    expect(late.page.locator(".pairings td.result")).to_have_text(["1–0", "1–0", "1Bye"])

    hasty = opened(server, ["Gil", "Hal", "Ivy", "Jo"], clock={"minutes": 5}, grace=1)
    hasty.do("rounds", round=1)
    hasty.wait(lambda state: state["next_round_in"])
    gone = next(each["player"] for each in hasty.state()["standings"] if each["withdrawn"])
    user = signed_in(screen(), hasty.players[gone]).visit(f"tournament/{hasty.id}/pairings")
    expect(part(user)).to_contain_text("You missed your game")
    expect(user.page.locator(".own-row")).to_contain_text("0–1no-show")
    user.press("Come back")
    expect(part(user)).to_contain_text("You are taken to your board when the next round begins.")


@pytest.mark.parametrize(
    ("count", "system", "views"),
    [
        (6, "round robin", ["Standings and pairings", "Crosstable"]),
        (64, "swiss", ["Pairings", "Standings", "Crosstable"]),
    ],
)
def test_a_projector_shows_everybody_in_turn_with_no_scrolling(
    screen, server, count, system, views
):
    names = [*AWKWARD, *(f"Player {n}" for n in range(count - len(AWKWARD)))]
    cup = opened(server, names, system=system)
    titles = {player.title for player in cup.players.values()}
    room = screen(DESKTOP)
    room.page.clock.install()
    room.visit(f"tournament/{cup.id}/projector")

    def fits_and_shows_everybody():
        for width, height in ((1920, 1080), (1280, 720)):
            room.page.set_viewport_size({"width": width, "height": height})
            eventually(lambda: not room.page.evaluate(_SPILT))
            assert set(names_shown(room)) == titles

    expect(room.page.get_by_role("img", name="The link as a QR code")).to_be_in_viewport(ratio=1)
    fits_and_shows_everybody()
    room.press("Stay on this view")
    finish(cup.begin()[0])
    expect(room.page.locator(".slide")).to_contain_text("1–0")
    caption = room.page.locator("footer b")
    for view in views:
        expect(caption).to_have_text(view)
        fits_and_shows_everybody()
        room.press("The next view")
    if count == 6:
        room.check()
        room.press("Show the code for late entries")
        expect(room.page.locator(".qr")).to_be_in_viewport(ratio=1)
    room.press("Stay on this view")
    room.page.clock.fast_forward(SLIDE_MS)
    expect(caption).to_have_text(views[1])
