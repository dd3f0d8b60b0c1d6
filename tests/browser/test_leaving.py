"""The end of a game and what follows: rematches, being out, and clearing the home screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP
from tests.servers import eventually


def offer(player, answer="yes"):
    return player.post("/offer", "/api/ui/games", answer=answer).raise_for_status()


def finished(server, game="spires", count=2):
    players = server.online(game, count, players=[{"name": "Ada"}])
    for player in players[1:]:
        player.post("/resign")
    return players


@pytest.mark.parametrize(
    ("game", "place"), [("spires", ""), ("rise", "replay/{}/review"), ("empire", "learn/spires")]
)
@pytest.mark.server_only
def test_an_offer_finds_you_anywhere_and_is_gone_once_accepted(screen, server, game, place):
    rival, player = finished(server, game)
    user = screen().sit(player).visit(place.format(player.id))
    offer(rival)
    user.sees("Ada offers a rematch")
    user.check()
    user.press("Accept")
    begun = rival.wait(lambda game: game["rematch"])["rematch"]
    expect(user.page).to_have_url(re.compile(begun["id"]))
    expect(user.page.locator(".notices")).to_be_empty()
    user.visit(f"game/{player.id}").sees("Go to the rematch")
    assert "offers" not in user.page.locator("body").inner_text()


@pytest.mark.server_only
def test_whoever_offered_is_told_of_a_refusal_and_fetched_back_by_an_acceptance(screen, server):
    player, rival = finished(server)
    user = screen().sit(player)
    user.press("Rematch")
    user.sees("Waiting for Tide to accept")
    offer(rival, "no")
    user.sees("Tide declined the rematch")
    user.press("Rematch")
    user.sees("Waiting for Tide to accept")
    user.visit()
    offer(rival)
    user.sees("Your rematch of Spires has begun")
    user.tap_on(user.page.locator(".notices").get_by_role("link", name="Play"))
    user.sees("Sides change: you now play Tide")


@pytest.mark.server_only
def test_a_rematch_that_a_program_began_can_be_declined(screen, server):
    program, player = finished(server)
    user = screen().sit(player).visit()
    new = program.post("/rematch").json()["id"]
    user.press("Decline")
    expect(user.page.locator(".notices")).to_be_empty()
    assert server.table(new).setup.cancelled


@pytest.mark.server_only
def test_a_table_of_three_starts_without_one_who_has_left(screen, server):
    player, friend, _ = finished(server, "empire", 3)
    user = screen().sit(player)
    offer(friend)
    user.press("Accept")
    user.sees("Waiting for Moss to accept")
    user.press("Start without them")
    expect(user.page.locator(".plate")).to_have_count(2)


def test_playing_again_announces_the_change_of_sides_and_scores_people(screen, server):
    player = server.create(seats=["human", "easy"], options={"talents": "mason,-"})
    player.post("/resign")
    user = screen().sit(player)
    user.press("Play again")
    user.sees("Sides change: you now play Tide, and move second")
    expect(user.page.locator(".plate.tide")).to_contain_text("Mason")
    expect(user.page.locator(".bar .series li")).to_have_text(["Easy1", "You0"])
    user.press("Menu", "Resign", "Resign")
    for score in (".score li", ".series li"):
        expect(user.page.locator(score)).to_have_text(["Easy2", "You0"])


def test_one_who_is_out_is_told_and_can_skip_to_the_end(screen, server):
    player = server.create("empire", ["human", "easy", "easy"])
    user = screen().sit(player)
    # Until the page has shown it, the others' game does not reach its end.
    user.page.evaluate("localStorage['clifftop.1.preferences'] = '{}'")
    user.press("Menu", "Resign", "Resign")
    user.sees("You are out")
    user.press("Skip to the end")
    user.page.locator("dialog.ending").wait_for()


@pytest.mark.server_only
def test_one_who_is_out_online_cannot_resign_and_waits_for_nobody(screen, server):
    player = server.online("empire", 3)[1]
    player.post("/resign")
    user = screen().sit(player)
    user.sees("You are out. Tide resigned.")
    user.check()
    assert user.page.get_by_role("button", name="Skip to the end").count() == 0
    user.press("Menu")
    user.sees("Game info")
    assert user.page.get_by_role("button", name="Resign").count() == 0
    user.press("Close", "Leave")
    expect(user.page.locator(".game-rows .tag")).to_have_text("You are out")


@pytest.mark.server_only
def test_people_who_share_a_device_say_who_resigns_and_the_ending_says_so(screen, server):
    host = server.create("empire", ["human", "human", "friend"])
    friend, user = host.invited(), screen().sit(host)
    user.press("Menu", "Resign")
    user.choose("Tide")
    user.press("Resign")
    assert host.wait(lambda game: game["log"])["log"][0]["move"] == "forfeit 1 resigned"
    friend.post("/resign")
    expect(user.page.locator("dialog.ending")).to_contain_text("Moss resigned.")


@pytest.mark.server_only
def test_any_game_can_be_removed_and_nobody_is_left_waiting(screen, server):
    invite, local = server.create("empire", ["human", "friend"]), server.create("rise")
    running, rival = server.online()
    running.play("b2", "b4")
    rival.play("d2", "d4")
    user = screen(DESKTOP).sit(invite).sit(local).sit(running).visit()
    removals = [("Empire", "Cancel the game"), ("Rise", "Remove"), ("Spires", "Resign and remove")]
    for left, (title, answer) in zip((2, 1, 0), removals, strict=True):
        user.tap_on(user.page.get_by_role("button", name=f"Remove {title}"))
        user.page.locator("dialog[open]").wait_for()
        user.press(answer)
        expect(user.page.locator(".game-rows li")).to_have_count(left)
    assert (invite.game()["result"]["reason"], rival.game()["result"]["winner"]) == ("cancelled", 1)
    user.visit(f"game/{local.id}").sees("Ember’s turn")
    expect(user.visit().page.locator(".game-rows li")).to_have_count(1)


@pytest.mark.server_only
def test_the_waiting_room_cancels_its_invite_and_tells_whoever_waits(screen, server):
    host = server.create("empire", ["human", "friend", "friend"])
    guest, user = screen().sit(host.invited()), screen().sit(host)
    user.press("Cancel the game")
    user.page.locator("dialog[open]").wait_for()
    user.press("Cancel the game")
    guest.sees("This game was cancelled")
    eventually(lambda: user.page.get_by_text("Three games of towers").count())
    assert user.page.locator(".game-rows li").count() == 0
