"""Ids, tokens and invites. Only hashes of the last two are stored."""

import base64
import functools
import hashlib
import random
import re

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import plural

MAX_LENGTH = 200

_ID = re.compile(r"[A-Za-z0-9_-]{16}")
_OF_A_PLAYER = re.compile(r"player-[A-Za-z0-9_-]{32}")
_OF_A_DEVICE = re.compile(r"seat-([A-Za-z0-9_-]{16})[A-Za-z0-9_-]{24}")


def new_id(rng: random.Random) -> str:
    return _as_text(rng.randbytes(12))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token(rng: random.Random) -> str:
    return _as_text(rng.randbytes(24))


def new_player_token(rng: random.Random) -> str:
    return f"player-{new_token(rng)}"


def is_of_a_player(token: str) -> bool:
    return _OF_A_PLAYER.fullmatch(token) is not None


def seat_token(player_token: str, device: str, game_id: str) -> str:
    """That of a player's seat. It names their device, and stops working when that is revoked."""
    return f"seat-{device}{derived('seat', player_token, game_id)}"


def device_of(seat_token: str) -> str | None:
    found = _OF_A_DEVICE.fullmatch(seat_token)
    return found[1] if found else None


def checked(secret: str) -> str:
    """A secret that a caller sent."""
    if len(secret) > MAX_LENGTH:
        raise InvalidInput(
            plural(
                "A token, an invite or a key has at most {count} character.",
                "A token, an invite or a key has at most {count} characters.",
                MAX_LENGTH,
            )
        )
    return secret


def derived(*parts: str) -> str:
    """A secret that follows from others, so that it can be given out again without being kept."""
    return _as_text(hashlib.sha256(ascii(parts).encode()).digest()[:18])


@functools.lru_cache(maxsize=32_768)
def hashed(token: str) -> str:
    return derived("stored", token)


def invite_of(host_token: str) -> str:
    return derived("invite", host_token)


def _as_text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode()
