"""How the maps of Rise and Empire, and a hand of cards, use the screen."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, PHONE
from tests.empire.positions import arranged
from tests.kit import random_game, record_of
from tests.rise.boards import board

pytestmark = pytest.mark.server_only

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]

_BOXES = """async (selector) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(selector)]
    .map((one) => one.getBoundingClientRect().toJSON());
}"""
_CUT_TITLES = """() => [...document.querySelectorAll(".tray .card > b")].filter((title) => {
  const words = new Range();
  words.selectNodeContents(title);
  return words.getClientRects().length > 1 || title.scrollWidth > title.clientWidth;
}).map((title) => title.textContent)"""
_LEVELS_IN_SIGHT = """() => [...document.querySelectorAll(".board .count")].map((level) => {
  const { x, y, width } = level.getBoundingClientRect(), own = level.closest(".cubes");
  const edge = Array.from({ length: 12 }, (_, n) => (n * Math.PI) / 6).map((angle) =>
    [x + (width / 2) * (1 + Math.cos(angle)), y + (width / 2) * (1 + Math.sin(angle))]);
  return edge.flatMap((point) => document.elementsFromPoint(...point))
    .every((part) => [null, own].includes(part.closest(".cubes")));
})"""


def boxes(user, selector):
    return user.page.evaluate(_BOXES, selector)


def middle(user, cell):
    (box,) = boxes(user, f'.spots [data-target="{cell}"]')
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def holds(outer, box):
    return all(outer[side] <= box[side] + 1 for side in ("left", "top")) and all(
        box[side] <= outer[side] + 1 for side in ("right", "bottom")
    )


def in_view(user, cell):
    return holds(*boxes(user, ".viewport"), *boxes(user, f'.spots [data-target="{cell}"]'))


def strip_of(length):
    """Three rows of tiles, with a worker of each side at each end."""
    workers = {"0,1", "1,0", f"{length - 1},1", f"{length - 2},2"}
    empty = {f"{q},{r}" for q in range(length) for r in range(3)} - workers
    return board(f"0,1 {length - 1},1", f"1,0 {length - 2},2", " ".join(empty), "", "11 2 10")


def test_a_wide_map_turns_upright_holds_still_and_needs_no_confirming(screen, server):
    user = screen(TALL_PHONE).sit(server.create("rise", position=str(strip_of(10))))
    (x, y), (far_x, far_y) = middle(user, "0,1"), middle(user, "9,1")
    assert abs(far_y - y) > abs(far_x - x) and dist((x, y), (far_x, far_y)) >= 9 * 44
    tilts = user.page.locator(".board .figure").evaluate_all("all => all.map(f => f.getCTM().b)")
    assert tilts == [0] * 4

    user.spot("4,1").focus()
    user.page.keyboard.press("ArrowDown")
    below = user.page.evaluate("document.activeElement.dataset.target")
    assert middle(user, below)[1] > middle(user, "4,1")[1] + 30

    user.tap("4,3")
    user.sees("1 action left")
    assert user.table.events == ("tile 4,3",)
    assert middle(user, "0,1") == (x, y)

    user.page.set_viewport_size({"width": 844, "height": 390})
    (x, y), (far_x, far_y) = middle(user, "0,1"), middle(user, "9,1")
    assert abs(far_y - y) < abs(far_x - x)


def test_a_map_is_the_same_way_up_whenever_a_screen_comes_back(screen, server):
    moves = random_game("empire", 1, 88, "easy", players=4)[1]
    user = screen(TALL_PHONE).sit(server.load(record_of("empire", moves, seed=1, players=4)))
    user.press("Show my cards")
    expect(user.page.locator(".held")).to_have_count(5)
    places = []
    for width, height in SIZES + SIZES[1::-1]:
        user.page.set_viewport_size({"width": width, "height": height})
        places.append(middle(user, "0,0a"))
    assert places[-2:] == places[1::-1]


def test_a_map_that_is_looked_into_follows_moves_made_elsewhere(screen, server):
    player = server.create("rise", position=str(strip_of(10)))
    player.play("place 1,1", "place 0,2")
    user = screen(TALL_PHONE).sit(player)
    user.press("Look closer", "Look closer")
    for cell in ("9,2", "0,0"):
        assert not in_view(user, cell)
        player.play(f"place {cell}")
        expect(user.spot(cell)).to_have_accessible_name(re.compile("Tide’s worker"))
        assert in_view(user, cell)


def test_a_map_that_comes_after_its_screen_is_fitted_too(screen):
    user = screen(DESKTOP)

    def answer_late(route):
        boxes(user, ".viewport")
        route.continue_()

    user.page.route("**/api/ui/catalog/rise/*", answer_late)
    user.visit("analysis/rise").spot("0,0").wait_for()
    user.page.unroute_all(behavior="ignoreErrors")
    assert in_view(user, "0,0") and in_view(user, "7,0")


def test_five_cards_every_level_and_the_log_show_at_once(screen, server):
    crowd = "0,-1a:0:3 0,-1b:1:3 0,-1c:2:3 0,-2a:3:3 0,-2b:0:3 0,0a:1:3 -1,0a:2:3 1,-1a:3:3"
    state = arranged(crowd, "r.topple y.scaffold r.seize b.ward b.pickpocket", players=4)
    user = screen(DESKTOP).sit(server.load(record_of("empire", [], position=state, players=4)))
    user.press("Show my cards")
    expect(user.page.locator(".held")).to_have_count(5)
    for width, height in SIZES:
        user.page.set_viewport_size({"width": width, "height": height})
        (tray,) = boxes(user, ".tray")
        assert all(holds(tray, card) for card in boxes(user, ".held")), width
        assert user.page.evaluate(_CUT_TITLES) == [], width
        assert user.page.evaluate(_LEVELS_IN_SIGHT) == [True] * 8, width
    assert boxes(user, ".aside")[0]["height"] > 300

    user.page.set_viewport_size({"width": 320, "height": 568})
    user.tap_on(user.page.locator(".empire-plate").first)
    expect(user.page.get_by_role("dialog")).to_contain_text("Take a random card from a rival.")
