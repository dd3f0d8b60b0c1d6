"""Checks that playing needs no compiler: every dependency has a wheel on each promised platform.

It asks the package index, so run it as `make wheels` whenever a dependency or a pin changes.
"""

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path

from check_python import NEWEST, NEWEST_ON_INTEL_MAC, OLDEST, OLDEST_GLIBC, OLDEST_MACOS
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent


def manylinux(processor: str) -> list[str]:
    """Given one of these tags, pip does not infer the older ones."""
    tags = [f"manylinux_2_{minor}" for minor in range(5, OLDEST_GLIBC[1] + 1)]
    return [f"{tag}_{processor}" for tag in (*tags, "manylinux2014")]


# sys_platform, platform_machine, the newest Python, and wheel tags
PLATFORMS = [
    ("linux", "x86_64", NEWEST, manylinux("x86_64")),
    ("linux", "aarch64", NEWEST, manylinux("aarch64")),
    ("darwin", "arm64", NEWEST, [f"macosx_{OLDEST_MACOS}_0_arm64"]),
    ("darwin", "x86_64", NEWEST_ON_INTEL_MAC, [f"macosx_{OLDEST_MACOS}_0_x86_64"]),
    ("win32", "AMD64", NEWEST, ["win_amd64"]),
]


def applicable(lines: Iterable[str], markers: dict[str, str]) -> list[str]:
    """pip would judge the markers by this machine, whatever --platform says."""
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, lines)
        if each.marker is None or each.marker.evaluate(markers)
    ]


def missing(folder: Path, markers: dict[str, str], tags: list[str]) -> str:
    """What pip says, if it cannot find every wheel."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = applicable((ROOT / "constraints.txt").read_text("utf-8").splitlines(), markers)
    (folder / "pins.txt").write_text("\n".join(pins), "utf-8")
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary", ":all:"]
    command += ["--python-version", markers["python_version"], *(f"--platform={t}" for t in tags)]
    command += ["--constraint", "pins.txt", *applicable(project["dependencies"], markers)]
    pip = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return pip.stderr if pip.returncode else ""


def main() -> int:
    failures = 0
    for system, processor, newest, tags in PLATFORMS:
        with tempfile.TemporaryDirectory() as folder:
            for minor in range(OLDEST[1], newest[1] + 1):
                markers = {
                    "sys_platform": system,
                    "platform_machine": processor,
                    "python_version": f"3.{minor}",
                    "python_full_version": f"3.{minor}.0",
                }
                trouble = missing(Path(folder), markers, tags)
                print(f"{system} {processor}, Python 3.{minor}: {trouble or 'ok'}", flush=True)
                failures += bool(trouble)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
