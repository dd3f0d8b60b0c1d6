"""What a host puts in front of a server: a password, and nginx as the docs set it up."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import quote

from tests.kit import ROOT, needs
from tests.servers import Server, eventually


class Club(Server):
    """Its own client gives the password with every request."""

    def __init__(self, folder, password, *flags, env=None, **more):
        super().__init__(folder, *flags, env={"CLIFFTOP_PASSWORD": password} | (env or {}), **more)
        self.password_header = {"Clifftop-Password": quote(password)}

    @property
    def http(self):
        return self._http

    @http.setter
    def http(self, client):
        client.headers.update(self.password_header)
        self._http = client


@contextmanager
def nginx(folder, port, server, subfolder=False):
    program = needs(shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"), "nginx")
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    recipe = re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
    if subfolder:
        recipe = recipe.replace("location / ", "location /club/ ").replace(":8000;", ":8000/;")
    folders = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    site = f"server {{ listen 127.0.0.1:{port}; {recipe.replace(':8000', f':{server.port}')} }}"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid;"
        f" events {{}} http {{ access_log off; {folders} {site} }}"
    )
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as proxy:
        try:
            eventually((folder / "pid").exists)
            yield
        finally:
            proxy.terminate()
