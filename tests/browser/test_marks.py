"""Words and the board: what is read is marked, in view, for long enough."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from clifftop.games.empire.rules.land import Face
from tests.browser.screens import DESKTOP
from tests.empire.positions import arranged
from tests.kit import record_of
from tests.rise.boards import board

NOTATION = re.compile(r"[a-e][1-5]-[a-e][1-5]")
COORDINATE = re.compile(r"\d,-?\d")
HEIR = "1,0a:1:3 0,-1a:1:3 0,-1b:1:3 0,-1c:1:3 0,-2a:1:2"
BEHIND = "11300/22220/12200/02000/00022 b3,e1 a4,c4 e -,-"

# The places whose middles lie in one of the marks that are on the screen, within the board's box.
_MARKED = """(selector) => {
  const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const board = document.querySelector(".board").getBoundingClientRect();
  const marks = [...document.querySelectorAll(`.board ${selector}`)]
    .map((mark) => middle(mark.getBoundingClientRect()))
    .filter(([x, y]) => x > board.left && x < board.right && y > board.top && y < board.bottom);
  return [...document.querySelectorAll(".spots [data-target]")].filter((spot) => {
    const box = spot.getBoundingClientRect(), [x, y] = middle(box);
    return marks.some(([markX, markY]) => Math.hypot(markX - x, markY - y) < box.width / 4);
  }).map((spot) => spot.dataset.target);
}"""
# How long the prompt has kept each of its texts. A slow machine only makes that longer.
_TIME_THE_PROMPT = """() => {
  const prompt = document.querySelector(".prompt");
  let [text, since] = ["", 0];
  window.shown = [];
  new MutationObserver(() => {
    shown.push([text, performance.now() - since]);
    [text, since] = [prompt.textContent, performance.now()];
  }).observe(prompt, { childList: true });
}"""


def marked(user, selector=".told"):
    return set(user.page.evaluate(_MARKED, selector))


def step_to(user, words):
    user.press("One move on")
    expect(user.prompt).to_contain_text(words)


def test_each_action_of_rise_is_marked_in_view_on_a_zoomed_board(screen, server):
    line = " ".join(f"{q},0" for q in range(3, 12))
    state = board(ember="0,0 1,0 2,0", tide="12,0 13,0", empty=line)
    player = server.create("rise", position=str(state))
    player.play("place 3,0", "strike 0,0 1,0 12,0", "tile 14,0")
    user = screen().sit(player)
    user.press("Menu", "Step through", "To the start")
    user.press("Look closer", "Look closer", "Look closer")
    step_to(user, "Ember placed a worker.")
    assert marked(user) == {"3,0"}
    step_to(user, "Ember gave up two workers to strike a rival.")
    assert marked(user) == {"0,0", "1,0", "12,0"}
    expect(user.page.locator("#announcer")).to_contain_text(
        "(0,0 and 1,0) to strike a rival (12,0)"
    )
    expect(user.spot("12,0")).to_have_attribute("aria-label", re.compile("Marked for the last"))
    step_to(user, "Tide laid a tile.")
    assert marked(user) == {"14,0"}


def test_a_log_line_of_empire_is_marked_while_it_is_pointed_at(screen, server):
    state = arranged("0,0a:0:1 1,0a:1:2", "r.topple y.scaffold b.ward")
    moves = ["play red topple 1,0a", "play yellow scaffold 0,0a"]
    user = screen(DESKTOP).sit(server.load(record_of("empire", moves, position=state)))
    log = user.page.locator(".log")
    expect(log).to_contain_text("Ember raised a tower to level 3.")
    assert not COORDINATE.search(log.inner_text())
    assert marked(user) == {"0,0a"}
    log.get_by_text("Tide’s tower fell to level 1").hover()
    assert marked(user) == {"1,0a"}
    user.prompt.hover()
    log.get_by_role("button").first.focus()
    user.page.keyboard.press("Shift+Tab")
    user.page.keyboard.press("Tab")
    assert marked(user) == {"1,0a"}


@pytest.mark.parametrize(
    ("game", "position", "moves", "played", "reply"),
    [
        ("spires", BEHIND, ["b3-c3+b3", "a4-b3"], "b3", None),
        (
            "rise",
            board(ember="0,0", tide="1,0", empty="-1,0 0,1", counts="11 1 10"),
            ["tile 2,0", "jump 1,0 -1,0"],
            "2,0",
            "-1,0",
        ),
        ("empire", arranged(f"0,0a:0:2 {HEIR}", "r.topple"), ["end", "build 0,-2a"], None, "0,-2a"),
    ],
    ids=["spires", "rise", "empire"],
)
def test_a_review_draws_the_move_its_reply_and_the_better_one(
    screen, server, game, position, moves, played, reply
):
    user = screen().sit(server.load(record_of(game, moves, position=position)))
    user.press("Review")
    expect(user.page.locator(".keyed .badge")).to_have_count(3)
    assert not COORDINATE.search(user.prompt.inner_text())
    assert marked(user, ".played .frame") == {played} - {None}
    assert marked(user, ".reply .frame") >= {reply} - {None}
    assert marked(user, ".hint .frame") and user.page.locator(".board .reply .badge").count() == 1
    user.check()


@pytest.mark.server_only
def test_a_hint_with_no_cards_is_given_and_lays_the_tile_as_it_says(screen, server):
    state = arranged("0,0a:0:3 1,0a:1:3", phase="action")
    stack = sorted(state.stack, key=lambda face: face != Face("red", True))
    state = replace(state, stack=tuple(stack))
    user = screen().sit(server.load(record_of("empire", ["discover"], position=state)))
    hints = []

    def last_rotation(route):
        """Which rotation is best is a matter of chance, and the first would prove nothing."""
        hints.append(route.fetch().json())
        steps = user.table.game.presenter.steps(user.table.state, 0).steps
        hints[0]["ui"]["taps"][-1]["show"] = steps[0].then.steps[5].show
        route.fulfill(json=hints[0])

    user.page.route("**/hint?*", last_rotation)
    user.press("Hint")
    expect(user.prompt).to_contain_text("Hint: Lay the tile.")
    (cell,) = marked(user, ".hint .frame")
    assert hints[0]["move"].startswith(f"lay {cell} ")
    user.tap(cell)
    user.press("Lay it")
    user.sees("Tide’s turn")
    assert user.table.events[1] == f"lay {cell} 5"


@pytest.mark.server_only
def test_notation_is_shown_only_to_a_player_who_asks_for_it(screen, server):
    position = "00000/00000/03000/02000/00000 b2,e1 d4,e5 t -,-"
    user = screen(DESKTOP).sit(server.load(record_of("spires", ["e5-d5+e5"], position=position)))
    user.press("Hint")
    expect(user.prompt).to_have_text("Hint: Move from b2 to b3. This wins the game.")
    expect(user.page.locator("body")).not_to_contain_text(NOTATION)
    user.press("Menu", "Settings")
    user.page.get_by_text("Show move notation").click()
    user.page.keyboard.press("Escape")
    expect(user.prompt).to_contain_text("This wins the game. b2-b3")
    expect(user.page.locator(".log")).to_contain_text("on e5. e5-d5+e5")
    user.visit(f"analysis/spires/{position}")
    expect(user.page.locator(".lines button").first).to_contain_text(NOTATION)
    user.check()


def test_a_hint_and_its_marks_go_when_another_move_is_begun(screen, server):
    position = "00000/00000/03000/02000/00000 b2,e1 d4,e5 e -,-"
    user = screen().sit(server.create("spires", position=position))
    user.press("Hint")
    expect(user.prompt).to_contain_text("Hint: Move from b2 to b3")
    user.tap("b2")
    expect(user.page.locator(".board .hint .arrow")).to_have_count(1)
    user.tap("e1")
    expect(user.page.locator(".board .hint .arrow")).to_have_count(0)
    expect(user.prompt).not_to_contain_text("Hint")


def test_a_move_that_ignores_a_red_corner_is_asked_about(screen, server):
    user = screen(warnings=True).sit(server.create("spires", position=BEHIND))
    user.tap("b3", "c3", "b3")
    user.sees("Tide can move to b3 or c5 and win")
    user.press("Think again")
    assert user.table.events == ()


def test_losing_the_last_tower_to_a_tremor_stays_to_be_read(screen, server):
    state = arranged("0,0a:0:1 1,0a:1:1", top="y.tremor", phase="action")
    user = screen().sit(server.load(record_of("empire", [], position=state)))
    user.page.evaluate(_TIME_THE_PROMPT)
    user.make(state, "draw yellow")
    user.sees("Tap a marked space")
    shown = user.page.evaluate("shown")
    for words, least in (("drew Tremor", 1000), ("has no tower left", 3000)):
        assert sum(ms for text, ms in shown if words in text) > least


def test_the_board_says_why_the_ground_cannot_be_built_on(screen, server):
    position = "11111/11111/11111/11111/10000 b2,c2 d4,e5 e -,-"
    user = screen().sit(server.create("spires", position=position))
    expect(user.page.locator(".shortage")).to_be_hidden()
    user.play("c2-d2+d1")
    user.sees("No level-1 tiers are left, so the ground cannot be built on.")
    user.check()
