"""The club's players, and screens on which they are signed in."""

import json
from dataclasses import dataclass

from tests.servers import Player, Server


@dataclass(frozen=True)
class Member:
    server: Server
    id: str
    name: str
    title: str
    token: str
    recovery: str

    def get(self, route, **params):
        return self._ask("GET", route, params=params)

    def post(self, route, **body):
        return self._ask("POST", route, json=body)

    def create(self, game="spires", seats=("human", "friend"), **body):
        return Player(self.server, **self.post("games", game=game, seats=seats, **body))

    def join(self, game):
        invite = {"invite": game.invite} if game.invite else {}
        return Player(self.server, game.id, self.post(f"games/{game.id}/join", **invite)["token"])

    def _ask(self, method, route, **sent):
        headers = {"Authorization": f"Bearer {self.token}"}
        response = self.server.http.request(method, f"/api/{route}", headers=headers, **sent)
        assert response.is_success, response.text
        return response.json()


def new_member(server, name):
    signed_up = server.http.post("/api/players", json={"name": name}).raise_for_status()
    return Member(server, **signed_up.json())


def signed_in(user, member):
    """Makes a new screen the member's, before its first visit."""
    kept = json.dumps({"id": member.id, "name": member.name, "token": member.token})
    user.page.context.add_init_script(
        f"try {{ localStorage['clifftop.1.player'] ??= {json.dumps(kept)} }} catch {{}}"
    )
    return user


def sign_up(user, name):
    """Answers the form that asks for a name. Returns the recovery code."""
    user.page.locator(".entry").get_by_role("textbox", name="Your name").fill(name)
    user.press("Continue")
    code = user.page.get_by_role("textbox", name="Your recovery code").input_value()
    user.press("Done")
    return code
