"""The languages that come with Clifftop, on the narrowest phone. Nothing may overflow."""

from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from clifftop.api.languages import reader_in
from clifftop.games import GAMES
from clifftop.games.empire.rules import RULESETS
from tests.browser.club.members import signed_in
from tests.browser.foreign import ForeignScreen
from tests.browser.screens import NARROW
from tests.empire.positions import arranged
from tests.kit import random_game, record_of
from tests.languages import SHIPPED
from tests.server.club.cups import finish, opened

pytestmark = pytest.mark.server_only
_OVERFLOWING = Path(__file__).with_name("overflowing.js").read_text("utf-8")


class Tourist(ForeignScreen):
    """Notes what overflows on each screen and sheet."""

    def __init__(self, browser, server, language):
        super().__init__(browser, server, NARROW, language, reader_in(language))
        self.faults = {}

    def inspect(self, ready="h1"):
        self.page.locator(ready).first.wait_for(state="attached")
        for fault in self.page.evaluate(_OVERFLOWING):
            self.faults.setdefault(fault, self.page.url)
        return self

    def opens(self, *names):
        super().opens(*names)
        self.inspect()

    def inspect_each_choice(self):
        for radio in self.page.locator("dialog[open] [type=radio]").element_handles():
            if radio.evaluate("(r) => r.checkVisibility() && !r.checked && (r.click(), true)"):
                self.inspect()


@pytest.fixture(params=SHIPPED)
def tourist(request, browser, server):
    user = Tourist(browser, server, request.param)
    yield user
    user.page.context.close()
    assert not user.faults, "\n".join(f"{fault} at {url}" for fault, url in user.faults.items())
    assert user.errors == []


def home(user):
    user.visit().inspect(".game-card")
    for sheet in ("Settings", "Play a friend online", "Study board", "Open a record"):
        user.looks_at(sheet)
    user.visit("nowhere").inspect()
    user.visit("puzzle/rise/hard").inspect("[data-playable]").looks_at("All puzzles")


def a_game(user, server, game):
    moves = random_game(game, 1, 14, "easy")[1]
    user.sit(server.load(record_of(game, moves, seed=1))).inspect(".plates > *")
    for item in ("Game info", "How to play"):
        user.looks_at("Menu", item)
    user.opens("Menu", "New game")
    user.inspect_each_choice()
    user.press("Close")
    user.opens("Menu")
    user.opens("Resign")
    user.sit(ended := server.load(record_of(game, random_game(game, 1, level="easy")[1], seed=1)))
    user.inspect(".actions a")
    user.page.route("**/review", lambda route: None)
    user.visit(f"replay/{ended.id}/3").inspect(".plates > *").looks_at("Menu")
    user.visit(f"learn/{game}/3").inspect("[data-playable]").looks_at("All lessons")


def talents_and_cards(user, server):
    user.sit(server.create(options={"talents": "draft", "rules": 2})).inspect(".draft")
    user.opens("Menu", "How to play")
    user.opens("All talents")
    user.page.goto("about:blank")
    cards = list({card.kind: card for card in RULESETS[1].cards}.values())
    for start in range(0, len(cards), 5):
        hand = " ".join(f"{card.colour[0]}.{card.kind}" for card in cards[start : start + 5])
        state = arranged("0,0a:0:1 1,0a:1:2 0,1a:2:1 1,-1a:3:1", hand, players=4, tiles=())
        user.sit(server.load(record_of("empire", [], position=state, players=4)))
        user.press("Show my cards")
        user.inspect(".held")


def online(user, server):
    host = server.create("empire", ["human", "friend", "friend"], clock={"minutes": 5})
    user.visit(f"join/{host.id}/{host.invite}").inspect("form, .lone button")
    user.sit(host).inspect(".lone")
    own, rival = server.online("spires", clock={"minutes": 3})
    user.sit(own).inspect(".clock").looks_at("Say something")
    rival.post("/resign")
    user.inspect("dialog.ending")


def the_club(user, server):
    cup = opened(server, ["Ada", "Bo"])
    cup.enter(cup.organiser)
    signed_in(user, cup.organiser).page.goto("about:blank")
    user.visit(f"tournament/{cup.id}").inspect()
    for seats in cup.begin():
        finish(seats, None)
    for view in ("standings", "pairings", "crosstable"):
        user.visit(f"tournament/{cup.id}/{view}").inspect()
    for address in ("club", "leaderboard", f"player/{cup.organiser.id}", "account", "tournaments"):
        user.visit(address).inspect()
    user.opens("Create a tournament")
    user.inspect_each_choice()


def test_every_screen_fits(tourist, server):
    home(tourist)
    for game in GAMES:
        a_game(tourist, server, game)
    talents_and_cards(tourist, server)
    online(tourist, server)
    the_club(tourist, server)


def test_what_overflows_is_noticed(screen):
    user = screen(NARROW).visit()
    user.page.locator("h1").evaluate(
        """(title) => {
          const add = (text, style) => {
            const box = title.appendChild(document.createElement("p"));
            box.textContent = text;
            box.style.cssText = `width: 40px; font-size: 16px; ${style}`;
          };
          add("Spilling", "overflow-wrap: normal");
          add("Snapped", "overflow-wrap: anywhere");
          add("a b c d e f g h", "height: 20px; overflow: hidden");
        }"""
    )
    assert user.page.evaluate(_OVERFLOWING) == [
        "does not fit: Spilling",
        "broken: Snapped",
        "does not fit: a b c d e f g h",
    ]


def test_settings_changes_the_language_and_two_at_one_table_each_read_their_own(screen, server):
    asked, (host, friend) = [], server.online(players=[{"name": "Ada"}])
    german, french = screen(locale="de-CH").sit(host), screen(locale="en-US")
    french.page.on("request", lambda request: asked.append(request.url))
    french.visit().press("Settings")
    assert not [url for url in asked if "api/ui/messages" in url]
    french.page.get_by_role("combobox", name="Language").select_option(label="Français")
    expect(french.page.locator("html")).to_have_attribute("lang", "fr")
    french.sit(friend)
    host.play("b2")
    for user, language in ((german, "de"), (french, "fr")):
        line = replace(host, language=language).game()["log"][-1]["text"]
        assert line != host.game()["log"][-1]["text"]
        expect(user.page.locator(".log")).to_contain_text(line)
