"""The licences of all that the site holds, as one text."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution

from scripts.site.libraries import wheels
from scripts.site.tools import NODE_MODULES, PACKAGE, PYODIDE, ROOT, files_in

# Pyodide's package has no licence files, so these are given by their SPDX names.
_IN_PYODIDE = (
    ("Pyodide", "the Pyodide contributors and Mozilla", "MPL-2.0"),
    ("Python", "the Python Software Foundation", "Python-2.0"),
    ("Emscripten", "the Emscripten authors", "MIT"),
    ("musl", "Rich Felker and others", "MIT"),
    ("LLVM's runtime libraries", "the LLVM contributors", "Apache-2.0"),
    ("hiwire", "Hood Chatham", "MPL-2.0"),
    ("libffi", "Anthony Green, Red Hat, Inc. and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and its maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and its contributors", "MIT"),
    ("libmpdec", "Stefan Krah", "BSD-2-Clause"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6"),
    ("XZ Utils' liblzma", "its authors", "0BSD"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("SQLite", "nobody: it is in the public domain", "blessing"),
)


def _sections() -> Iterator[tuple[str, str]]:
    yield "Clifftop", (ROOT / "LICENSE").read_text("utf-8")
    yield "Nunito, the typeface", (PACKAGE / "web" / "fonts" / "OFL.txt").read_text("utf-8")
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    parts = "\n".join(f"{name}: {licence}. Copyright {by}." for name, by, licence in _IN_PYODIDE)
    source = f"Its source is at https://github.com/pyodide/pyodide/tree/{version}."
    yield f"Pyodide {version}, and what is built into it", f"{source}\n\n{parts}"
    for name in dict.fromkeys(licence for *_, licence in _IN_PYODIDE):
        file = NODE_MODULES / "spdx-license-list" / "licenses" / f"{name}.json"
        yield name, json.loads(file.read_bytes())["licenseText"]
    for folder in sorted(wheels().glob("*.dist-info")):
        for name, text in files_in(folder).items():
            if name.startswith(("licenses/", "LICENSE")):
                yield f"{folder.stem}: {name.removeprefix('licenses/')}", text.decode()
    for file in distribution("numba").files or ():
        if file.name == "LICENSE" and file.parts[0].endswith(".dist-info"):
            yield "Numba, whose code is compiled into the engines", file.read_text("utf-8")


def text() -> bytes:
    sections = (f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in _sections())
    # With a byte-order mark, because a host may not say which encoding it is in.
    return "\n\n".join(sections).encode("utf-8-sig")
