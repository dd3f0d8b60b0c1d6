"""The board of Spires from above and tilted, and how its pieces move."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, NARROW
from tests.browser.test_taps import Hand

pytestmark = pytest.mark.server_only

# Each patch of ground lies among the tallest towers, and the builders stand as high as they can.
WELLS = "44434/40404/34443/40404/43444 a3,d5 e3,b1 e -,- unlimited"

# Puts a board of its own on the stage, and lists the taps near a square's middle that go astray.
# Each square is tried at each level among capped towers, and as a capped tower on bare ground.
_MISSES = """async (frame) => {
  const from = (file) => import(new URL(file, document.querySelector("[src$='main.js']").src));
  const kit = await (await from("data/catalog.js")).kitOf("spires"), misses = [];
  let tapped;
  const board = kit.ui.createBoard({ reference: kit.reference, tap: (at) => (tapped = at) });
  document.querySelector(".board").replaceChildren(board.element);
  const squares = [..."12345"].flatMap((rank) => [..."abcde"].map((file) => file + rank));
  const nothing = { players: [], path: [], offered: [], sketches: [], refused: {}, scene: {} };
  for (const turn of [0, 1, 2, 3]) {
    for (const square of squares)
      for (const level of [0, 1, 2, 3]) {
        const heights = squares.map((at) => (at === square ? level : level < 3 ? 3 : 0));
        const caps = squares.filter((_, n) => heights[n] === 3);
        board.draw({ ...nothing, view: { ...frame, heights, caps, builders: [[], []] } });
        const spot = board.element.querySelector(`[data-target=${square}]`);
        const { x, y, width, height } = spot.getBoundingClientRect();
        for (const [across, down] of [[0, 0], [-9, 0], [9, 0], [0, -12], [0, 12]]) {
          const under = document.elementFromPoint(x + width / 2 + across, y + height / 2 + down);
          tapped = null;
          under.dispatchEvent(new MouseEvent("click", { bubbles: true }));
          if (tapped !== square) misses.push([turn, square, level, across, down, tapped]);
        }
      }
    board.element.querySelector(".viewpoint button").click();
  }
  return misses;
}"""
_NOTE_MOTION = """() => {
  const animate = Element.prototype.animate;
  window.motions = [];
  Element.prototype.animate = function (frames, timing) {
    const heights = [frames].flat().map((one) => -/, (.+?)px/.exec(one.transform)?.[1]);
    const overshoot = Math.max(...heights) - Math.max(heights[0], heights.at(-1));
    motions.push([this.classList[0], overshoot]);
    return animate.call(this, frames, timing);
  };
}"""


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_every_square_is_tapped_on_a_small_phone_whatever_stands_in_front(screen, server):
    player = server.create(position=WELLS)
    user = screen(NARROW).sit(player)
    expect(user.page.get_by_role("button", name="Turn the board to the left")).to_be_hidden()
    user.press("3D view")
    user.check()
    assert user.page.evaluate(_MISSES, player.game()["view"]) == []


def test_a_tilted_board_takes_a_finger_on_a_piece_and_turns_at_a_swipe(screen, server):
    user = screen(NARROW).sit(server.create(position=WELLS))
    user.press("3D view")
    user.page.reload()
    hand = Hand(user)
    expect(user.page.locator(".tilt")).to_have_attribute("aria-pressed", "true")
    hand.tap(user.page.locator(".builder[data-part-of=a3] .face"))
    expect(user.page.locator(".builder.chosen")).to_have_attribute("data-part-of", "a3")
    nearest = middle_of(user.spot("e1"))
    hand.tap(user.spot("b2"), drift=(-70, 0))
    assert middle_of(user.spot("e5")) == pytest.approx(nearest, abs=0.5)
    expect(user.page.locator(".builder.chosen")).to_have_attribute("data-part-of", "a3")
    hand.tap(user.spot("b2"))
    expect(user.spot("b2")).to_have_attribute("aria-label", re.compile("Ember’s builder"))


def test_arrow_keys_follow_the_view(screen, server):
    user = screen(DESKTOP).sit(server.create())
    reached = []
    for key in "vllrrrv":
        user.spot("c3").focus()
        user.page.keyboard.press(key)
        user.page.keyboard.press("ArrowUp")
        reached.append(user.page.locator(":focus").get_attribute("data-target"))
        assert middle_of(user.page.locator(":focus"))[1] < middle_of(user.spot("c3"))[1]
    assert reached == ["c4", "b3", "c2", "b3", "c4", "d3", "c4"]


def test_settings_hide_the_numbers(screen, server):
    user = screen().visit()
    user.press("Settings")
    user.tap_on(user.page.get_by_text("level as a number"))
    user.page.keyboard.press("Escape")
    expect(user.page.locator("dialog")).to_have_count(0)
    user.sit(server.create(position=WELLS))
    expect(user.page.locator(".board .level-number")).to_have_count(4)
    expect(user.page.locator(".board .level-number:visible")).to_have_count(0)


def test_builders_hop_tiers_land_and_a_cap_is_lit_for_both_sides(screen, server):
    position = "00000/00000/03000/01000/00000 a1,a5 e1,e5 e -,-"
    player = server.create(seats=["human", "easy"], position=position)
    user = screen(reduced_motion="no-preference").sit(player)
    user.page.evaluate(_NOTE_MOTION)
    user.play("a1-b2+b3")
    motions = [one for one in user.page.evaluate("motions") if one[0] not in ("dust", None)]
    names = [name for name, _ in motions if name in ("builder", "cap", "flame", "tier")]
    assert names == ["builder", "cap", "flame", "builder", "tier"]
    assert motions[0][1] > 15, "a climb rises above the tower that it lands on"
