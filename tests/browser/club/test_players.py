"""Signing up, staying signed in, and what a player sees of themselves."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.club.members import sign_up, signed_in
from tests.browser.screens import DESKTOP
from tests.server.club.members import Member, let_all_move, members, seated, sign_in
from tests.servers import eventually

pytestmark = pytest.mark.server_only

AS_AN_APP = """{
  const real = matchMedia;
  matchMedia = (query) => real(query === "(display-mode: standalone)" ? "all" : query);
}"""


def kept_player(user):
    return json.loads(user.page.evaluate("localStorage['clifftop.1.player'] ?? 'null'"))


def member_at(user):
    kept = kept_player(user)
    return Member(user.server, kept["id"], kept["token"], kept["name"], kept["name"])


def storage(user):
    return user.page.evaluate("JSON.stringify(localStorage)")


def rows(user):
    return user.page.locator(".game-rows li")


def manifest(user):
    return user.page.context.new_cdp_session(user.page).send("Page.getAppManifest")["manifest"]


def downloaded(user, button):
    with user.page.expect_download() as download:
        user.press(button)
    return download.value.path().read_text("utf-8")


def test_a_guests_games_become_a_players_and_outlast_the_browsers_storage(screen, server):
    local, waiting = server.create("empire"), server.create(seats=["human", "friend"])
    user = screen().sit(local).sit(waiting).visit()
    assert user.page.locator(".game-rows a *").evaluate_all(
        "all => all.every(part => part.scrollWidth <= part.clientWidth + 1)"
    )
    as_a_guest = manifest(user)
    user.check()
    user.press("Keep them")
    user.press("Continue")
    user.sees("The name cannot be empty.")
    user.check()
    user.page.keyboard.type("<b>Dee</b>\n")
    code = user.page.get_by_role("textbox", name="Your recovery code").input_value()
    assert code in downloaded(user, "Save")
    user.press("Done")
    expect(user.page.get_by_role("link", name="<b>Dee</b>’s profile")).to_be_visible()
    assert {game["id"] for game in member_at(user).games()} == {local.id, waiting.id}
    # The invite follows from the token, so only a game that waits for a friend keeps it.
    assert (local.token in storage(user), waiting.token in storage(user)) == (False, True)
    assert code not in storage(user)

    # A home-screen app has a storage and cookies of its own, and starts from the manifest's link.
    start = eventually(lambda: re.search(r"#/(app/.+)", manifest(user)["startUrl"]))[1]
    assert manifest(user)["id"] == as_a_guest["id"]
    stranger = screen().visit(start)
    stranger.sees("Sign in as <b>Dee</b>?")
    stranger.press("Not now")
    app = screen()
    app.page.add_init_script(AS_AN_APP)
    for _ in range(2):
        expect(rows(app.visit(start))).to_have_count(2)
    app.page.evaluate("localStorage.clear()")
    app.page.context.clear_cookies()
    app.page.reload()
    app.visit(start).sees("New here?")
    assert (kept_player(stranger), kept_player(app)) == (None, None)

    dee = member_at(user)
    user.page.evaluate("localStorage.clear()")
    user.page.goto("about:blank")
    user.visit(f"game/{local.id}").page.locator("[data-playable], .curtain").first.wait_for()
    assert member_at(user) == dee

    with user.page.expect_event("requestfailed"):
        user.page.route("**/session", lambda route: route.abort())
        user.page.reload()
    expect(rows(user.visit())).to_have_count(2)
    assert member_at(user) == dee


def test_a_player_adds_and_removes_devices_and_at_last_themselves(screen, server):
    desk = screen(DESKTOP, color_scheme="dark").visit("account")
    old_code = sign_up(desk, "Ann")
    ann, (bo,) = member_at(desk), members(server, "Bodil")
    seated([ann, bo], "rise")
    desk.press("Add a device")
    link = desk.page.get_by_role("textbox", name="Private link").input_value().partition("#/")[2]
    expect(desk.page.get_by_role("img", name="The link as a QR code")).to_be_visible()

    bos = bo.post("/api/games", game="spires", seats=["human", "human"]).json()
    phone = signed_in(screen(), bo).visit(f"seat/{bos['id']}/{bos['token']}")
    assert phone.game_id == bos["id"]
    phone.visit(link).sees("This signs Bodil out here.")
    phone.check()
    phone.press("Sign in")
    expect(rows(phone)).to_have_text([re.compile("Rise against Bodil")])
    assert not re.search(f"{bo.token}|{bos['token']}", storage(phone))
    assert bo.get("/api/players/{me}/devices").status_code == 403
    phone.visit(link).sees(
        "That code or link is wrong, already used or too old. Check it, or make a new one."
    )

    desk.press("Close")
    desk.tap_on(desk.page.get_by_role("button", name=re.compile("^Remove .")))
    desk.press("Remove")
    phone.sees("This device was taken off Ann’s list of devices.")
    assert kept_player(phone) is None
    desk.check()

    desk.press("Make a new recovery code")
    desk.press("Make a new code")
    code = desk.page.get_by_role("textbox", name="Your recovery code").input_value()
    desk.press("Done")
    phone.press("Sign in again")
    phone.page.locator(".entry").wait_for()
    phone.press("I already have a name here")
    for typed, answer in ((old_code, "That code or link is wrong"), (code.lower(), "Your devices")):
        phone.page.get_by_role("textbox", name="Recovery code").fill(typed)
        phone.press("Sign in")
        phone.sees(answer)

    export = json.loads(downloaded(desk, "Export your data"))
    assert (export["name"], len(export["devices"]), len(export["games"])) == ("Ann", 2, 1)
    desk.press("Delete your account")
    desk.press("Delete for good")
    desk.sees("Ann has been deleted.")
    phone.sees("has been deleted. You can still play as a guest.")
    assert sign_in(server, code).status_code == 403


def test_signing_out_leaves_nothing_of_the_player_and_a_guest_may_stay_one(screen, server):
    user = screen().sit(server.create(seats=["human", "friend"])).visit()
    user.press("No, thanks")
    user.page.reload()
    expect(rows(user)).to_have_count(1)
    expect(user.page.locator(".keeping")).to_have_count(0)
    user.press("Settings", "Choose a name, or sign in")
    sign_up(user, "Eve")
    user.press("Sign out")
    user.sees("This is your only device")
    user.check()
    user.press("Sign out")
    user.sees("You are signed out.")
    user.check()
    assert not re.search(r'token\\":\\"', storage(user))
    assert user.page.context.cookies() == []
    with user.page.expect_response("**/session") as answer:
        user.page.reload()
    assert answer.value.json() == {"player": None}


def test_a_profile_shows_ratings_rivals_and_every_game_and_leads_to_a_challenge(screen, server):
    fay, gus = members(server, "Fay", "Gus")
    for number in range(21):
        seats = let_all_move(seated([fay, gus], "rise" if number > 1 else "spires", rated=True))
        seats[number % 3 > 0].post("/resign").raise_for_status()
    user = screen().visit(f"player/{fay.id}")
    ratings = fay.ratings()
    expect(user.page.locator(".game-rating > a")).to_have_text(
        [
            f"Spires2 gamesProvisional{ratings['spires']['rating']}",
            f"Rise19 games{ratings['rise']['rating']}",
        ]
    )
    plot = user.page.get_by_role("img", name=re.compile(f"Rise.* to {ratings['rise']['rating']}"))
    assert plot.locator(".course").get_attribute("d").count("L") >= 18
    expect(user.page.locator(".head-to-head td")).to_have_text(["14", "0", "7"])
    user.check()
    user.press("Show earlier games")
    outcomes = ["Won" if number % 3 else "Lost" for number in range(21)]
    expect(user.page.locator(".player-rows .tag")).to_have_text(outcomes[::-1])
    expect(user.page.get_by_role("button", name="Show earlier games")).to_be_hidden()

    user.press("Challenge")
    sign_up(user, "Hal")
    user.sees("Challenge Fay")
    game = gus.create(challenge=member_at(user).id)
    expect(rows(user.visit())).to_have_text([re.compile("Spires against Gus.*Challenge")])
    expect(rows(user).get_by_role("link")).to_have_attribute("href", f"#/join/{game.id}")
