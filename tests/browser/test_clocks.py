"""Timed games, on every screen and without the network."""

import pytest
from playwright.sync_api import expect

from clifftop.games import GAMES
from tests.servers import heard

pytestmark = pytest.mark.server_only

TIMED = {"clock": {"minutes": 30}}


def under_way(server, game):
    """The player whose clock runs, and the other."""
    players = server.online(game, **TIMED)
    while not players[0].game()["clock"]["running"]:
        mover = next(player for player in players if player.moves())
        mover.play(mover.moves()[-1])
    return players if players[0].moves() else players[::-1]


def finish_turn(player):
    while moves := player.moves():
        player.play("end" if "end" in moves else moves[0])


@pytest.mark.parametrize("game", GAMES)
def test_looking_back_keeps_the_clocks_your_presence_and_your_turn_in_view(screen, server, game):
    rival, player = under_way(server, game)
    seat, user = player.game()["you"][0], screen().sit(player)
    with rival.socket() as live:
        heard(live, lambda game: game["seats"][seat]["connected"])
        user.press("Menu", "Step through")
        user.sees("The game goes on")
        user.press("To the start")
        expect(user.page.locator(".plate .clock")).to_contain_text([":", ":"])
        finish_turn(rival)
        user.sees("It is your turn")
        assert heard(live, lambda game: game["to_move"] == seat)["seats"][seat]["connected"]
    user.check()
    user.press("To the end")
    moves = player.game()["log"][-1]["number"]
    expect(user.prompt).to_contain_text(f"{moves} of {moves}")
    user.tap_on(user.page.locator(".shelf").get_by_role("link", name="Back to the game"))
    expect(user.prompt).to_contain_text("Your turn")


def test_your_turn_is_told_over_a_sheet_and_on_any_other_screen(screen, server):
    rival, player = under_way(server, "spires")
    user = screen().sit(player)
    user.press("Menu", "How to play")
    user.page.get_by_role("dialog", name="How to play").wait_for()
    finish_turn(rival)
    expect(user.page.locator("dialog .toast")).to_have_text("It is your turn.")
    user.visit("learn/rise").sees("Your turn in Spires, and your time is running")
    user.check()
    user.tap_on(user.page.locator(".notices").get_by_role("link", name="Play"))
    expect(user.prompt).to_contain_text("Your turn")
    expect(user.page.locator(".notices")).to_be_empty()


def test_a_running_clock_is_told_before_any_offer_and_so_is_a_lost_network(screen, server):
    user, offerers = screen(), []
    for _ in range(3):
        host, friend = server.online()
        friend.post("/resign")
        user.sit(friend)
        offerers.append(host)
    rival, player = under_way(server, "rise")
    with user.page.expect_response(lambda answer: player.id in (answer.request.post_data or "")):
        user.sit(player).visit("learn/rise")
    for host in offerers:
        host.post("/offer", "/api/ui/games", answer="yes")
    user.sees("offers a rematch")
    user.page.context.set_offline(True)
    user.sees("No connection. Your time in Rise may be running")
    user.page.context.set_offline(False)
    finish_turn(rival)
    user.sees("Your turn in Rise, and your time is running")


def test_missed_moves_are_not_acted_out_while_your_clock_runs(screen, server):
    players = server.online("empire", 4, **TIMED)
    player, user = players[0], screen().sit(players[0])
    user.wait_until_shown()
    user.visit()
    while not (player.moves() and player.game()["clock"]["running"]):
        finish_turn(next(each for each in players if each.moves()))
    user.page.evaluate(
        """() => {
          window.shown = new Set();
          new MutationObserver(() => shown.add(document.querySelector(".prompt")?.textContent))
            .observe(document.body, { childList: true, subtree: true });
        }"""
    )
    user.visit(f"game/{player.id}").wait_until_shown()
    shown, log = user.page.evaluate("[...shown]"), player.game()["log"]
    assert {entry["text"] for entry in log}.intersection(shown) == {log[-1]["text"]}


def test_a_clock_runs_on_without_the_network_and_both_players_are_told_so(screen, server):
    player, other = under_way(server, "spires")
    rival = screen().sit(other)
    rival.sees("They are away, and their time is running")
    user = screen().sit(player)
    user.page.context.set_offline(True)
    user.sees("Your clock is still running")
    clock = user.page.locator(".plate.to-move .clock")
    for _ in range(2):
        expect(clock).not_to_have_text(clock.inner_text())


def test_a_seat_that_has_not_moved_is_counted_down_and_can_be_cancelled(screen, server):
    absent, player = server.online(**TIMED)
    user = screen().sit(player)
    expect(user.page.locator(".shelf")).to_contain_text("to move, or the game is cancelled")
    user.check()
    user.press("Menu", "Cancel the game")
    user.page.get_by_role("dialog", name="Cancel this game?").wait_for()
    user.press("Cancel the game")
    expect(user.prompt).to_contain_text("no result")
    assert absent.game()["result"]["reason"] == "cancelled"
