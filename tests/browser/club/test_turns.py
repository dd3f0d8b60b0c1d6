"""Hearing that it is your turn: the tab, a chime, a tournament's next board, and Web Push."""

import base64
import json
import re
import socket

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from clifftop.api.languages import reader_in
from clifftop.core.messages import msg
from tests.browser.chromium import HOME_NETWORK
from tests.browser.club.members import signed_in
from tests.server.club.members import members
from tests.servers import eventually

pytestmark = pytest.mark.server_only

COUNT_TONES = """window.tones = 0;
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;"""
# Headless Chromium has no push service, and refuses every notification.
FAKE_PUSH = """(made) => {
  const unsubscribe = async () => sessionStorage.removeItem("subscribed");
  const subscription = { ...made, toJSON: () => made, unsubscribe };
  window.answer = "denied";
  window.Notification = { permission: "default", requestPermission: async () => window.answer };
  PushManager.prototype.getSubscription = async () => sessionStorage.subscribed && subscription;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.serverKey = applicationServerKey;
    sessionStorage.subscribed = "yes";
    return subscription;
  };
}"""
PUSH_AND_TAP = """async ([pushed, open]) => {
  const done = [], waits = [], waitUntil = (work) => waits.push(work);
  registration.showNotification = async (title, options) => done.push({ title, ...options });
  const focus = async () => done.push("focus");
  clients.matchAll = async () => open.map((url) => ({ url, focus }));
  clients.openWindow = async (url) => done.push(url);
  dispatchEvent(Object.assign(new Event("push"), { waitUntil, data: { json: () => pushed } }));
  const notification = { ...done[0], close() {} };
  dispatchEvent(Object.assign(new Event("notificationclick"), { waitUntil, notification }));
  await Promise.all(waits);
  return done;
}"""


def test_the_tab_and_a_chime_tell_of_a_turn_in_a_game_from_another_device(screen, server):
    ada, bo = members(server, "Ada", "Bo")
    first, second = (bo.create(clock={"days": 3}) for _ in range(2))
    seats = [ada.join(game) for game in (first, second)]
    first.play("b2", "d4")
    user = signed_in(screen(), ada)
    user.page.add_init_script(COUNT_TONES)
    user.visit().press("Settings")
    user.page.get_by_role("checkbox", name="Chime").check()
    user.press("Close")
    icon = user.page.locator("link[rel=icon]")
    expect(user.page).to_have_title("(1) Your turn · Clifftop")
    expect(icon).to_have_attribute("href", re.compile("icon-turn.svg"))
    assert user.page.request.get(icon.get_attribute("href")).ok

    user.page.evaluate("tones = 0")
    second.play("b2", "d4")
    expect(user.page).to_have_title("(2) Your turn · Clifftop")
    assert user.page.evaluate("tones") > 0
    expect(user.page.locator(".game-rows .tag")).to_have_text(["Your turn"] * 2)
    expect(user.page.locator(".notices")).to_be_empty()

    user.visit(f"game/{first.id}")
    expect(user.page).to_have_title("(2) ● Your turn · Spires · Clifftop")
    for seat in seats:
        seat.play("b4", "d2")
    expect(user.page).to_have_title("Spires · Clifftop")
    expect(icon).to_have_attribute("href", re.compile("icon.svg"))


def test_entrants_are_taken_to_their_board_unless_they_are_in_mid_game(screen, server):
    organiser, ada, bo = members(server, "Olga", "Ada", "Bo")
    event = organiser.post(
        "/api/tournaments",
        name="Cup",
        game="spires",
        system="swiss",
        clock={"minutes": 30},
        grace=3600,
    ).json()
    route = f"/api/tournaments/{event['id']}"
    for member in (ada, bo):
        member.post(f"{route}/enter")
    idle = signed_in(screen(), ada).visit("learn/rise")
    own = bo.create(seats=["human", "human"])
    busy = signed_in(screen(), bo).visit(f"game/{own.id}")
    board = organiser.post(f"{route}/rounds", round=1).json()["rounds"][0][0]["game"]

    assert idle.game_id == board
    idle.sees("to move, or")
    expect(idle.page.locator(".game-marks")).to_contain_text("Tournament")
    idle.check()
    expect(busy.page.locator(".notices")).to_contain_text("Spires")
    assert busy.game_id == own.id
    busy.press("Play")
    busy.page.wait_for_url(re.compile(board))

    organiser.post(f"{route}/ruling", game=board, winner="neither")
    ending = idle.page.locator("dialog.ending")
    expect(ending).to_contain_text("organiser ruled on this game")
    expect(ending.locator(".answers > *")).to_have_text(["Home", "Back to the tournament"])
    idle.check()
    idle.press("Back to the tournament")
    idle.page.wait_for_url(re.compile(f"#/tournament/{event['id']}$"))


def test_notifications_are_switched_on_and_off_and_a_tap_opens_the_game(screen, serve):
    with socket.create_server(("127.0.0.1", 0)) as service:
        origin = f"http://127.0.0.1:{service.getsockname()[1]}"
        server = serve("--push-service", origin)
        (ada,) = members(server, "Ada")
        key = ec.generate_private_key(ec.SECP256R1()).public_key()
        point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": base64.urlsafe_b64encode(point).decode(), "auth": "A" * 22}
        made = json.dumps({"endpoint": f"{origin}/ada", "keys": keys})
        user = signed_in(screen(server=server), ada)
        user.page.add_init_script(f"({FAKE_PUSH})({made})")
        user.visit().press("Settings")
        switch = user.page.get_by_role("checkbox", name="Notify me on this device")

        def is_notified():
            return ada.read(f"/api/players/{ada.id}/devices")["devices"][0]["notified"]

        user.sees("even with this page closed")
        user.tap_on(switch)
        user.sees("needs your permission")
        expect(switch).not_to_be_checked()
        user.page.evaluate("answer = 'granted'")
        with user.page.context.expect_event("serviceworker") as started:
            user.tap_on(switch)
        user.sees("even with this page closed")
        assert is_notified()
        assert user.page.evaluate("serverKey") == ada.read("/api/ui/push/key")["key"]
        user.press("Close", "Settings")
        expect(switch).to_be_checked()
        user.check()
        for language in ("ja", "en"):
            with user.page.expect_request("**/api/ui/push") as renewed:
                user.page.get_by_role("combobox").select_option(language)
            assert renewed.value.headers["accept-language"] == language
            user.tap_on(
                user.page.get_by_role("button", name=reader_in(language).read(msg("Settings")))
            )
        expect(switch).to_be_checked()
        user.tap_on(switch)
        eventually(lambda: user.page.evaluate("true") and not is_notified())

    pushed = {"title": "Your turn", "body": "Against Bo", "game": "G", "screen": "game"}
    address = f"{server.url}/#/game/G"
    for tab, done in ((f"{server.url}/#/game/other", address), (address, "focus")):
        shown, tapped = started.value.evaluate(PUSH_AND_TAP, [pushed, [tab]])
        assert (shown["title"], shown["body"], tapped) == ("Your turn", "Against Bo", done)

    for url, lacks, why in (
        (f"http://{HOME_NETWORK}:{server.port}", "", "need an https address"),
        (None, "delete window.Notification; navigator.standalone = false", "Add to Home Screen"),
        (None, "window.Notification = { permission: 'denied' }", "blocked for this site"),
    ):
        user = signed_in(screen(server=server, url=url), ada)
        user.page.add_init_script(lacks)
        user.visit().press("Settings")
        user.sees(why)
        expect(user.page.get_by_role("checkbox", name="Notify me")).to_be_disabled()
