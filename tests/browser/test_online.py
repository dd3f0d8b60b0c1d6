"""Two or more real browsers."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.games import GAMES
from tests.browser.chromium import HOME_NETWORK
from tests.browser.screens import DESKTOP
from tests.servers import eventually

pytestmark = pytest.mark.server_only


def invite(host, title="Spires", *choices):
    host.press(f"Play {title}")
    host.choose("Online", *choices)
    host.page.get_by_label(re.compile("Your name|Player 1’s name")).fill("Ada")
    host.press("Get the invite link")
    return host.page.get_by_label("Invite link").input_value()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_friend_joins_by_link_they_play_one_resigns_and_they_meet_again(screen, game):
    host, friend, watcher = screen(DESKTOP).visit(), screen(), screen()
    link = invite(host, game.title, "10\\+5", *["Draft"] * (game.name == "spires"))
    host.sees("works only on this computer")
    host.page.get_by_role("img", name="QR code").wait_for()
    host.check()
    for visitor in (watcher, friend):
        visitor.page.goto(link)
        visitor.sees(f"Ada invites you to {game.title}")
    assert host.table.status == "waiting"
    friend.check()
    friend.page.get_by_label("Your name").fill("<b>Bo</b>")
    friend.press("Take the seat")
    host.sees("<b>Bo</b>")
    watcher.press("Take the seat", "Watch")
    watcher.sees("You are watching")
    for _ in range(4):
        state = host.table.state
        mover = (host, friend)[state.to_move]
        expect(mover.page).to_have_title(re.compile("Your turn"))
        mover.wait_until_shown()
        mover.play(game.bot("easy", 1).choose(state))
    host.sees("Online")
    friend.check()
    friend.press("Menu")
    assert friend.page.get_by_role("button", name=re.compile("Undo|Hint")).count() == 0
    friend.press("Resign", "Resign")
    watcher.sees("Ada wins")
    host.page.locator("dialog.ending").wait_for()
    first = host.game_id
    host.press("Rematch")
    host.sees("Waiting for <b>Bo</b> to accept")
    friend.sees("Ada offers a rematch")
    friend.page.locator("dialog.ending").wait_for()
    friend.press("Accept")
    expect(host.page).not_to_have_url(re.compile(first))
    expect(friend.page).to_have_url(host.page.url)
    assert host.table.setup.names == ["<b>Bo</b>", "Ada"]


def test_the_host_who_opens_their_own_invite_keeps_their_seat_and_can_move_it(screen):
    host = screen().visit()
    link = invite(host)
    host.page.goto(link)
    host.sees("Invite a friend")
    friend = screen()
    friend.page.goto(link)
    friend.press("Take the seat")
    host.press("Menu", "Move to another device")
    laptop, urls = screen(DESKTOP), []
    laptop.page.on("request", lambda request: urls.append(request.url.partition("#")[0]))
    private = host.page.get_by_label("Private link").input_value()
    laptop.page.goto(private)
    laptop.play("c3")
    assert not [url for url in [*urls, laptop.page.url] if private.rpartition("/")[2] in url]


def test_over_plain_http_on_a_home_network_everything_works_and_so_does_copy(screen, server):
    url = f"http://{HOME_NETWORK}:{server.port}"
    host, friend = screen(DESKTOP, url=url).visit(), screen(url=url)
    assert not host.page.evaluate("isSecureContext")
    link = invite(host)
    host.press("Copy")
    host.sees("Copied.")
    assert link.startswith(url) and host.page.get_by_text("only on this computer").count() == 0
    friend.page.goto(link)
    friend.press("Take the seat")
    host.page.locator(".prompt").wait_for()
    host.play("c3")
    expect(friend.spot("c3")).to_have_attribute("aria-label", re.compile("Ada’s builder"))


def test_a_line_that_goes_silent_is_noticed_and_the_page_catches_up(screen, server):
    host, friend = server.online()
    user, line = screen(), {"open": True}

    def relay(socket):
        was_open = [True]

        def pass_on(message):
            # Like TCP, a connection that has lost a message delivers none after it.
            was_open[0] &= line["open"]
            if was_open[0]:
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    user.page.route_web_socket("**/live", relay)
    user.page.clock.install()
    user.sit(friend).sees("They are away")
    user.page.clock.pause_at(user.page.evaluate("Date.now()") / 1000 + 5)
    line["open"] = False
    host.play("b2", "b4")
    # On the page's own clock, which now moves no further.
    user.page.clock.run_for(10_000)
    user.sees("Connection lost")
    user.page.clock.resume()
    line["open"] = True
    expect(user.prompt).to_contain_text("Your turn")
    expect(user.page.locator(".banner")).to_be_hidden()
    assert user.page.locator(".builder").count() == 2


def test_a_move_made_while_the_server_is_down_survives_that_and_a_reload(screen, serve):
    server = serve()
    host, friend = server.online()
    user, rival = screen(server=server).sit(host), screen(server=server).sit(friend)
    server.kill()
    rival.sees("Connection lost")
    user.tap("c3")
    user.sees("Your move is not lost")
    game = user.page.url
    user.page.goto("about:blank")
    server.start()
    user.page.goto(game)
    expect(rival.spot("c3")).to_have_attribute("aria-label", re.compile("Ember’s builder"))


def test_the_home_screen_lists_first_the_games_that_wait_for_you(screen, server):
    user = screen().sit(server.online("rise")[0]).sit(server.online("spires")[1]).visit()
    expect(user.page.locator(".game-rows li")).to_have_text(
        [re.compile("Rise.*Your turn"), re.compile("Spires.*Their turn")]
    )
    expect(user.page).to_have_title(re.compile(r"\(1\) Your turn"))
    user.check()


def test_a_page_that_is_open_through_an_upgrade_reloads(screen, server):
    user = screen().sit(player := server.create())
    user.page.evaluate("window.old = true")
    # The answer waits for the tap to end, which a reload would cut short.
    held = []
    user.page.route("**/moves?*", lambda route: held.append(route))
    user.tap("c3")
    # Playwright runs a route's handler only while it is asked something.
    eventually(lambda: user.page.evaluate("window.old") and held)
    game = held[0].fetch().json()
    with user.page.expect_navigation():
        held[0].fulfill(json=game | {"ui": game["ui"] | {"build": "new"}})
    assert (user.page.evaluate("window.old"), len(player.game()["log"])) == (None, 1)
