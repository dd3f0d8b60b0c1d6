"""The Python that the browser runs, as bytecode: ours, and just what it imports of others'."""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from clifftop.core.messages.catalogues import catalogue_files
from scripts.site.tools import HERE, PACKAGE, PYODIDE, Files, cached, files_in, write_files

PYTHON_PATH = "/python"  # in the browser; web/standalone/worker.js names it too

_PLATFORM = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"
_OURS = ("api", "core", "engine", "games", "standalone", "table")


def wheels() -> Path:
    """A folder in which they are unpacked."""
    requirements = HERE / "requirements.txt"

    def download(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            pip = sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"
            flags = "--no-deps", "--only-binary", ":all:", "--dest", scratch
            subprocess.run([*pip, *flags, *_PLATFORM, "--requirement", requirements], check=True)
            for wheel in Path(scratch).iterdir():
                with zipfile.ZipFile(wheel) as archive:
                    archive.extractall(folder)

    return cached("wheels", [{"requirements": requirements.read_bytes()}], download)


def _our_files() -> Files:
    """Without the networks, which come with their engines."""
    files = {"__init__.py": (PACKAGE / "__init__.py").read_bytes()}
    for folder in _OURS:
        for pattern in ("*.py", "*.json"):
            found = files_in(PACKAGE / folder, pattern)
            files |= {f"{folder}/{name}": content for name, content in found.items()}
    return files


def _catalogues() -> dict[str, Files]:
    return {
        f"catalogue-{language}": {
            f"{PYTHON_PATH}/clifftop/locales/{'/'.join(file.parts[-3:])}": file.read_bytes()
        }
        for language, file in catalogue_files().items()
    }


def packs(engines: Files) -> dict[str, Files]:
    """They are compiled by Pyodide itself, in Node. `engines` let it try a search of each game."""
    ours, others = _our_files(), wheels()

    def compile_all(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch, PYTHON_PATH[1:], "clifftop"), ours)
            write_files(Path(scratch), {path[1:]: content for path, content in engines.items()})
            subprocess.run(["node", HERE / "bytecode.mjs", scratch, others, folder], check=True)

    versions = {others.name: (PYODIDE / "package.json").read_bytes()}
    folder = cached("bytecode", [ours, versions, files_in(HERE, "bytecode.*")], compile_all)
    made = {
        pack.name: {f"{PYTHON_PATH}/{name}": content for name, content in files_in(pack).items()}
        for pack in folder.iterdir()
    }
    return made | _catalogues()
