"""Ids, seat tokens and invites. Only hashes of the last two are stored."""

import base64
import functools
import hashlib
import re
import secrets

_ID = re.compile(r"[A-Za-z0-9_-]{16}")


def new_id() -> str:
    return secrets.token_urlsafe(12)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derived(*parts: str) -> str:
    """A secret that follows from others, so that it can be given out again without being kept."""
    digest = hashlib.sha256(ascii(parts).encode()).digest()
    return base64.urlsafe_b64encode(digest[:18]).decode()


@functools.lru_cache(maxsize=8192)
def hashed(token: str) -> str:
    return derived("stored", token)


def invite_of(host_token: str) -> str:
    return derived("invite", host_token)
