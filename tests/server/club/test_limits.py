"""What a stranger can create is limited for their address, and for no other."""

from clifftop.server import limits
from tests.server.wires import Limited

# Nothing comes back while the test runs, however slow that is.
NO_REFILL = """
from clifftop.server import limits
for name, rate in vars(limits).copy().items():
    if isinstance(rate, limits.Rate):
        setattr(limits, name, rate._replace(seconds=3600))
"""


def test_players_devices_offers_and_exports_each_have_a_limit(tmp_path):
    def ask(method, path, body=None, address="192.0.2.1"):
        headers = {"X-Forwarded-For": address, "Authorization": f"Bearer {token}"}
        return server.http.request(method, path, json=body, headers=headers)

    def use_up(rate, *request):
        answers = [ask(*request) for _ in range(rate.at_once + 1)]
        assert [each.is_success for each in answers] == [*[True] * rate.at_once, False]
        assert (answers[-1].status_code, "Retry-After" in answers[-1].headers) == (429, True)
        assert answers[-1].json()["detail"].startswith(str(rate.words))
        assert ask(*request, address="192.0.2.2").is_success
        return [each.json() for each in answers]

    with Limited(tmp_path, setup=NO_REFILL) as server:
        token, game = "none", {"game": "rise", "seats": ["human", "friend"]}
        ada, ben, *_ = use_up(limits.NEW_PLAYERS, "POST", "/api/players", {"name": "Sam"})
        token = ada["token"]
        use_up(limits.NEW_DEVICES, "POST", "/api/devices", {"code": ben["recovery"]})
        use_up(limits.EXPORTS, "GET", f"/api/players/{ada['id']}/export")
        use_up(limits.OPEN_OFFERS, "POST", "/api/games", game | {"listed": True})
        assert ask("POST", "/api/games", game | {"challenge": ben["id"]}).status_code == 429
        assert ask("POST", "/api/games", game).status_code == 201
