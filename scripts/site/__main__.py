"""`python -m scripts.site [FOLDER]` writes the static site, into `site` by default."""

import base64
import gzip
import hashlib
import json
import shlex
import shutil
import sys
from pathlib import Path

from clifftop.core.messages.catalogues import catalogue_files, spoken_languages
from clifftop.core.state import Json
from scripts.site import answers, engines, libraries, licences, page
from scripts.site.tools import PYODIDE, ROOT, Files, digest, write_files

_FIRST_GAME = ("pyodide", "python", "clifftop")
_LIST = "site.json"


def _pyodide() -> Files:
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
    # No package is ever loaded by name, so its list of them is left empty.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def _packed(files: Files) -> bytes:
    """As web/standalone/packs.js reads it."""
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return gzip.compress(b"".join((sizes.encode(), b"\n", *files.values())), mtime=0)


def _listed(path: str, content: bytes) -> Json:
    sha256 = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return {"path": path, "bytes": len(content), "sha256": sha256}


def packs() -> dict[str, bytes]:
    built = engines.packs()
    compiled = libraries.packs(
        {path: data for each in built.values() for path, data in each.items()}
    )
    every = {"pyodide": _pyodide(), **compiled, **answers.packs(), **built}
    return {name: _packed(files) for name, files in sorted(every.items())}


def site(packed: dict[str, bytes], web: Files) -> Files:
    # A pack keeps its path while it stays the same, so an update downloads only what has changed.
    # A host might unpack a file called .gz on the way.
    paths = {name: f"packs/{name}.{digest({name: pack})}.bin" for name, pack in packed.items()}
    legal = {"licences.txt": licences.text()}
    build = digest(web | packed | legal | {"page": Path(page.__file__).read_bytes()})
    listed = {name: _listed(paths[name], pack) for name, pack in packed.items()}
    own = {"build": build, "packs": listed, "languages": spoken_languages()}
    front = legal | {
        "manifest.webmanifest": web["manifest.webmanifest"].replace(b"BUILD", build.encode()),
        "index.html": page.index(web, own),
    }
    static = {f"static/{build}/{name}": data for name, data in web.items() if name not in front}
    translated = {tag: (f"answers-{tag}", f"catalogue-{tag}") for tag in catalogue_files()}
    on_demand = {name for names in translated.values() for name in names}
    later = sorted(
        packed.keys() - _FIRST_GAME - on_demand, key=lambda name: (len(packed[name]), name)
    )
    files = {
        **{paths[name]: packed[name] for name in _FIRST_GAME},
        **static,
        **{paths[name]: packed[name] for name in later},
    }
    version = {
        "build": build,
        "files": list(map(_listed, files, files.values())),
        "languages": {tag: [listed[name] for name in names] for tag, names in translated.items()},
        "front": [*front],
    }
    return (
        files
        | {paths[name]: packed[name] for name in on_demand}
        | front
        | {
            "service-worker.js": web["standalone/service-worker.js"],
            _LIST: json.dumps(version).encode(),
        }
    )


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site"
    if folder.exists() and any(folder.iterdir()) and not (folder / _LIST).exists():
        sys.exit(f"{folder} holds something other than the site. Move it, or name another folder.")
    print("Building the site. The first time, this takes about a minute.", flush=True)
    files = site(packs(), page.files())
    for name in ("packs", "static"):
        shutil.rmtree(folder / name, ignore_errors=True)
    write_files(folder, files)
    size = sum(map(len, files.values())) / 1e6
    print(f"The site is in {folder}, and is {size:.1f} MB. To try it:")
    print(f"  .venv/bin/python -m http.server -b 127.0.0.1 -d {shlex.quote(str(folder))}")


if __name__ == "__main__":
    main()
