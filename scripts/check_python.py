"""Says in one line what to do if this Python cannot run Clifftop. Any Python can run this."""

import platform
import sys

# Numba's wheels set all but the first of these. check_wheels.py checks them.
OLDEST, NEWEST, NEWEST_ON_INTEL_MAC = (3, 11), (3, 15), (3, 13)
OLDEST_GLIBC, OLDEST_MACOS = (2, 28), 12


def numbers(version):
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def check_machine():
    is_known = platform.machine() in ("x86_64", "AMD64", "aarch64", "arm64")
    if not (is_known and sys.maxsize > 2**32 and sys.platform in ("linux", "darwin", "win32")):
        sys.exit(
            "Clifftop needs 64-bit Linux, macOS or Windows, on x86 or Arm."
            " On a Raspberry Pi, install the 64-bit system."
        )
    library, version = platform.libc_ver()
    if sys.platform == "linux" and (library != "glibc" or numbers(version) < OLDEST_GLIBC):
        sys.exit(
            "Clifftop needs glibc %d.%d or newer. Upgrade, or run it in a Debian container."
            % OLDEST_GLIBC
        )
    # A Python built for macOS 10 is told that every later one is 10.16.
    macos = numbers(platform.mac_ver()[0])
    if sys.platform == "darwin" and macos < (OLDEST_MACOS,) and macos != (10, 16):
        sys.exit("Clifftop needs macOS %d or newer. Upgrade in Software Update." % OLDEST_MACOS)


def check_version():
    is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    newest = NEWEST_ON_INTEL_MAC if is_intel_mac else NEWEST
    if not OLDEST <= sys.version_info[:2] <= newest:
        sys.exit(
            "Clifftop needs Python %d.%d to %d.%d here, and this is %d.%d. Run `uv run --python"
            " 3.13 clifftop serve`, or name another as in `make run PYTHON=python3.13`."
            % (OLDEST + newest + sys.version_info[:2])
        )


def check_venv():
    try:
        import ensurepip  # noqa: F401
        import venv  # noqa: F401
    except ImportError:
        sys.exit("This Python lacks venv. On Debian or Ubuntu, run: sudo apt install python3-venv")


if __name__ == "__main__":
    check_version()
    check_machine()
    check_venv()
