"""Takes the seat of an invite link, and plays it through the HTTP API.

    .venv/bin/python examples/online_bot.py 'http://127.0.0.1:8000/#/join/ID/INVITE'

It needs only what Clifftop installs. Replace `choose` with your own idea.
"""

import json
import random
import secrets
import sys
import time
import urllib.request
from typing import Any
from urllib.error import HTTPError

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import clifftop


def choose(game: dict[str, Any], moves: list[str]) -> str:
    # A game with no secrets shows its whole position, so any Clifftop bot can play it.
    if position := game["view"].get("position"):
        return clifftop.bot(game["game"], "easy").choose(clifftop.parse(game["game"], position))
    return random.choice(moves)


def call(url: str, token: str = "", body: object = None) -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    request = urllib.request.Request(url, json.dumps(body).encode() if body else None, headers)
    with urllib.request.urlopen(request, timeout=30) as response:
        return json.load(response)


def follow(api: str, token: str) -> dict[str, Any]:
    """Plays until the game is over, and returns it."""
    with connect(f"ws{api.removeprefix('http')}/live") as socket:
        socket.send(json.dumps({"token": token}))
        while True:
            game = json.loads(socket.recv(timeout=10))
            if game["type"] != "game":
                continue
            if game["result"]:
                return game
            legal = call(f"{api}/moves", token)
            if legal["moves"] and legal["revision"] == game["revision"]:
                move = {"revision": game["revision"], "move": choose(game, legal["moves"])}
                call(f"{api}/moves", token, move)


def main(link: str) -> None:
    site, _, rest = link.partition("/#/join/")
    game_id, _, invite = rest.partition("/")
    if not invite:
        sys.exit("Give an invite link, in quotes.")
    api = f"{site}/api/games/{game_id}"
    try:
        seat = call(
            f"{api}/join",
            body={"invite": invite, "name": "Example bot", "key": secrets.token_hex()},
        )
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
    while True:
        try:
            result = follow(api, seat["token"])["result"]
            break
        except (OSError, WebSocketException):
            # The line dropped, or the game moved on first. A new socket starts with the truth.
            time.sleep(1)
    print(
        "I won" if result["winner"] == seat["seat"] else "I did not win", f"({result['reason']})."
    )


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
