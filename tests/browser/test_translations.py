"""The languages that come with Clifftop, on the narrowest phone. Nothing may overflow."""

import functools
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from clifftop.api.languages import reader_in
from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.games.empire.rules import RULESETS
from tests.browser.club.members import signed_in
from tests.browser.foreign import ForeignScreen
from tests.browser.screens import NARROW
from tests.browser.test_editors import ROW
from tests.browser.test_languages import ABOUT_TO_LOSE
from tests.empire.positions import arranged
from tests.kit import random_game, record_of
from tests.languages import SHIPPED
from tests.server.club.cups import finish, opened

pytestmark = pytest.mark.server_only
_OVERFLOWING = Path(__file__).with_name("overflowing.js").read_text("utf-8")
_game_of = functools.cache(functools.partial(random_game, level="easy"))
_CHOOSE_ANOTHER = """() => {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const radios = [...sheet.querySelectorAll("[type=radio]")].filter((r) => r.checkVisibility());
  const key = (radio) => radio.closest("label").textContent;
  sheet.tried ??= new Set();
  for (const radio of radios) if (radio.checked) sheet.tried.add(key(radio));
  const radio = radios.findLast((each) => !/^\\d/.test(key(each)) && !sheet.tried.has(key(each)));
  radio?.click();
  return Boolean(radio && sheet.tried.add(key(radio)));
}"""


class Tourist(ForeignScreen):
    """Notes what overflows on each screen and sheet."""

    def __init__(self, browser, server, language, device=NARROW):
        super().__init__(browser, server, device, language, reader_in(language))
        self.faults = {}

    def _go(self, fragment, landmark):
        self.page.evaluate("document.querySelector('.screen')?.classList.add('left')")
        self.page.goto(f"{self.url}/#/{fragment}")
        self.page.locator(".screen:not(.left)").locator(landmark).wait_for()
        return self

    def inspect(self, ready=None):
        if ready:
            self.page.locator(ready).first.wait_for(state="attached")
        for fault in self.page.evaluate(_OVERFLOWING):
            self.faults.setdefault(fault, self.page.url)
        return self

    def opens(self, *names):
        super().opens(*names)
        self.inspect()

    def tap(self, *targets):
        super().tap(*targets)
        self.inspect()

    def inspect_each_choice(self):
        """All but the numbers. The last first, as a choice changes only what is below it."""
        while self.page.evaluate(_CHOOSE_ANOTHER):
            self.inspect()


@pytest.fixture(params=SHIPPED)
def tourist(request, browser, server):
    user = Tourist(browser, server, request.param)
    yield user
    user.page.context.close()
    assert user.errors == []


def home(user):
    user.visit().inspect(".game-card")
    for sheet in ("Settings", "Play a friend online", "Study board", "Open a record"):
        user.looks_at(sheet)
    user.visit("nowhere").inspect()
    user.visit("puzzle/rise/hard").inspect("[data-playable]").looks_at("All puzzles")


def a_game(user, server, game):
    states, moves = _game_of(game, 1)
    user.sit(server.load(record_of(game, moves[:14], seed=1))).inspect(".plates > *")
    user.looks_at("Menu", "Game info")
    user.opens("Menu", "How to play")
    user.page.locator("details").evaluate_all("(all) => all.forEach((each) => each.open = true)")
    user.inspect().closes()
    user.opens("Menu", "New game")
    user.inspect_each_choice()
    user.closes()
    user.make(states[14], moves[14])
    user.sit(ended := server.load(record_of(game, moves, seed=1))).inspect(".dock .actions a")
    user.visit(f"replay/{ended.id}/3").inspect(".mistakes .busy")
    user.visit(f"learn/{game}/3").inspect("[data-playable]").looks_at("All lessons")


def a_hint_and_a_first_win(user, server):
    player, bot = (
        server.create(seats=["human", "easy"]),
        GAMES["spires"].bot("hard", 1, Budget(None, 20_000)),
    )
    while player.wait_for_turn()["result"] is None:
        state = server.table(player.id).state
        if state.play(move := bot.choose(state)).result:
            user.sit(player).inspect("[data-playable]")
        player.play(move)
    user.inspect(".level-up").closes()
    user.sit(server.create(position=ABOUT_TO_LOSE)).inspect("[data-playable]").press("Hint")
    user.sees("Hint:")
    user.inspect().opens("Menu")
    user.opens("Resign")


def looking_back(user, server):
    player = server.create(position=ABOUT_TO_LOSE)
    player.play("b2-a1+a2", "d4-c3")
    user.sit(player).visit(f"replay/{player.id}/review").sees("Play it out")
    user.inspect().press("Play it out")
    user.sees("Back to the mistake")
    user.inspect().visit(f"analysis/spires/{ABOUT_TO_LOSE}")
    user.inspect(".lines button").looks_at("Menu", "Keyboard")
    user.press("Set up")
    user.inspect(".editor").page.route("**/prepare", lambda route: None)
    user.visit(f"analysis/rise/{quote(ROW, safe='')}").press("Set up")
    user.inspect(".editor").looks_at("More")


def talents_and_cards(user, server):
    user.sit(server.create(options={"talents": "draft", "rules": 2})).inspect(".draft")
    user.opens("Menu", "How to play")
    user.opens("All talents")
    user.page.locator(".talent-row").first.dispatch_event("click")
    user.inspect("dialog.talent")
    ruleset = RULESETS[1]
    cards = [*{card.kind: card for card in ruleset.cards if not ruleset.is_instant(card)}.values()]
    for start in range(0, len(cards), 5):
        hand = " ".join(f"{card.colour[0]}.{card.kind}" for card in cards[start : start + 5])
        state = arranged("0,0a:0:1 1,0a:1:2 0,1a:2:1 1,-1a:3:1", hand, players=4, tiles=())
        user.sit(server.load(record_of("empire", [], position=state, players=4)))
        user.inspect(".curtain").press("Show my cards")
        user.inspect(".held")
    states, moves = _game_of("empire", 4, players=4)
    drawn = next(number for number, state in enumerate(states) if len(state.instants) > 1)
    user.sit(server.load(record_of("empire", moves[:drawn], seed=4, players=4)))
    user.inspect(".apart ~ .curtain")


def online(user, server):
    host = server.create("empire", ["human", "friend", "friend"], clock={"minutes": 5})
    user.visit(f"join/{host.id}/{host.invite}").inspect(".lone button")
    user.sit(host).inspect(".lone button")
    own, rival = server.online("spires", clock={"minutes": 3})
    user.sit(own).inspect(".clock").looks_at("Say something")
    user.looks_at("Menu")
    rival.post("/resign")
    user.inspect("dialog.ending")
    user.visit().inspect(".game-card")


def the_club(user, server):
    cup = opened(server, ["Ada", "Bo"])
    cup.enter(cup.organiser)
    signed_in(user, cup.organiser).page.goto("about:blank")
    user.visit(f"tournament/{cup.id}").inspect(".tournament-tools")
    for seats in cup.begin():
        finish(seats, None)
    for address, content in {
        f"tournament/{cup.id}/standings": ".tournament-views table",
        f"tournament/{cup.id}/pairings": ".round-steps",
        f"tournament/{cup.id}/crosstable": ".sideways table",
        "club": ".club-panel",
        "leaderboard": ".club-panel",
        f"player/{cup.organiser.id}": ".player-panels",
        "account": ".player-panel .menu",
        "tournaments": ".listing",
    }.items():
        user.visit(address).inspect(content)
    user.opens("Create a tournament")
    user.opens("Spires")
    user.inspect_each_choice()


def test_every_screen_fits(tourist, server):
    home(tourist)
    for walk in (a_hint_and_a_first_win, looking_back, talents_and_cards, online):
        walk(tourist, server)
    # The review of a whole game would take minutes.
    tourist.page.route("**/review", lambda route: None)
    for game in GAMES:
        a_game(tourist, server, game)
    the_club(tourist, server)
    assert not tourist.faults, "\n".join(f"{fault} at {at}" for fault, at in tourist.faults.items())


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
          add("Soft\\u00adened", "");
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


@pytest.mark.parametrize(
    ("language", "talent", "typed"),
    [
        ("de", "ferryman", ["fähr", "FAHRM", "faehrmann"]),
        ("ja", "runner", ["ランナー", "らんなー", "ﾗﾝﾅｰ", "ｈｅｒｍｅｓ"]),
    ],
)
def test_a_talent_is_found_however_its_name_is_typed(browser, server, language, talent, typed):
    user = Tourist(browser, server, language).sit(server.create(options={"talents": "draft"}))
    user.opens("Menu", "How to play")
    user.opens("All talents")
    row = user.page.locator(f"[data-talent={talent}]")
    for text in typed:
        user.page.get_by_role("textbox").fill("zzz")
        expect(row).to_be_hidden()
        user.page.get_by_role("textbox").fill(text)
        expect(row).to_be_visible()
    user.page.context.close()
