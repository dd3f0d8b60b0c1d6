"""The club at the board: listed and rated games, challenges, phrases, draws and slow clocks."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.core.messages import ENGLISH
from clifftop.table.talk import PHRASES
from tests.browser.club.members import sign_up, signed_in
from tests.browser.screens import DESKTOP
from tests.server.club.members import let_all_move, members, seated
from tests.servers import eventually

pytestmark = pytest.mark.server_only

_WATCH_THE_BOARD = """() => {
  const board = document.querySelector(".board"), spot = board.querySelector("[data-target]");
  window.touchable = [];
  new MutationObserver(() => touchable.push(getComputedStyle(spot).pointerEvents))
    .observe(board, { attributes: true });
}"""


def place_builders(*seats):
    for square in ("b2", "d4", "b4", "d2"):
        next(seat for seat in seats if seat.moves()).play(square)


def test_a_rated_slow_game_goes_from_the_lobby_to_a_change_of_rating(screen, server):
    ada, bo = members(server, "Ada", "Bo")
    host = signed_in(screen(), ada).visit()
    host.press("Play Spires")
    host.choose("Online", "In the lobby", "Days", "7")
    expect(host.page.get_by_role("textbox")).to_have_count(0)
    host.page.get_by_role("checkbox", name="Rated game").check()
    expect(host.page.get_by_role("radio", name="Draw lots")).to_be_checked()
    host.choose("Ember")
    host.check()
    assert host.page.locator(".sheet-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    host.press("List the game")
    host.sees("Anybody can join it from the lobby")
    host.check()
    game_id = host.game_id
    host.visit().sees("Spires in the lobby")
    host.visit(f"game/{game_id}")
    listed = next(game for game in bo.read("/api/lobby")["games"] if game["id"] == game_id)
    assert (listed["rated"], listed["clock"]) == (True, {"days": 7})

    late, guest = signed_in(screen(DESKTOP), bo), screen()
    for user in (late, guest):
        user.visit(f"join/{game_id}").sees("This game is rated")
    guest.sees(f"{ada.title} wants to play Spires")
    guest.check()
    guest.press("Take the seat")
    sign_up(guest, "Cy")
    expect(guest.page.locator(".plate .clock")).to_have_text(["7 days"] * 2)
    late.press("Take the seat")
    late.sees("Somebody else got there first")
    late.press("Watch")
    expect(late.prompt).to_contain_text("You are watching")
    expect(late.page.locator(".game-marks")).to_have_text("Rated · 1 spectator")
    late.check()

    for square, user in zip(("b2", "d4", "b4", "d2"), (host, host, guest, guest), strict=True):
        user.play(square)
    expect(host.prompt).to_contain_text("Your turn")
    expect(host.page.locator(".clock.low")).to_have_count(0)
    guest.press("Menu", "Resign")
    guest.page.get_by_role("dialog", name="Resign?").wait_for()
    guest.press("Resign")
    rating = eventually(ada.ratings)["spires"]["rating"]
    ending = host.page.locator("dialog.ending")
    expect(ending).to_contain_text(f"Your rating is now {rating} (+{rating - 1500}).")
    expect(ending.get_by_role("link", name="Ada")).to_have_attribute("href", f"#/player/{ada.id}")
    host.check()


def test_phrases_and_draw_offers_spoil_neither_a_half_made_move_nor_a_kept_one(screen, server):
    player, rival = server.online(players=[{"name": "Ada"}])
    place_builders(player, rival)
    user = screen().sit(player)
    user.press("Say something")
    assert set(user.page.locator(".phrases button").all_inner_texts()) == {
        ENGLISH.read(text) for text in PHRASES.values()
    }
    user.check()
    user.press("Good luck!")
    assert rival.wait(lambda game: game["said"])["said"][0]["phrase"] == "luck"

    user.tap("b2")
    rival.post("/say", phrase="thanks")
    announced = user.page.locator("#announcer")
    expect(announced).to_contain_text("Tide says: Thank you.")
    user.page.evaluate(_WATCH_THE_BOARD)
    rival.post("/draw")
    user.sees("Tide offers a draw.")
    # The offer moves the board, so a finger that was on its way would land on another square.
    assert user.page.evaluate("touchable")[0] == "none"
    user.check()
    user.tap("a1", "a2")
    player.wait(lambda game: len(game["log"]) == 5)
    expect(user.page.locator(".shelf")).to_be_empty()

    user.press("Say something")
    user.page.get_by_role("checkbox", name="Show what other players say").uncheck()
    user.press("Close")
    rival.post("/say", phrase="oops")
    rival.play(rival.moves()[0])
    user.wait_until_shown()
    expect(announced).not_to_contain_text("Oops")

    user.page.route("**/moves?*", lambda route: route.abort())
    user.make(user.table.state, move := player.moves()[0])
    user.sees("Your move is not lost")
    address = user.page.url
    user.page.goto("about:blank")
    user.page.unroute("**/moves?*")
    rival.post("/say", phrase="later")
    user.page.goto(address)
    assert player.wait(lambda game: len(game["log"]) == 7)["log"][-1]["move"] == move

    user.wait_until_shown()
    user.press("Menu", "Offer a draw")
    user.sees("You offer a draw.")
    rival.post("/draw", agree=False)
    expect(announced).to_contain_text("No draw, thank you.")
    rival.post("/draw")
    user.press("Accept")
    user.page.get_by_role("dialog", name="Agree to a draw?").wait_for()
    user.press("Agree")
    expect(user.prompt).to_contain_text("A draw. The players agreed to it.")
    assert rival.game()["result"] == {"winner": None, "reason": "agreed"}


def test_a_draw_at_a_table_of_four_waits_for_each_who_is_still_in(screen, server):
    players = members(server, "Kay", "Lev", "Mo", "Nan")
    seats = let_all_move(seated(players, "empire", rated=True))
    user = signed_in(screen(), players[0]).visit(f"game/{seats[0].id}")
    seats[3].post("/resign")
    user.press("Menu", "Offer a draw")
    user.sees("You offer a draw. Lev and Mo have yet to answer.")
    seats[1].post("/draw")
    user.sees("Mo has yet to answer.")
    user.check()
    seats[2].post("/draw")
    expect(user.prompt).to_contain_text("A draw. The players agreed to it. Your rating is now")
    expect(user.page.locator(".plate.to-move")).to_have_count(0)


def test_a_challenge_is_declined_or_accepted_and_opens_on_any_device(screen, server):
    ida, ugo = members(server, "Ida", "Ugo")
    host, rival = signed_in(screen(), ida), signed_in(screen(), ugo).visit("learn/rise")
    notices = rival.page.locator(".notices")

    def challenge():
        host.press("Send the challenge")
        host.sees("You have challenged Ugo to Rise")
        expect(notices).to_contain_text("Ida challenges you to Rise.")
        expect(rival.page).to_have_title(re.compile(r"^\(1\) "))
        rival.press("Answer")
        expect(rival.page.locator("h1")).to_have_text("Ida challenges you to Rise")
        expect(notices).to_be_empty()

    host.visit().press("Play Rise")
    host.choose("Online", "By name")
    host.press("Send the challenge")
    host.sees("Type a name, and tap the player in the list.")
    host.page.keyboard.type("id")
    host.sees("No other player’s name begins like that.")
    host.page.get_by_role("textbox", name="Whom do you challenge?").fill("ug")
    host.sees("1 player found.")
    host.check()
    host.press("Ugo")
    challenge()
    rival.check()
    rival.press("Decline")
    host.sees("The challenge was not accepted")
    host.visit().sees("Rise against Ugo")
    host.visit(f"player/{ugo.id}").press("Challenge", "Rise")
    host.page.get_by_role("dialog", name="Challenge Ugo to Rise").wait_for()
    challenge()
    rival.press("Accept")
    expect(host.prompt).to_contain_text("Your turn")

    # This device holds no seat's token, and its player's must not stand in for one.
    game = ida.create()
    elsewhere = ida.on_another_device()
    user = signed_in(screen(), elsewhere).visit(f"game/{game.id}")
    user.sees("Its invite link is on the device where you set it up")
    ugo.join(game)
    user.play("c3")
    user.press("Menu", "Move to another device")
    user.sees("Your games open on each of your devices")
    assert elsewhere.token not in user.page.content()

    ugo.seat(game.id).post("/resign")
    user.visit(f"replay/{game.id}/1").press("Play from here")
    user.choose("Easy")
    user.press("Start")
    assert user.game_id in [each["id"] for each in ida.games()]
