"""Getting a seat and keeping it: invites, seat links, refused storage and restored backups."""

import re

import pytest
from playwright.sync_api import expect

from tests.kit import run

REFUSED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }"""


def invited(server, game="spires", count=2):
    host = server.create(game, ["human", *["friend"] * (count - 1)])
    return host, f"join/{host.id}/{host.invite}"


@pytest.mark.server_only
def test_another_seats_link_asks_first_and_neither_seat_is_lost(screen, server):
    ember, tide = server.online("empire")
    user, you = screen().sit(ember), ".plate:has-text('You')"
    user.sit(tide).sees("already plays Ember")
    user.check()
    user.press("Stay as Ember")
    expect(user.page.locator(you)).to_contain_text("Ember")
    user.sit(tide).press("Switch to Tide")
    expect(user.page.locator(you)).to_contain_text("Tide")
    user.press("Menu", "Switch seat")
    user.sees("already plays Tide")
    user.press("Switch to Ember")
    expect(user.page.locator(you)).to_contain_text("Ember")


@pytest.mark.server_only
def test_links_work_with_the_punctuation_that_a_chat_program_adds(screen, server):
    (host, link), user = invited(server), screen()
    for ending in (".", ")", ").", "!", "%E3%80%82", "%22,", "?fbclid=1", "&from=chat"):
        user.visit().visit(link + ending).sees("invites you to Spires")
    user.press("Take the seat")
    user.sees("Ember’s turn")
    screen().visit(f"seat/{host.id}/{host.token}.").sees("Your turn")
    screen().visit(f"game/{host.id})").sees("You are watching")


@pytest.mark.server_only
def test_an_invite_that_was_cut_short_says_so_before_anything_is_typed(screen, server):
    link, user = invited(server)[1], screen()
    for length in (len(link) - 1, len("join/") + 16, 12, 5, 2):
        user.visit().visit(link[:length]).sees("incomplete")
        assert user.page.get_by_label("Your name").count() == 0


@pytest.mark.server_only
def test_enter_confirms_a_composed_word_and_only_then_takes_the_seat(screen, server):
    (host, link), joins = invited(server), []
    user = screen().visit(link)
    user.page.on("request", lambda r: r.url.endswith("/join") and joins.append(r.post_data_json))
    name = user.page.get_by_label("Your name")
    name.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    name.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    name.fill("花子")
    name.press("Enter")
    assert host.wait(lambda game: game["status"] == "playing")["seats"][1]["name"] == "花子"
    user.sees("Ember’s turn")
    assert [join["name"] for join in joins] == ["花子"]


@pytest.mark.parametrize("storage", [REFUSED, FULL], ids=["refused", "full"])
@pytest.mark.server_only
def test_a_seat_outlasts_a_reload_where_nothing_can_be_stored(screen, server, storage):
    (host, link), user = invited(server), screen()
    user.page.add_init_script(storage)
    user.visit(link).press("Take the seat")
    user.sees("cannot remember your seat")
    host.play("b2", "b4")
    user.page.reload()
    expect(user.prompt).to_contain_text("Your turn")
    user.check()
    user.press("Get its link")
    expect(user.page.get_by_label("Private link")).to_have_value(re.compile(f"seat/{host.id}/."))
    user.press("Close", "Home")
    user.sees("Your games")
    user.page.reload()
    user.sees("Your games")


@pytest.mark.server_only
def test_a_colour_that_was_just_taken_and_a_lost_network_are_said_at_once(screen, server):
    host, link = invited(server, "empire", 4)
    user = screen().visit(link)
    user.choose("Plum")
    host.invited(colour="plum")
    user.press("Take the seat")
    user.sees("Plum was just taken, so you play Tide")
    user.sees("Waiting to play")
    user.page.context.set_offline(True)
    user.sees("Connection lost")


@pytest.mark.server_only
def test_only_real_days_can_be_birthdays_and_the_start_is_explained(screen, server):
    user = screen().visit(invited(server, "empire")[1])
    day, month = (user.page.get_by_label(f"birthday: {part}") for part in ("day", "month"))
    day.select_option("31")
    expect(month.locator(":disabled")).to_have_text(["Feb", "Apr", "Jun", "Sep", "Nov"])
    day.select_option("29")
    user.press("Take the seat")
    expect(month).to_be_focused()
    expect(month).to_have_js_property("validationMessage", "Choose the birthday’s month too.")
    month.select_option("Feb")
    expect(day.locator(":disabled")).to_have_text(["30", "31"])
    user.press("Take the seat")
    user.sees("Tide goes first. Towers are placed in reverse order")


@pytest.mark.server_only
def test_game_info_keeps_up_with_what_happens_behind_it(screen, server):
    player, rival = server.online()
    player.play("b2", "b4")
    rival.play("d2", "d4")
    player.play("b2-a1+a2")
    user = screen().sit(player)
    user.press("Menu")
    rival.play("d2-e1+e2")
    user.wait_until_shown()
    user.press("Game info")
    tiers = user.page.get_by_role("row", name="Level-1 tiers")
    expect(tiers).to_contain_text("20")
    player.play("a1-b1+c1")
    expect(tiers).to_contain_text("19")


@pytest.mark.server_only
def test_pages_go_back_with_a_restored_backup_and_say_so(screen, serve, tmp_path):
    server = serve()
    player, rival = server.online()
    player.play("b2", "b4")
    rival.play("d2", "d4")
    ended, invite = server.create("rise"), server.create("rise", ["human", "friend"])
    assert run("backup", tmp_path / "copy.db", "--db", server.db).returncode == 0
    ended.post("/resign")
    reviews = screen(server=server).sit(ended)
    reviews.press("Review")
    reviews.sees("Rise: review")
    guest = screen(server=server).sit(invite.invited())
    player.play("b2-a1+a2")
    rival.play("d2-e1+e2")
    stays, returns = screen(server=server).sit(player), screen(server=server).sit(rival)
    returns.wait_until_shown()
    returns.page.goto("about:blank")
    server.stop()
    server.db, server.file = f"sqlite:///{tmp_path / 'copy.db'}", tmp_path / "copy.db"
    server.start()
    for user in (stays, returns.visit(f"game/{player.id}")):
        user.sees("restored from a backup. This game went back to move 4")
    reviews.sees("restored from a backup")
    guest.sees("Open your invite again")
    expect(stays.spot("b2")).to_have_attribute("aria-label", re.compile("builder"))
    stays.play("b2-c3+c2")
    expect(returns.spot("c3")).to_have_attribute("aria-label", re.compile("builder"))
