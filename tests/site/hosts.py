"""The built site, on a host that only serves files: under a path, and with no special headers."""

import functools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.messages import LOCALES
from tests import languages
from tests.kit import ROOT, needs

PATH = "/some/club"
_BUILT = "CLIFFTOP_TESTED_SITE"


def can_build():
    return bool(shutil.which("node")) and (ROOT / "node_modules" / "pyodide").exists()


@functools.cache
def _scratch():
    return tempfile.TemporaryDirectory()


def built_site():
    """With the pseudo-language too. It is built once, for this process and those that it starts."""
    needs(can_build(), "Node, to build the static site")
    if _BUILT not in os.environ:
        folder = Path(_scratch().name)
        shutil.copytree(LOCALES, folder / "locales")
        environment = os.environ | languages.locales(folder / "locales")
        command = [sys.executable, "-m", "scripts.site", folder / "site"]
        subprocess.run(command, cwd=ROOT, env=environment, check=True, stdout=subprocess.DEVNULL)
        os.environ[_BUILT] = str(folder / "site")
    return Path(os.environ[_BUILT])


class Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, self.path = self.server.host, self.path.removeprefix(PATH)
        self.directory = str(host.folder)
        host.asked.append(self.path)
        if host.is_down:
            self.close_connection = True
        elif (content := host.instead(self.path)) is not None:
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)
        else:
            super().do_GET()

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *arguments):
        pass


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64


class Host:
    """`instead` may give other bytes for a path. While it `is_down`, it hangs up on everybody."""

    def __init__(self, folder, handler=Files):
        self.folder, self.asked, self.is_down = folder, [], False
        self.instead = lambda path: None
        self._listener = _Listener(("127.0.0.1", 0), handler)
        self._listener.host, self.port = self, self._listener.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._listener.shutdown()
        self._listener.server_close()
