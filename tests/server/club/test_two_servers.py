"""A club's evening on two servers, one of which is killed, on SQLite and on PostgreSQL."""

from contextlib import ExitStack
from functools import partial

import httpx
import pytest

from tests.server.club.members import (
    at_once,
    let_all_move,
    members,
    news_socket,
    seated,
    sign_in,
)
from tests.server.club.pushes import Browser, outbox_of, push_service, release, sending_to
from tests.server.store.test_postgres import started
from tests.servers import heard

DIES_AS_IT_RATES = """
import os
from clifftop.server.club import ratings
rate = ratings.rate
ratings.rate = lambda *arguments: (rate(*arguments), os._exit(9))
"""


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def club(request, tmp_path):
    """A push service, and a way to start servers on one database."""
    with ExitStack() as stack:
        db, servers = f"sqlite:///{tmp_path / 'games.db'}", []
        if request.param == "PostgreSQL":
            db = stack.enter_context(started()).url
        service = stack.enter_context(push_service())

        def start(setup=""):
            servers.append(sending_to(service, tmp_path / str(len(servers)), setup, db=db))
            return stack.enter_context(servers[-1])

        yield service, start
    assert [each.output for each in servers if "Traceback" in each.output] == []


def test_each_result_counts_once_and_each_notification_is_sent_once(club):
    service, start = club
    doomed = start(DIES_AS_IT_RATES)
    ada, ben = members(doomed, "Ada", "Ben")
    rated = let_all_move(seated([ada, ben], rated=True))
    browser = Browser(service).of(ada)
    waiting = sorted(seated([ada, ben])[0].id for _ in range(10))
    with pytest.raises(httpx.TransportError):
        rated[1].post("/resign")

    one, two = start(), start()
    ada, ben, rated = ada.at(one), ben.at(two), [seat.at(one) for seat in rated]
    assert (rated[0].game()["status"], ada.ratings()) == ("playing", {})
    resignations = [partial(rated[1].at(server).post, "/resign") for server in (one, two) * 3]
    assert sum(answer.is_success for answer in at_once(*resignations)) == 1
    assert ada.ratings() == {"spires": {"rating": 1611, "games": 1, "unsure": True}}
    release(one)
    browser.messages(len(waiting))

    # Results of one player that come in at both servers at once are each added to the last.
    games = [let_all_move(seated([ben, ada], "rise", rated=True)) for _ in range(4)]
    at_once(*(partial(seats[n % 2].post, "/resign") for n, seats in enumerate(games)))
    profile = ben.read("/api/ui/players/{me}/profile")
    gains = [each["gain"] for each in profile["history"]["games"] if each["game"] == "rise"]
    assert (profile["ratings"]["rise"]["rating"], len(gains)) == (1500 + sum(gains), 4)
    assert [(each["wins"], each["losses"]) for each in profile["rivals"]] == [(2, 3)]
    leaders = two.http.get("/api/leaderboard/spires").json()["players"]
    assert [each["name"] for each in leaders] == ["Ada", "Ben"]

    namesakes = at_once(*(partial(members, server, "Zoë 🏰") for server in (one, two) * 2))
    assert len({player.title for (player,) in namesakes}) == 4
    assert len(ben.read("/api/players", name="zoe")["players"]) == 4
    with news_socket(two) as live:
        table = ada.create("empire", listed=True, clock={"days": 1})
        heard(live, lambda _: ben.read("/api/lobby")["games"], kind="news")
    joins = at_once(*(partial(player.seat(table.id).post, "/join") for (player,) in namesakes))
    assert sorted(answer.status_code for answer in joins) == [200, 409, 409, 409]
    uses = at_once(*(partial(sign_in, server, ada.recovery) for server in (one, two)))
    code = ada.link()
    uses += at_once(*(partial(sign_in, server, code) for server in (one, two)))
    assert sorted(answer.status_code for answer in uses) == [201, 201, 201, 403]

    guest = two.create()
    assert ada.post("/api/players/{me}/games", games={guest.id: guest.token}).json()["games"]
    assert len(ada.read("/api/players/{me}/export")["games"]) == len(ada.games()) == 17
    with table.at(two).socket() as live:
        assert heard(live)["you"] == [0]
        ada.post("/api/players/{me}/delete").raise_for_status()
        assert "signed out" in heard(live, kind="error")["detail"]
    assert {each["status"] for each in ben.games()} == {"over"}
    assert sorted(each["game"] for each in browser.messages(0)) == waiting
    assert outbox_of(one) == []
