"""Hands one notification to a push service. It blocks, and its libraries are slow to import."""

import json
from enum import Enum, auto
from typing import TYPE_CHECKING

from clifftop.server.club.push.subscriptions import Push

if TYPE_CHECKING:
    from requests import ConnectionError as NotConnected

_KEPT_SECONDS = 24 * 3600  # by the service, for a device that is off
_ANSWER_SECONDS = 10
_GONE = (404, 410)
_BUSY = (429, 500, 502, 503)


class Outcome(Enum):
    DONE = auto()  # it was taken, or may have been, or never will be
    GONE = auto()  # the subscription has ended
    LATER = auto()  # it was certainly not taken


def deliver(push: Push, message: dict[str, str], pem: str) -> tuple[Outcome, str]:
    """Also gives what went wrong, if anything did, without the endpoint, which is private."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    key = Vapid.from_pem(pem.encode())
    key.conf["no-strict"] = True  # It would refuse a contact such as https://localhost.
    with requests.Session() as session:
        # A redirect could lead anywhere.
        session.max_redirects = 0
        # A service without TLS is on the host's own network, so no proxy is to see its traffic.
        session.trust_env = push.subscription["endpoint"].startswith("https:")
        try:
            webpush(
                dict(push.subscription),
                json.dumps(message),
                key,
                {"sub": f"https://{push.host}"},
                timeout=_ANSWER_SECONDS,
                ttl=_KEPT_SECONDS,
                # A newer one with the same topic replaces one that the service still holds.
                headers={"Topic": message["game"], "Urgency": "high"},
                requests_session=session,
            )
        except WebPushException as refusal:
            status = refusal.status_code
            if status in _GONE:
                return Outcome.GONE, ""
            return Outcome.LATER if status in _BUSY else Outcome.DONE, f"status {status}"
        except requests.RequestException as error:
            is_unsent = isinstance(error, requests.ConnectionError) and _never_connected(error)
            return Outcome.LATER if is_unsent else Outcome.DONE, type(error).__name__
    return Outcome.DONE, ""


def _never_connected(error: "NotConnected") -> bool:
    from urllib3.exceptions import ConnectTimeoutError

    # A refused connection and an unknown name are kinds of that error too.
    return isinstance(getattr(error.args[0], "reason", None), ConnectTimeoutError)
