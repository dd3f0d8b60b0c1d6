"""Browsing, trying and choosing talents."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.games.spires.odds import FAIR, first_player_chance
from clifftop.games.spires.rules.talents import TALENTS, write_pair
from tests.browser.screens import DESKTOP
from tests.spires.positions import PAIRINGS


@pytest.fixture
def user(screen):
    """The new-game sheet would have an engine compiled, which nobody here plays."""
    user = screen()
    user.page.route("**/prepare", lambda route: route.fulfill(json={"ready": False}))
    return user


def row(user, name):
    return user.page.locator(f'[data-talent="{name}"]')


def pick(user, whose, name):
    user.tap_on(user.page.get_by_role("button", name=re.compile(f"^{whose} talent")))
    user.tap_on(row(user, name))


def test_the_gallery_is_searched_by_either_name_or_by_power(user):
    user.visit().press("Play Spires", "All talents")
    rows = user.page.locator(".talent-row:visible")
    expect(rows).to_have_count(len(TALENTS))
    glyphs = rows.locator("path").evaluate_all("all => all.map(one => one.getAttribute('d'))")
    assert len(set(glyphs)) == len(TALENTS)
    search = user.page.get_by_role("textbox", name="Search")
    for words in ("SCULP", "európa", "statue free"):
        search.fill(words)
        expect(rows).to_have_text([re.compile("Sculptor Classic name: Europa")])
    user.sees("1 talent found.")
    user.check()
    user.page.get_by_role("combobox", name="Family").select_option("once")
    user.sees("0 talents found.")
    search.fill("")
    expect(rows).to_have_count(8)


def test_a_talent_is_tried_from_a_game_and_then_played(user, server):
    player = server.create(options={"talents": "planner,-"})
    user.sit(player).press("Planner: show this talent")
    user.sees("Classic name: Prometheus")
    user.press("All talents")
    user.tap_on(row(user, "jailer"))
    user.check()
    user.press("Try it")
    expect(user.prompt).to_contain_text("The rival cannot step down.")
    expect(user.spot("b2")).to_have_attribute("aria-label", re.compile("the suggested move"))
    user.tap("a2", "b2", "c2")
    user.sees("see how the talent limits them")
    user.check()
    user.press("Start again")
    expect(user.spot("a2")).to_have_attribute("aria-label", re.compile("Ember’s builder"))
    back = user.page.get_by_role("link", name="Back to the game")
    expect(back).to_have_attribute("href", f"#/game/{player.id}")
    user.tap("a2", "b2", "c2")
    user.press("Play with this talent")
    user.choose("One device")
    user.press("Start")
    assert user.table.state.talents[0] == "jailer"


def test_the_manual_leads_to_the_gallery_and_a_wrong_trial_is_refused(screen):
    user = screen(DESKTOP, color_scheme="dark").visit()
    user.press("How to play")
    user.page.locator("dialog.manual").wait_for()
    user.press("All talents")
    user.page.get_by_role("combobox", name="Family").select_option("winning")
    user.check()
    user.visit("try/spires/nobody").sees("There is nothing of that name to try.")


def test_a_banned_rival_is_shown_with_its_reason_and_cannot_be_chosen(user):
    user.visit().press("Play Spires")
    user.choose("One device", "Choose")
    pick(user, "Ember’s", "banker")
    user.tap_on(user.page.get_by_role("button", name=re.compile("^Tide’s talent")))
    user.page.get_by_role("combobox", name="Family").select_option("keeping")
    expect(row(user, "banker")).to_contain_text("Two of them could keep a game going for ever.")
    row(user, "banker").tap(force=True)
    user.check()
    user.press("About the Notary", "Choose it")
    user.press("Start")
    assert user.table.state.talents == ("banker", "notary")
    assert user.table.setup.options["rules"] == 2


def test_a_pair_stays_with_its_players_when_lots_are_drawn(user):
    user.page.add_init_script("Math.random = () => 0")
    user.visit().press("Play Spires")
    user.choose("Draw lots", "Choose")
    pick(user, "Your rival’s", "-")
    user.press("Start")
    table = user.table
    assert (table.setup.seats[1].kind, table.state.talents) == ("human", (None, "mason"))
    user.press("Menu", "New game")
    expect(user.page.get_by_role("button", name="Your talent Mason")).to_be_visible()


@pytest.mark.server_only
def test_a_friend_is_told_whom_a_pair_favours_before_taking_the_seat(user, server):
    pair = min(PAIRINGS, key=lambda pair: first_player_chance(*pair))
    options = {"talents": write_pair(pair), "rules": 2}
    host = server.create(seats=["human", "friend"], options=options)
    user.visit(f"join/{host.id}/{host.invite}").sees("The pair favours Tide")
    user.sees(f"{TALENTS[pair[1]].title} for Tide")


@pytest.mark.parametrize(
    ("button", "verdict", "favours_ember"),
    [("Favour me", "you:", False), ("Favour my rival", "your rival", True)],
)
def test_one_tap_gives_a_handicap_and_says_whom_it_favours(user, button, verdict, favours_ember):
    user.visit().press("Play Spires")
    user.choose("Tide", "Choose")
    user.press(button)
    said = user.page.locator(".verdict").text_content()
    assert said.startswith(f"This pair favours {verdict}")
    user.check()
    user.press("Start")
    chance = first_player_chance(*user.table.state.talents)
    assert chance > FAIR[1] if favours_ember else chance < FAIR[0]
    assert abs(int(re.search(r"(\d+)%", said)[1]) - 100 * max(chance, 1 - chance)) <= 5
