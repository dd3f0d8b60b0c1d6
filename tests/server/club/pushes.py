"""A push service on loopback, the browsers that subscribe at it, and servers that send to it."""

import base64
import json
import secrets
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from clifftop.server.store import database, schema
from tests.server.wires import Limited
from tests.servers import eventually

_HELD_BACK = """
from clifftop.server.club.push import outbox, sender
outbox._SETTLE_SECONDS, sender._TICK = 3600, 0.05
sender._AT_THE_BOARD_SECONDS, sender._RETRY_SECONDS = 3600, (3600, 3600)
"""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        statuses = self.server.statuses[self.path]
        status = statuses.pop(0) if statuses else 201
        self.server.received[self.path].append((self.headers, body))
        if status is not None:
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as service:
        service.origin = f"http://127.0.0.1:{service.server_port}"
        service.received, service.statuses = defaultdict(list), defaultdict(list)
        threading.Thread(target=service.serve_forever, args=[0.05], daemon=True).start()
        yield service
        service.shutdown()


def sending_to(service, folder, setup="", **more):
    """A server whose notifications wait in the outbox until `release` is called."""
    return Limited(folder, "--push-service", service.origin, setup=_HELD_BACK + setup, **more)


def outbox_of(server):
    with database.opened(database.read_url(server.db)) as connection:
        return connection.execute(sa.select(schema.outbox)).all()


def release(server, **values):
    with database.changing(database.read_url(server.db)) as (connection, _):
        connection.execute(schema.outbox.update().values(due=0, **values))
    eventually(lambda: all(row.due for row in outbox_of(server)))


class Browser:
    """The service answers with `statuses` and then 201. For None, it hangs up."""

    def __init__(self, service, *statuses):
        path = f"/{secrets.token_hex()}"
        self.requests, service.statuses[path] = service.received[path], list(statuses)
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _as_text(point), "auth": _as_text(self._auth)}
        self.subscription = {"endpoint": service.origin + path, "keys": keys}

    def of(self, member):
        member.read("/api/ui/push/key")
        member.post("/api/ui/push", subscription=self.subscription).raise_for_status()
        return self

    def messages(self, count):
        """All that have come, once there are so many."""
        eventually(lambda: len(self.requests) >= count)
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for _, body in self.requests
        ]


def _as_text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
