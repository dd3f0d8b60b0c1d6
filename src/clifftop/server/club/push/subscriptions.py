"""Where a device wants its notifications, and the key with which this server signs them."""

import base64
import re
from collections.abc import Container
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.server.club.models import PushSubscription
from clifftop.server.store.schema import devices
from clifftop.table.access import Member

# Those of Chrome, Firefox, Safari and Edge. The browser names the address, and so could name any.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
_ENDPOINT = re.compile(r"(https?://[a-z0-9.:-]+)/[!-~]{0,1000}")
_AUTH_BYTES = 16


@dataclass(frozen=True, slots=True)
class Push:
    """Its JSON is a stored format."""

    subscription: PushSubscription
    language: str
    host: str  # of the page that subscribed, which the push service is given as a contact


def is_allowed(endpoint: str, more_services: Container[str]) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and bool(_KNOWN.fullmatch(found[1]) or found[1] in more_services)


def check(subscription: PushSubscription, more_services: Container[str]) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not is_allowed(subscription["endpoint"], more_services):
        raise InvalidInput(
            msg(
                "This server cannot send notifications to your kind of browser. Try another"
                " browser."
            )
        )
    try:
        keys = subscription["keys"]
        point, auth = (
            base64.urlsafe_b64decode(f"{key}==") for key in (keys["p256dh"], keys["auth"])
        )
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        auth = b""
    if len(auth) != _AUTH_BYTES:
        raise InvalidInput(msg("The subscription’s keys cannot be read."))


def subscribe(connection: sa.Connection, member: Member, push: Push | None) -> None:
    """A browser that has signed in twice is two devices, but must be notified only once."""
    own = devices.c.player == member.id, devices.c.push.is_not(None)
    for device, earlier in connection.execute(
        sa.select(devices.c.id, devices.c.push).where(*own)
    ).all():
        if push and read(earlier).subscription["endpoint"] == push.subscription["endpoint"]:
            drop(connection, device, earlier)
    text = push and msgspec.json.encode(push).decode()
    connection.execute(devices.update().where(devices.c.id == member.device).values(push=text))


def drop(connection: sa.Connection, device: str, text: str) -> None:
    """Unless the device has subscribed afresh."""
    same = devices.c.id == device, devices.c.push == text
    connection.execute(devices.update().where(*same).values(push=None))


def read(text: str) -> Push:
    return msgspec.json.decode(text, type=Push)


def new_signing_key() -> str:
    from py_vapid import Vapid

    (key := Vapid()).generate_keys()
    return str(key.private_pem().decode())


def public_key(pem: str) -> str:
    """As a browser takes it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(pem.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
