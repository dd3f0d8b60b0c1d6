"""The container's health check. It has the server's environment, and so the club's password."""

import os
import sys
from http.client import HTTPConnection, HTTPException
from urllib.parse import quote


def main() -> int | str:
    password = os.environ.get("CLIFFTOP_PASSWORD")
    headers = {"Clifftop-Password": quote(password)} if password else {}
    server = HTTPConnection("127.0.0.1", int(os.environ["CLIFFTOP_PORT"]), timeout=8)
    try:
        server.request("GET", "/healthz", headers=headers)
        answer = server.getresponse()
        return 0 if answer.status == 200 else f"{answer.status} {answer.read().decode()}"
    except (OSError, HTTPException) as error:
        return str(error)


if __name__ == "__main__":
    sys.exit(main())
