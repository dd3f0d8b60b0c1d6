"""Answers that stay the same while the server runs. Each is compressed once, and kept."""

from fastapi import Response

from clifftop.server.http import assets
from clifftop.server.http.answers import encode
from clifftop.server.http.calls import HttpCall


def fixed_response(call: HttpCall, content: bytes, kind: str, headers: dict[str, str]) -> Response:
    if "gzip" in call.connection.headers.get("accept-encoding", ""):
        content, headers = assets.compressed(content), headers | {"Content-Encoding": "gzip"}
    response = Response(content, 200, headers, kind)
    response.headers.add_vary_header("Accept-Encoding")
    return response


def fixed_json(call: HttpCall, answer: object) -> Response:
    content = encode(answer, call.reader)
    return fixed_response(call, content, "application/json", {"Vary": "Accept-Language"})
