"""The lobby and the leaderboard."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.server.club.ratings import SURE_AFTER
from tests.browser.club.members import sign_up, signed_in
from tests.browser.screens import DESKTOP
from tests.server.club.members import members, seated, won

pytestmark = pytest.mark.server_only

MARKUP = "<img src=x>"


def row_of(user, text):
    return user.page.get_by_role("listitem").filter(has_text=text)


def test_guests_meet_in_a_live_lobby_that_outlasts_a_restart(screen, serve):
    server = serve()
    host, rival = screen(server=server).visit("club"), screen(DESKTOP, server).visit("club")
    host.sees("Nobody is waiting just now.")
    host.sees("No game is being played.")
    host.check()
    host.press("List a game")
    host.page.get_by_role("dialog", name="List a game").wait_for()
    host.press("Rise")
    host.page.get_by_role("textbox", name="Your name").fill(MARKUP)
    host.choose("Days")
    host.press("List the game")
    game_id = host.game_id
    host.press("Wait in the lobby")
    expect(row_of(host, MARKUP).get_by_role("link")).to_have_text("Yours")
    expect(row_of(rival, MARKUP)).to_contain_text("Rise · 3 days a move")

    # News neither takes the focus nor moves a row, and the host's sheet stays open.
    join = row_of(rival, MARKUP).get_by_role("button", name="Join")
    join.focus()
    host.press("Challenge a player")
    server.stop()
    rival.sees("Connection lost")
    server.start()
    ada, bo, cy = members(server, "Ada", "Bo", "Cy")
    ada.create("empire", ["human", "friend", "friend", "easy"], listed=True)
    watched, _ = seated([bo, cy], listed=True)
    for user in (host, rival):
        expect(user.page.locator(".listing")).to_contain_text([MARKUP, "Ada", "Bo"])
    expect(row_of(rival, "Ada")).to_contain_text(re.compile("Easy computer.*2 seats free"))
    expect(rival.page.get_by_text("Connection lost")).to_have_count(0)
    expect(join).to_be_focused()
    expect(host.page.get_by_role("dialog")).to_be_visible()
    host.press("Close")
    host.check()

    rival.page.keyboard.press("Enter")
    assert rival.game_id == host.game_id == game_id
    expect(host.prompt).to_contain_text("Your turn")
    rival.visit("club").press("Watch")
    expect(rival.prompt).to_contain_text("You are watching")
    assert rival.game_id == watched.id


def test_a_rated_seat_takes_a_name_and_a_challenge_finds_its_player(screen, server):
    odile, quentin = members(server, "Odile", "Quentin")
    won([odile, quentin], rated=True)
    rating = odile.ratings()["spires"]["rating"]
    taken = odile.create(listed=True, rated=True, options={"talents": "dealt"})
    guest = screen().visit("club")
    row = row_of(guest, "Odile").filter(has_text="Join")
    expect(row).to_contain_text("You play Tide, and move second.")
    expect(row).to_contain_text(re.compile(rf"{rating}\?.*Talents dealt.*Rated"))

    # The seat goes while the guest is typing their name.
    guest.tap_on(row.get_by_role("button"))
    quentin.join(taken)
    expect(row).to_have_count(0)
    sign_up(guest, "Wanda")
    guest.sees("That seat is no longer free.")
    free = odile.create(listed=True, rated=True)
    guest.tap_on(row.get_by_role("button"))
    assert guest.game_id == free.id
    assert [seat["name"] for seat in free.game()["seats"]] == ["Odile", "Wanda"]

    guest.visit("club").press("Challenge a player")
    guest.page.get_by_role("dialog", name="Challenge a player").wait_for()
    guest.press("Rise")
    guest.page.get_by_role("dialog").locator("input[type=text]:visible").fill("Quent")
    guest.press(quentin.title)
    guest.press("Send the challenge")
    sent = guest.game_id
    assert [each["id"] for each in quentin.read("/api/ui/players/{me}/news")["challenges"]] == [
        sent
    ]


def test_the_leaderboard_ranks_the_sure_and_explains_the_unsure(screen, serve):
    server = serve()
    ada, bo, cy = members(server, "Ada", "Bo", MARKUP)
    for _ in range(SURE_AFTER):
        won([ada, bo], rated=True)
    won([cy, bo], rated=True)
    rating = {each.id: each.ratings()["spires"]["rating"] for each in (ada, bo, cy)}
    user = signed_in(screen(server=server, color_scheme="dark"), bo).visit("leaderboard")
    expect(user.page.locator(".leaders li")).to_contain_text(
        [
            f"1Ada{SURE_AFTER} games{rating[ada.id]}",
            f"2Bo{SURE_AFTER + 1} gamesYou{rating[bo.id]}",
            f"{MARKUP}1 game{rating[cy.id]}?",
        ]
    )
    user.sees(f"A rating is provisional until the player has finished {SURE_AFTER} rated games.")
    user.check()
    user.press("Empire")
    user.sees("Nobody is ranked yet.")
    user.press("Spires")
    user.tap_on(row_of(user, "Ada").get_by_role("link"))
    expect(user.page.locator(".profile-head h2")).to_have_text("Ada")
