"""A small phone upright, and a phone on its side."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.games import GAMES
from tests.browser.screens import PHONE
from tests.empire.positions import arranged
from tests.kit import random_game, record_of

SIZES = [(320, 568), (844, 390)]

_OUT_OF_REACH = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const found = [], top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const scrolls = (element) => /auto/.test(getComputedStyle(element).overflow);
  const holds = (outer, box) =>
    Math.min(box.left - outer.left, outer.right - box.right) > -2 &&
    Math.min(box.top - outer.top, outer.bottom - box.bottom) > -2;
  /** Whether it is whole on the screen, once what a finger can scroll has been scrolled. */
  const isWhole = (element, measure) => {
    for (let outer = element; outer; outer = outer.parentElement) {
      const [frame, box] = [outer.getBoundingClientRect(), measure()];
      if (scrolls(outer) && !holds(frame, box))
        outer.scrollBy(box.left - frame.left, box.top - frame.top);
      if (getComputedStyle(outer).overflow !== "visible" && !holds(frame, measure())) return false;
    }
    return holds(new DOMRect(0, 0, innerWidth, innerHeight), measure());
  };
  for (const control of top.querySelectorAll(".spots path, button, a, select, input")) {
    if (!control.checkVisibility()) continue;
    const whole = isWhole(control, () => control.getBoundingClientRect());
    const { x, y, width, height } = control.getBoundingClientRect();
    const over = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!whole || !(control.contains(over) || over.closest(".draft")))
      found.push(control.outerHTML.slice(0, 160));
  }
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement, range = new Range();
    // An engine's line of moves ends in an ellipsis on purpose.
    if (holder.closest(".unseen, svg, .notation") || !holder.checkVisibility()) continue;
    if (!/\\d/.test(text.data)) continue;
    range.selectNode(text);
    if (!isWhole(holder, () => range.getBoundingClientRect())) found.push(text.data);
  }
  const board = document.querySelector(".board").getBoundingClientRect();
  if (Math.min(board.width, board.height) < 150) found.push("the board is tiny");
  return found;
}"""

_CUT_CHOICES = """(menus) => menus.filter((menu) => {
  const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
  const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  return pen.measureText(menu.selectedOptions[0].text).width > room;
}).map((menu) => menu.value)"""


def fits(user):
    for width, height in SIZES:
        user.page.set_viewport_size({"width": width, "height": height})
        user.see_the_whole_board()
        assert user.page.evaluate(_OUT_OF_REACH) == [], (width, height)


def with_a_blunder(game):
    """A record with a mistake that the rules show, whatever the engine's time and luck."""
    if game != "empire":
        return record_of(game, random_game(game, 0, 99 if game == "spires" else 16)[1])
    heir = "1,0a:1:3 0,-1a:1:3 0,-1b:1:3 0,-1c:1:3 0,-2a:1:2"
    state = arranged(f"0,0a:0:2 {heir} 0,1a:2:1 1,-1a:3:1", "r.topple y.scaffold", players=4)
    moves = ["play yellow scaffold 0,0a", "end", "build 0,-2a"]
    return record_of(game, moves, position=state, players=4)


@pytest.mark.parametrize("game", GAMES)
def test_a_review(screen, server, game):
    player = server.load(with_a_blunder(game))
    if player.game()["status"] != "over":
        player.post("/resign", seat=0).raise_for_status()
    user = screen().sit(player).visit(f"replay/{player.id}/review")
    expect(user.page.get_by_role("button", name="Try it again")).to_be_visible()
    fits(user)
    user.check()
    user.press("One move on")
    expect(user.prompt).to_contain_text(re.compile(r"\d+ of \d+"))
    fits(user)
    for tab, shown in (("Moves", ".log"), ("Engine", ".engine")):
        user.press(tab)
        user.page.locator(shown).wait_for()
        fits(user)


@pytest.mark.server_only
@pytest.mark.parametrize("game", GAMES)
def test_a_timed_game_its_menu_and_a_lesson(screen, server, game):
    seats = server.online(game, GAMES[game].most_players, clock={"minutes": 30, "increment": 20})
    user = screen().sit(seats[0])
    fits(user)
    user.press("Menu")
    fits(user)
    user.visit(f"learn/{game}/3").sees("3/")
    fits(user)


def test_a_full_hand_a_draft_and_the_study_board(screen, server):
    hand = "r.topple y.scaffold r.seize b.ward b.pickpocket"
    state = arranged("0,0a:0:1 1,0a:1:2 0,1a:2:1 1,-1a:3:1", hand, players=4, tiles=())
    user = screen().sit(server.load(record_of("empire", [], position=state, players=4)))
    user.press("Show my cards")
    expect(user.page.locator(".held")).to_have_count(5)
    fits(user)
    user.sit(server.create(options={"talents": "draft"})).sees("Pick a talent")
    fits(user)
    user.visit("analysis/spires/00000/00000/00000/00000/00000 b3,c3 c2,c4 e -,- unlimited")
    expect(user.page.locator(".lines button")).to_have_count(3)
    fits(user)
    user.press("Set up")
    user.sees("Choose a piece")
    fits(user)
    user.page.set_viewport_size({"width": 320, "height": 568})
    user.page.get_by_label("Ember’s talent").select_option(label="Lamplighter")
    assert user.page.locator(".editor select:visible").evaluate_all(_CUT_CHOICES) == []


@pytest.mark.server_only
def test_every_game_is_offered_without_scrolling_on_a_phone_on_its_side(screen):
    user = screen(PHONE | {"viewport": {"width": 844, "height": 390}}).visit()
    for game in GAMES:
        expect(user.page.get_by_label(f"Play {game.title()}")).to_be_in_viewport(ratio=1)
