"""The page's files, in memory and compressed.

They are served under a hash of them all, so a browser can keep them for good, and after an upgrade
can never mix old scripts with new.
"""

import functools
import gzip
import hashlib
import re
from pathlib import Path

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_STYLESHEET = re.compile(rb' *<link rel="stylesheet" href="static/BUILD/([^"]+)" />\n')
_ALL_STYLES = "styles/all.css"


class Assets:
    def __init__(self) -> None:
        folder = Path(__file__).parents[2] / "web"
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.build = hashlib.sha256(b"".join(self._files.values())).hexdigest()[:12]
        self._join_styles()
        for name in ("index.html", "manifest.webmanifest"):
            self._files[name] = self._files[name].replace(b"BUILD", self.build.encode())

    def _join_styles(self) -> None:
        """As one file they are half the size, and the first paint waits for one request."""
        page = self._files["index.html"]
        first, *others = links = list(_STYLESHEET.finditer(page))
        self._files[_ALL_STYLES] = b"".join(self._files[link[1].decode()] for link in links)
        for link in others:
            page = page.replace(link[0], b"")
        self._files["index.html"] = page.replace(first[1], _ALL_STYLES.encode())

    def find(self, name: str) -> tuple[bytes, str] | None:
        """The file's content and type."""
        if name not in self._files:
            return None
        return self._files[name], _TYPES[Path(name).suffix]


@functools.cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
