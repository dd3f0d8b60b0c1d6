"""The form that asks for the club's password. It stands alone, as a stranger gets no files."""

import base64
import functools
import hashlib
from html import escape

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from clifftop.core.messages import Text, msg, term
from clifftop.server.http.answers import explain
from clifftop.server.http.assets import Assets
from clifftop.server.http.calls import language_asked, reader_of
from clifftop.table.errors import Refusal

_SHEETS = ("theme", "controls", "fields")
_FONT = """@font-face {{ font-family: Nunito; font-weight: 200 1000;
  src: url(data:font/woff2;base64,{}); }}"""
_LAYOUT = """
.backdrop { display: grid; place-items: center; padding: 16px; overflow: auto; }
form { display: grid; gap: 14px; width: min(100%, 340px); padding: 24px; text-align: center; }
form > svg { width: 88px; margin: auto; border-radius: 22px; }
form > p, form > .field { margin: 0; }
"""
# With no action, the form keeps the address's fragment, and so an invite.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Clifftop</title>
<link rel="icon" href="data:image/svg+xml;base64,{favicon}">
<style>{style}</style>
<main class="backdrop">
  <form class="panel" method="post">
    {icon}
    <h1>Clifftop</h1>
    <p id="why" class="{tone}">{words}</p>
    <label class="field">
      <span>{label}</span>
      <input type="password" name="password" autocomplete="current-password"
        aria-describedby="why" required autofocus>
    </label>
    <button class="button primary">{button}</button>
  </form>
</main>
</html>
"""


def door_page(connection: HTTPConnection, refusal: Refusal) -> HTMLResponse:
    (status, words), reader = explain(refusal), reader_of(connection)
    parts, policy = _look(connection.app.state.assets)
    said: dict[str, Text] = {
        "words": words,
        "label": msg("Password"),
        "button": term("a button under the password", "Come in"),
    }
    page = _PAGE.format(
        language=language_asked(connection.headers),
        tone="urgent" if connection.scope["method"] == "POST" else "",
        **parts,
        **{name: escape(reader.read(text)) for name, text in said.items()},
    )
    return HTMLResponse(page, status, {"Content-Security-Policy": policy})


@functools.cache
def _look(assets: Assets) -> tuple[dict[str, str], str]:
    """The page's own styles, typeface and icon, and the policy that allows nothing else."""

    def read(name: str) -> bytes:
        found = assets.find(name)
        assert found, name
        return found[0]

    font = _FONT.format(base64.b64encode(read("fonts/nunito-latin.woff2")).decode())
    style = b"".join(read(f"styles/{sheet}.css") for sheet in _SHEETS) + (font + _LAYOUT).encode()
    icon, digest = read("icons/icon.svg"), base64.b64encode(hashlib.sha256(style).digest())
    parts = {"style": style, "icon": icon, "favicon": base64.b64encode(icon)}
    return {name: part.decode() for name, part in parts.items()}, (
        f"default-src 'none'; style-src 'sha256-{digest.decode()}'; img-src data:;"
        " font-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
