"""Clients that speak raw TCP, and servers with a constant changed."""

import socket
import sys

import psutil

from tests.servers import Server

UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


def command_after(setup):
    """The `clifftop` command, after some lines of Python."""
    return [
        sys.executable,
        "-c",
        f"{setup}\nfrom clifftop.cli import main\nraise SystemExit(main())",
    ]


class Limited(Server):
    def __init__(self, folder, *flags, setup="", db=None, **limits):
        super().__init__(folder, *flags, db=db)
        self._setup = f"{setup}\nfrom clifftop.server import limits\nvars(limits).update({limits})"

    def start(self):
        return super().start(command_after(self._setup))


def head(request, more=""):
    return f"{request} HTTP/1.1\r\nHost: here\r\n{more}\r\n".encode()


def dial(server, first=b"", source="127.0.0.1"):
    wire = socket.socket()
    wire.settimeout(60)
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    wire.bind((source, 0))
    wire.connect(("127.0.0.1", server.port))
    wire.sendall(first)
    return wire


def until_closed(wire):
    heard = b""
    try:
        while more := wire.recv(65536):
            heard += more
    except ConnectionError:
        pass
    return heard


def held(server, *wires):
    """Those that the server still has a socket for, found without reading from them."""
    peers = {tuple(each.raddr) for each in psutil.Process(server.pid).net_connections()}
    return [wire for wire in wires if wire.getsockname() in peers]


def new_game_from(server, address):
    body = {"game": "rise", "seats": ["human", "human"]}
    return server.http.post("/api/games", json=body, headers={"X-Forwarded-For": address})
