"""The server's page, with what makes it its own back end."""

import json
import posixpath
import re

from clifftop.core.state import Json
from clifftop.games import GAMES
from scripts.site.tools import PACKAGE, Files, files_in

_MAIN = '    <script type="module" src="static/BUILD/shell/main.js"></script>\n'
_START = "standalone/start.js"
_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; style-src 'self';"
    " img-src 'self'; font-src 'self'; connect-src 'self' blob:; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
# Only a server has a club.
_OF_THE_CLUB = (
    *("shell/club/", "shell/players/", "shell/tournaments/", "shell/home/club-entry.js"),
    *("styles/club/", "notifications.js"),
)
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="static/BUILD/([^"]+)" />\n')
_IMPORT = re.compile(r'^(?:import|export|\}) [^;\n]*?"(\.[^"]+\.js)";$', re.MULTILINE)


def files() -> Files:
    found = files_in(PACKAGE / "web")
    return {
        name: content
        for name, content in found.items()
        if not name.endswith(".d.ts") and not name.startswith(_OF_THE_CLUB)
    }


def _with_imports(name: str, web: Files, found: dict[str, None]) -> None:
    if name not in found:
        found[name] = None
        for path in _IMPORT.findall(web[name].decode()):
            _with_imports(posixpath.normpath(f"{posixpath.dirname(name)}/{path}"), web, found)


def index(web: Files, own: Json) -> bytes:
    """It names all that the home screen needs, which would otherwise take ten round trips."""
    modules: dict[str, None] = {}
    covers = (f"{game}/cover.js" for game in GAMES)
    for name in ("shell/main.js", _START, "shell/home/home.js", *covers):
        _with_imports(name, web, modules)
    lines = [
        '<link rel="stylesheet" href="static/BUILD/standalone/style.css" />',
        *(f'<link rel="modulepreload" href="static/BUILD/{name}" />' for name in modules),
        f'<script type="application/json" id="site">{json.dumps(own)}</script>',
        f'<script type="module" src="static/BUILD/{_START}"></script>',
    ]
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />\n    <title>'
    text = web["index.html"].decode().replace("<title>", policy)
    text = _STYLESHEET.sub(lambda link: link[0] if link[1] in web else "", text)
    assert _MAIN in text
    text = text.replace(_MAIN, "".join(f"    {line}\n" for line in lines) + _MAIN)
    return re.sub(r"\bBUILD\b", own["build"], text).encode()
