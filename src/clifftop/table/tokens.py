"""Ids, seat tokens and invites. Only hashes of the last two are stored."""

import base64
import functools
import hashlib
import random
import re

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import plural

MAX_LENGTH = 200

_ID = re.compile(r"[A-Za-z0-9_-]{16}")


def new_id(rng: random.Random) -> str:
    return _as_text(rng.randbytes(12))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token(rng: random.Random) -> str:
    return _as_text(rng.randbytes(24))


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


@functools.lru_cache(maxsize=8192)
def hashed(token: str) -> str:
    return derived("stored", token)


def invite_of(host_token: str) -> str:
    return derived("invite", host_token)


def _as_text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode()
