"""Opening records on a server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import clifftop
from clifftop.core.records import MAX_RECORD_BYTES
from tests.servers import Server


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("uploads")) as server:
        yield server


def test_records_are_read_in_a_process_other_than_the_servers(own_server):
    record = "Game: spires\nb4".ljust(MAX_RECORD_BYTES, "\n")
    with ThreadPoolExecutor(24) as threads:
        players = list(threads.map(own_server.load, [record] * 24))
    assert {player.game()["log"][0]["move"] for player in players} == {"b4"}
    assert own_server.bot_processes()


def test_options_that_the_position_contradicts_are_refused(own_server):
    record = f"Game: empire\nOptions: players=3\nPosition: {clifftop.new('empire')}"
    refused = own_server.http.post("/api/records", content=record)
    assert refused.status_code == 422 and "the position has players=2" in refused.json()["detail"]


def test_a_client_that_always_sends_every_option_may_still_give_a_position(own_server):
    options = {"rules": 1, "talents": "off", "supply": "box"}
    position = str(clifftop.new("spires", talents="mason,-"))
    player = own_server.create(options=options, position=position)
    assert player.game()["options"] == options | {"talents": "mason,-"}


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("spires", {"supply": "unlimited"}, "box"),
        ("rise", {"start": "long"}, "tiles"),
        ("empire", {"players": 3, "layout": "valley"}, "tiles"),
    ],
    ids=str,
)
def test_a_rematch_has_the_options_of_the_position(own_server, game, options, shown):
    start = clifftop.new(game, **options)
    forfeits = "".join(f"forfeit {seat} resigned\n" for seat in range(1, start.players))
    player = own_server.load(f"Game: {game}\nPosition: {start}\n{forfeits}")
    again = own_server.table(player.post("/rematch").raise_for_status().json()["id"]).state
    assert (again.players, again.view(None)[shown]) == (start.players, start.view(None)[shown])
