"""Where the server listens, and where others can reach it."""

import errno
import ipaddress
import os
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.text import quote

_BACKLOG = 4096
_MAPPED_BITS = 96  # before the IPv4 address in ::ffff:a.b.c.d
# Reserved for documentation. Connecting a UDP socket only looks up the route, and sends nothing.
_SOMEWHERE_OUTSIDE = ("192.0.2.1", 9)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.getaddrinfo(host, port, family)
        listener = socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (socket.gaierror, UnicodeError, ValueError):
        raise InvalidInput(
            msg("Cannot listen on {address}: there is no such address.", address=quote(host))
        ) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InvalidInput(
                msg(
                    "Port {port} is busy; Clifftop may be running already. Choose another with "
                    "--port.",
                    port=port,
                )
            ) from None
        raise InvalidInput(
            msg(
                "Cannot listen on {host} port {port}: {cause}.",
                host=host,
                port=port,
                cause=os.strerror(error.errno or 0),
            )
        ) from None
    listener.set_inheritable(True)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_host(listener: socket.socket) -> str:
    """For a program on this computer."""
    host: str = listener.getsockname()[0]
    return "127.0.0.1" if ipaddress.ip_address(host).is_unspecified else host


def own_url(listener: socket.socket) -> str:
    return url_of(own_host(listener), listener.getsockname()[1])


def network_url(listener: socket.socket) -> str | None:
    """For other devices on the home network, if they can reach it."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = _home_address()
    return None if ipaddress.ip_address(host).is_loopback else url_of(host, port)


def _home_address() -> str:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_SOMEWHERE_OUTSIDE)
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"


def read_proxies(text: str) -> list[str]:
    """Each IPv4 network also as IPv6, which is how a socket that listens on `::` reports it."""
    if text.strip() == "*":
        return ["*"]
    networks = []
    for name in filter(None, map(str.strip, text.split(","))):
        try:
            network = ipaddress.ip_network(name, strict=False)
        except ValueError:
            raise InvalidInput(
                msg(
                    "A proxy is an address or a network, such as 10.0.0.0/8, not {given}.",
                    given=quote(name),
                )
            ) from None
        first, length = network.network_address, network.prefixlen
        networks.append(str(network))
        if isinstance(first, ipaddress.IPv4Address):
            networks.append(f"::ffff:{first}/{length + _MAPPED_BITS}")
        elif first.ipv4_mapped:
            networks.append(f"{first.ipv4_mapped}/{length - _MAPPED_BITS}")
    return networks


def read_public_url(text: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not parts.query + parts.fragment
        ):
            # Browsers leave the usual port out of the origin that they send.
            host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
            return f"{parts.scheme}://{host}{parts.path.rstrip('/')}"
    raise InvalidInput(
        msg("A public URL looks like https://games.example.org, not {url}.", url=quote(text))
    )
