"""Empire's cards: whose they are, and who may see them."""

from playwright.sync_api import expect

from tests.empire.positions import arranged
from tests.kit import record_of

TOWERS = "0,0a:0:1 -1,0a:0:1 1,0a:1:2 0,-2a:1:1"


def shared(server, *pieces, **fields):
    state = arranged(TOWERS, *pieces, **fields)
    return server.load(record_of("empire", [], position=state, layout="fields"))


def test_a_victim_is_passed_the_device_and_plays_the_ward_by_tapping_it(screen, server):
    player = shared(server, "r.topple", "b.ward y.scaffold", piles="y.topple")
    player.play("play red topple 1,0a")
    user = screen().sit(player)
    user.sees("Pass to Tide")
    expect(user.page.locator(".dock button")).to_have_count(0)
    user.press("Show my cards")
    expect(user.page.locator(".tray > .held")).to_have_count(2)
    expect(user.page.get_by_role("group", name="Ember plays").locator(".card.red")).to_be_visible()
    user.check()
    user.tap("blue ward")
    player.wait(lambda game: "ward" in [entry["move"] for entry in game["log"]])


def test_an_attack_keeps_its_colour_when_its_like_tops_another_pile(screen, server):
    player = shared(server, "y.topple", "b.ward", piles="r.topple")
    player.play("play yellow topple 1,0a")
    expect(screen().sit(player).page.locator(".aimed .card.yellow")).to_be_visible()


def test_an_instant_lies_apart_from_the_hand(screen, server):
    player = shared(server, "b.ward", top="y.tremor", phase="action")
    player.play("draw yellow")
    user = screen().sit(player)
    user.press("Show my cards")
    expect(user.page.locator(".tray > .held")).to_contain_text(["Ward"])
    expect(user.page.get_by_role("group", name="Ember drew")).to_contain_text("Tremor")


def test_playing_on_waits_for_the_end_where_hands_are_hidden(screen, server):
    player = shared(server, "r.topple", "b.ward")
    user = screen().sit(player)
    user.press("Menu", "Step through", "Play from here")
    user.sees("waits until the game is over")
    assert user.page.locator("dialog").count() == 0
