"""Checks that playing needs no compiler: every dependency has a wheel on each promised platform.

It asks the package index, so run it as `make wheels` whenever a dependency or a pin changes. To
download less, name those that changed, as in `make wheels ARGS=rustworkx`.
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
# Published only as source. That is harmless for as long as the source is pure Python.
WITHOUT_WHEELS = ["http-ece"]
PIP = [sys.executable, "-m", "pip", "--quiet"]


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


def dependencies(names: list[str]) -> list[str]:
    """Those with these names, or else all."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = project["dependencies"]
    if unknown := set(names) - {Requirement(line).name for line in lines}:
        sys.exit(f"These are not among the dependencies: {', '.join(sorted(unknown))}")
    return [line for line in lines if not names or Requirement(line).name in names]


def build_pure_wheels(folder: Path) -> None:
    command = [*PIP, "wheel", "--no-deps", "--constraint", str(ROOT / "constraints.txt")]
    subprocess.run([*command, *WITHOUT_WHEELS], cwd=folder, check=True)
    for wheel in folder.glob("*.whl"):
        if not wheel.stem.endswith("-none-any"):
            sys.exit(f"{wheel.name} needed a compiler.")


def missing(folder: Path, wanted: list[str], markers: dict[str, str], tags: list[str]) -> str:
    """What pip says, if it cannot find every wheel."""
    pins = applicable((ROOT / "constraints.txt").read_text("utf-8").splitlines(), markers)
    (folder / "pins.txt").write_text("\n".join(pins), "utf-8")
    command = [*PIP, "download", "--only-binary", ":all:", "--find-links", "."]
    command += ["--python-version", markers["python_version"], *(f"--platform={t}" for t in tags)]
    command += ["--constraint", "pins.txt", *applicable(wanted, markers)]
    pip = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return pip.stderr if pip.returncode else ""


def main() -> int:
    failures, wanted = 0, dependencies(sys.argv[1:])
    for system, processor, newest, tags in PLATFORMS:
        with tempfile.TemporaryDirectory() as folder:
            build_pure_wheels(Path(folder))
            for minor in range(OLDEST[1], newest[1] + 1):
                markers = {
                    "sys_platform": system,
                    "platform_machine": processor,
                    "python_version": f"3.{minor}",
                    "python_full_version": f"3.{minor}.0",
                }
                trouble = missing(Path(folder), wanted, markers, tags)
                print(f"{system} {processor}, Python 3.{minor}: {trouble or 'ok'}", flush=True)
                failures += bool(trouble)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
