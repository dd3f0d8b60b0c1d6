"""Web Push, against a service on loopback. Nothing is ever sent to a real one."""

import pytest
from py_vapid import Vapid

from clifftop.games import GAMES
from clifftop.server.club.push.subscriptions import is_allowed
from tests.server.club.cups import opened
from tests.server.club.members import members, move_once, refusal, seated, sign_up
from tests.server.club.pushes import Browser, outbox_of, push_service, release, sending_to
from tests.servers import eventually, heard


@pytest.fixture(scope="module")
def service():
    with push_service() as listening:
        yield listening


@pytest.fixture(scope="module")
def sender(service, tmp_path_factory):
    with sending_to(service, tmp_path_factory.mktemp("push")) as server:
        yield server
    assert "Traceback" not in server.output and f"{service.origin}/" not in server.output


def is_notified(member):
    return [each["notified"] for each in member.read("/api/players/{me}/devices")["devices"]]


def test_only_the_browsers_own_services_are_allowed():
    known = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com"]
    for host in (*known, "wns2-par02p.notify.windows.com"):
        assert is_allowed(f"https://{host}/w/?token=a%2b:b", ())
        for endpoint in (
            f"http://{host}/a",
            f"https://{host}:8443/a",
            f"https://{host}.example/a",
            f"https://{host}@push.example/a",
            f"https://push.example\\@{host}/a",
            f"https://push.example#{host}/a",
            f"https://push.example/{host}/a",
            f"https://{host.replace('.', '-', 2)}/a",
            f"https://{host}/a\r\nHost: push.example",
            f"https://{host}/{'a' * 1001}",
        ):
            assert not is_allowed(endpoint, ()), endpoint


def test_a_subscription_needs_a_player_a_known_service_and_keys(server, sender, service):
    good, ada = Browser(service).subscription, sign_up(sender, "Ada")
    elsewhere = sign_up(server, "Ada").post("/api/ui/push", subscription=good)
    assert refusal(elsewhere) == (
        422,
        "This server cannot send notifications to your kind of browser. Try another browser.",
    )
    assert sender.http.post("/api/ui/push", json={"subscription": good}).status_code == 403
    for keys in ({"auth": "short"}, {"p256dh": "A" * 87}, {"p256dh": ""}, {"auth": "é"}):
        wrong = ada.post("/api/ui/push", subscription=good | {"keys": good["keys"] | keys})
        assert refusal(wrong) == (422, "The subscription’s keys cannot be read.")
    assert is_notified(ada) == [False]


@pytest.mark.parametrize("game", GAMES)
def test_each_device_of_the_mover_is_told_in_a_signed_message_with_no_secret(sender, service, game):
    ada, ben = members(sender, "Ada", "Ben")
    phone, laptop = Browser(service).of(ada), Browser(service).of(ada.on_another_device())
    phone.of(ada.on_another_device())
    rivals = Browser(service).of(ben)
    seats = seated([ben, ada], game)
    while seats[0].game()["to_move"] != 1:
        move_once(seats)
    release(sender)
    title, shown = f"Your turn in {GAMES[game].title}", {"game": seats[0].id, "screen": "game"}
    assert (
        phone.messages(1)
        == laptop.messages(1)
        == [{"title": title, "body": f"Against {ben.title}", **shown}]
    )
    assert (rivals.requests, outbox_of(sender)) == ([], [])
    ((headers, _),) = phone.requests
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(f"k={ada.read('/api/ui/push/key')['key']}")
    assert ada.token not in str(headers) and headers["Topic"] == seats[0].id


def test_a_challenge_and_a_round_are_told_but_nothing_that_no_longer_holds(sender, service):
    cup = opened(sender, ["Ada", "Ben"])
    ada, ben = cup.players.values()
    browser, lost = Browser(service).of(ada), ada.on_another_device()
    revoked = Browser(service).of(lost)
    ben.create(challenge=ada.id).post("/cancel").raise_for_status()
    seated([ada, ben])[0].play("b2", "b4")
    ada.create(seats=["human", "human"])
    challenge, ((board, _),) = ben.create("rise", challenge=ada.id), cup.begin()
    ada.revoke(lost.device()).raise_for_status()
    release(sender)
    assert {(each["title"], each["game"], each["screen"]) for each in browser.messages(2)} == {
        ("A challenge to Rise", challenge.id, "join"),
        ("Your tournament game of Spires has begun", board.id, "game"),
    }
    assert (len(browser.requests), revoked.requests) == (2, [])

    ada.post("/api/ui/push", subscription=None).raise_for_status()
    ben.create(challenge=ada.id)
    assert (is_notified(ada), outbox_of(sender)) == ([False], [])


def test_a_player_who_has_the_game_open_is_given_time_to_notice(sender, service):
    ada, ben = members(sender, "Ada", "Ben")
    browser = Browser(service).of(ada)
    with seated([ada, ben])[0].socket() as live:
        heard(live)
        release(sender)
        assert (len(outbox_of(sender)), browser.requests) == (1, [])
        release(sender, created=0)
        assert len(browser.messages(1)) == 1


def test_what_each_answer_of_the_service_leads_to(sender, service):
    ada, ben = members(sender, "Ada", "Ben")
    answers = [[410], [404], [307], [302], [400], [None], [429], [503] * 9]
    devices = [ada, *(ada.on_another_device() for _ in answers[1:])]
    browsers = [Browser(service, *each).of(one) for each, one in zip(answers, devices, strict=True)]
    seated([ada, ben])
    for waiting in (2, 1, 0):
        release(sender)
        eventually(lambda waiting=waiting: len(outbox_of(sender)) == waiting)
    assert len(browsers[-1].messages(3)) == 3
    eventually(lambda: is_notified(ada) == [False, False, *[True] * 6])
    # One that may have been taken is not sent again.
    assert [len(each.requests) for each in browsers] == [1, 1, 1, 1, 1, 1, 2, 3]
    assert (service.received["/elsewhere"], outbox_of(sender)) == ([], [])
