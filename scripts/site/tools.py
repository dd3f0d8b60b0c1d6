"""Where the build's inputs are, and the cache of what is slow to make from them."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from clifftop.core.system.files import cache_path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "src" / "clifftop"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"

Files = dict[str, bytes]  # by path


def files_in(folder: Path, pattern: str = "*") -> Files:
    paths = (path for path in sorted(folder.rglob(pattern)) if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if "__pycache__" not in path.parts
    }


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(files: Files) -> str:
    whole = hashlib.sha256()
    for name, content in files.items():
        whole.update(name.encode() + hashlib.sha256(content).digest())
    return whole.hexdigest()[:12]


def cached(name: str, inputs: Iterable[Files], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It runs only if `inputs` have changed."""
    key = digest({str(n): digest(files).encode() for n, files in enumerate(inputs)})
    folder = cache_path() / "site" / f"{name}-{key}"
    if not folder.exists():
        for older in folder.parent.glob(f"{name}-*"):
            shutil.rmtree(older)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (made := Path(scratch) / name).mkdir()
            make(made)
            made.rename(folder)
    return folder
