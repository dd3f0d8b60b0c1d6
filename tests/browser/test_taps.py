"""Fingers that tap twice or drift, and keyboards of other layouts."""

import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import clifftop
from clifftop.games import GAMES
from tests.browser.screens import DESKTOP, PHONE
from tests.empire.positions import arranged
from tests.kit import record_of
from tests.rise.boards import board
from tests.servers import eventually

either_pointer = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["touch", "mouse"])

# A target that one tap plays in a new game, and the move that it makes.
FIRST_TAPS = {
    "spires": ("b3", "b3"),
    "rise": ("0,0", "place 0,0"),
    "empire": ("0,0a", "place 0,0a"),
}

_ON_THE_GLASS = """(element, down) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { offsetLeft, offsetTop } = visualViewport;
  return element.isConnected && [x + width / 2 - offsetLeft, y + height * down - offsetTop];
}"""
_COUNT_PRESSES = """() => {
  window.presses = 0;
  addEventListener("click", ({ target }) => { presses += Boolean(target.closest("button")) });
}"""


def point_on(locator, down=0.5):
    """A redraw can replace an element between its finding and its measuring."""
    return tuple(eventually(lambda: locator.evaluate(_ON_THE_GLASS, down)))


class Hand:
    """Its taps carry their own times, so a gap is the same however busy the machine is."""

    def __init__(self, user, device=PHONE):
        self._page, self._touch = user.page, device.get("has_touch")
        self.send = user.page.context.new_cdp_session(user.page).send
        self._time = time.time()

    def tap(self, where, gap=None, drift=(0, 0)):
        """On a locator or a point, `gap` seconds after the last tap, or long after."""
        x, y = where if isinstance(where, tuple) else point_on(where)
        self._time = self._time + gap if gap else max(self._time + 0.4, time.time())
        time.sleep(max(self._time - time.time(), 0))
        end = {"x": x + drift[0], "y": y + drift[1]}
        if self._touch:
            events = [("touchStart", [{"x": x, "y": y}]), ("touchMove", [end]), ("touchEnd", [])]
            for kind, points in events:
                self._dispatch("Touch", type=kind, touchPoints=points)
        else:
            self._dispatch("Mouse", type="mousePressed", x=x, y=y, button="left", clickCount=1)
            self._dispatch("Mouse", type="mouseReleased", **end, button="left", clickCount=1)
        self._page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return x, y

    def _dispatch(self, kind, **event):
        self.send(f"Input.dispatch{kind}Event", event | {"timestamp": self._time})


def named(user, name):
    return user.page.get_by_role("button", name=name, exact=True).last


_TELL_OF_MOVES_TO_A_WORKER = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.name === "answer" && message.values[0].includes("/moves"))
      console.debug(JSON.parse(message.values[0]).body.move);
    post.call(this, message);
  };
}"""


def moves_sent(user):
    sent = []
    user.page.on("request", lambda r: "/moves" in r.url and sent.append(r.post_data_json["move"]))
    user.page.on("console", lambda said: said.type == "debug" and sent.append(said.text))
    user.page.evaluate(_TELL_OF_MOVES_TO_A_WORKER)
    return sent


@either_pointer
def test_a_double_tap_on_a_draft_card_picks_for_one_side_only(screen, server, device):
    user = screen(device).sit(server.create(options={"talents": "draft"}))
    hand, sent, cards = Hand(user, device), moves_sent(user), user.page.locator(".draft .offered")
    # The two cards that are left close up, so that the next one comes to lie here.
    place = hand.tap(point_on(cards.first, down=5 / 6))
    expect(cards).to_have_count(2)
    for gap in (0.12, 0.22):
        hand.tap(place, gap)
    assert len(sent) == 1
    hand.tap(place)
    eventually(lambda: len(user.table.events) == 2)


@pytest.mark.server_only
@pytest.mark.parametrize(
    ("state", "taps", "selector"),
    [
        (clifftop.new("spires", talents="draft", seed=1), [], ".draft .offered"),
        (board(ember="0,0", tide="3,0", empty="1,0 2,0"), ["0,0"], "text=Cancel move"),
        (arranged("0,0a:0:1 1,0a:1:1", phase="action"), [], ".step:text-is('Draw')"),
    ],
    ids=["spires", "rise", "empire"],
)
def test_a_button_that_is_redrawn_during_a_click_is_pressed_once(
    screen, server, state, taps, selector
):
    player = server.load(record_of(state.game, [], position=state))
    user = screen(DESKTOP).sit(player)
    user.tap(*taps)
    button, asked = user.page.locator(selector).first, user.prompt.text_content()
    user.page.evaluate(_COUNT_PRESSES)
    user.page.mouse.move(*point_on(button))
    user.page.mouse.down()
    pressed = button.element_handle()
    with player.spectator.socket():
        eventually(lambda: not pressed.evaluate("(button) => button.isConnected"))
    user.page.mouse.up()
    expect(user.prompt).not_to_have_text(asked)
    assert user.page.evaluate("presses") == 1


@either_pointer
@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_on_undo_does_not_reach_the_board_behind(screen, server, game, device):
    player = server.create(game, open_hands=game == "empire")
    player.play(FIRST_TAPS[game][1])
    user = screen(device).sit(player)
    user.press("Menu")
    hand, sent, spot = Hand(user, device), moves_sent(user), user.spot(FIRST_TAPS[game][0])
    # The menu is laid so that Undo is just over a place that can be played.
    place, undo = point_on(spot), point_on(named(user, "Undo"))
    user.page.locator("dialog").evaluate(
        "(sheet, [x, y]) => { sheet.style.translate = `${x}px ${y}px` }",
        [place[0] - undo[0], place[1] - undo[1]],
    )
    hand.tap(place)
    expect(spot).to_have_class("offered")
    hand.tap((place[0] + 3, place[1] - 3), 0.17)
    assert (sent, user.table.events) == ([], ())
    hand.tap(spot)
    eventually(lambda: user.table.events)


@either_pointer
def test_a_double_tap_neither_shuts_the_sheet_it_opens_nor_flips_a_switch_back(
    screen, server, device
):
    user = screen(device).sit(server.create())
    hand = Hand(user, device)
    hand.tap(hand.tap(named(user, "Menu")), 0.15)
    hand.tap(named(user, "Settings"))
    warnings = user.page.get_by_role("checkbox", name="Ask before")
    hand.tap(hand.tap(warnings), 0.15)
    expect(warnings).to_be_checked()
    hand.tap((5, 5))
    expect(user.page.locator("dialog")).to_have_count(0)


@either_pointer
def test_quick_taps_on_neighbours_and_on_stepping_buttons_all_count(screen, server, device):
    player = server.create(position="00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-")
    player.play("b4-a4+a5", "d4-e4+e5")
    user = screen(device).sit(player)
    hand = Hand(user, device)
    hand.tap(user.spot("b2"))
    for square in ("b1", "a1"):
        hand.tap(user.spot(square), 0.12)
    eventually(lambda: user.table.events[-1] == "b2-b1+a1")
    user.visit(f"replay/{player.id}/last").sees("3 of 3")
    place = hand.tap(named(user, "One move back"))
    hand.tap(place, 0.12)
    expect(user.prompt).to_contain_text("1 of 3")


def test_quick_taps_on_rotate_all_count(screen, server):
    state = arranged("0,0a:0:1 1,0a:1:1", phase="action")
    stack = tuple(sorted(state.stack, key=lambda face: face.colour != "blue"))
    state = replace(state, stack=stack).play("discover")
    move = next(move for move in state.moves() if move.endswith(" 2"))
    user = screen().sit(server.load(record_of("empire", [], position=state)))
    user.tap(move.split()[1])
    hand = Hand(user)
    hand.tap(hand.tap(named(user, "Rotate")), 0.12)
    hand.tap(named(user, "Lay it"))
    eventually(lambda: move in user.table.events)


@pytest.mark.parametrize("game", GAMES)
def test_a_drifting_finger_taps_where_it_landed_however_the_screen_is_held(screen, server, game):
    user, (target, move) = screen(), FIRST_TAPS[game]
    hand = Hand(user)
    for (width, height), zoom, drift in (
        ((360, 640), 1, (8, 8)),
        ((640, 360), 1, (-11, 3)),
        ((360, 640), 2.5, (0, -4)),
        ((640, 360), 1.6, (5, 4)),
    ):
        player = server.create(game, open_hands=game == "empire")
        user.visit().sit(player)
        user.page.set_viewport_size({"width": width, "height": height})
        hand.send("Emulation.setPageScaleFactor", {"pageScaleFactor": zoom})
        if zoom > 1 and game != "spires":
            named(user, "Look closer").dispatch_event("click")
        spot = user.spot(target)
        spot.evaluate("(spot) => spot.scrollIntoView({ block: 'center', inline: 'center' })")
        view = user.page.evaluate("[visualViewport.scale, visualViewport.offsetTop > 0]")
        assert view == [pytest.approx(zoom), zoom > 1]
        hand.tap(spot, drift=drift)
        assert eventually(lambda player=player: server.table(player.id).events)[0] == move


@pytest.mark.parametrize("game", GAMES)
def test_a_finger_that_is_dragged_away_plays_nothing(screen, server, game):
    user = screen().sit(server.create(game, open_hands=game == "empire"))
    hand, sent = Hand(user), moves_sent(user)
    hand.tap(user.spot(FIRST_TAPS[game][0]), drift=(30, 30))
    assert sent == []
    hand.tap(user.spot(FIRST_TAPS[game][0]))
    assert eventually(lambda: user.table.events)[0] == FIRST_TAPS[game][1]


def test_n_is_found_on_every_layout(screen, server):
    user = screen(DESKTOP).sit(server.create())
    send = Hand(user, DESKTOP).send
    layouts = {
        "QWERTY and AZERTY": ("n", "KeyN", True),
        "Caps Lock": ("N", "KeyN", True),
        "Russian": ("т", "KeyN", True),
        "Greek": ("\N{GREEK SMALL LETTER NU}", "KeyN", True),
        "Thai": ("\N{THAI CHARACTER SARA UEE}", "KeyN", True),
        "Dvorak's N": ("n", "KeyL", True),
        "Dvorak's B": ("b", "KeyN", False),
        "Bépo's apostrophe": ("'", "KeyN", False),
        "another Russian letter": ("н", "KeyY", False),
    }
    for layout, (key, code, moves_on) in layouts.items():
        user.spot("a5").focus()
        send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "code": code})
        focused = user.page.evaluate("document.activeElement.dataset.target")
        assert focused == ("b5" if moves_on else "a5"), layout
