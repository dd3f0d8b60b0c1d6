"""What someone meets with a fresh checkout: the check of their machine, and the docs' commands."""

import os
import platform
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from clifftop.cli import _application
from clifftop.core.system import launcher
from tests.kit import ROOT

PAGES = ["README.md", *(f"docs/{page.name}" for page in sorted((ROOT / "docs").glob("*.md")))]
# What `make run` installs, and leaves off the PATH.
IN_THE_VENV = {"clifftop", "python", "python3", "pip", "pytest", "dask", "ruff", "mypy", "uvicorn"}
# The README's way for those who do not use make.
WITH_PIP = re.compile(r"`pip install \.` and then\s+`clifftop serve`")
# The first line of a record or a network only looks like a command.
FIRST_LINE = re.compile(r"clifftop (record|network|spires network) \d")


def commands_in(text):
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", text)).replace("\\\n", "")
    spans = re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", text))
    typed = [span for span in spans if re.match(r"[\w./]+\s+[\w-]", span)]
    return [
        words for line in blocks.splitlines() if (words := shlex.split(line, comments=True))
    ] + [span.split() for span in typed]


def check_our_command(words):
    known = typer.main.get_command(_application()).commands
    if words[1] not in ("--help", "--version"):
        flags = {"--help", *(flag for each in known[words[1]].params for flag in each.opts)}
        assert {word for word in words if re.fullmatch(r"--?[a-z][\w-]*", word)} <= flags, words


@pytest.mark.parametrize("page", PAGES)
def test_each_command_in_the_docs_exists_after_make_run(page):
    targets = re.findall(r"(?m)^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"))
    for words in commands_in(WITH_PIP.sub("", (ROOT / page).read_text("utf-8"))):
        assert words[0] not in IN_THE_VENV or FIRST_LINE.fullmatch(" ".join(words)), words
        if words[0] == "./clifftop":
            check_our_command(words)
        elif words[0] == "make":
            assert words[1] in targets, words
        elif words[0].startswith(".venv/bin/"):
            assert Path(sys.executable).with_name(Path(words[0]).name).exists(), words


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_each_link_in_the_docs_leads_somewhere(page):
    source = ROOT / page
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose_of(source)):
        target = source.parent / path if path else source
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", prose_of(target).lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_docs_commands_are_found():
    found = commands_in((ROOT / "docs" / "hosting.md").read_text("utf-8"))
    assert ["./clifftop", "backup", "copy.sqlite3"] in found
    assert ["make", "run"] in commands_in((ROOT / "README.md").read_text("utf-8"))


@pytest.mark.parametrize("has_venv", [True, False], ids=["make or uv", "pip"])
def test_the_script_in_a_checkout_runs_what_was_installed(tmp_path, has_venv):
    checkout, path = tmp_path / "my games", os.defpath
    checkout.mkdir()
    shutil.copy(ROOT / "clifftop", checkout)
    if has_venv:
        (checkout / ".venv").symlink_to(sys.prefix)
    else:
        path = f"{Path(sys.executable).parent}{os.pathsep}{path}"
    printed = subprocess.check_output(
        "./clifftop serve --help", shell=True, cwd=checkout, env=os.environ | {"PATH": path}
    )
    assert b"Serve the page" in printed


def test_starting_loads_no_library_that_only_some_clubs_need():
    code = "import sys, clifftop.cli, clifftop.server.hosting.launch, clifftop.server.http.app"
    loaded = subprocess.check_output([sys.executable, "-c", f"{code}; print(*sys.modules)"])
    late = {"aiohttp", "cryptography", "openskill", "pywebpush", "requests", "rustworkx"}
    assert b"fastapi" in loaded.split() and not late & set(loaded.decode().split())


def test_a_suggested_command_fits_the_install(monkeypatch, tmp_path):
    assert launcher.command() == "./clifftop"
    monkeypatch.setattr(launcher, "_IN_CHECKOUT", tmp_path / "clifftop")
    assert launcher.command() == "clifftop"


def test_the_commands_on_the_page_exist():
    source = "".join(each.read_text("utf-8") for each in (ROOT / "src").rglob("*.js"))
    shown = re.findall(r'h\("code", \{\}, .(\S*(?:clifftop|command)[^`"]*)', source)
    assert len(shown) >= 2
    for words in map(str.split, shown):
        assert words[0] == "${command}"
        check_our_command(words)


@pytest.mark.parametrize(
    ("system", "processor", "release", "python", "advice"),
    [
        ("linux", "aarch64", "2.28", (3, 15), None),
        ("darwin", "x86_64", "12.7", (3, 13), None),
        ("darwin", "x86_64", "10.16", (3, 11), None),
        ("darwin", "arm64", "26.0", (3, 15), None),
        ("win32", "AMD64", "", (3, 14), None),
        ("darwin", "x86_64", "15.1", (3, 14), "uv run --python 3.13"),
        ("linux", "x86_64", "2.36", (3, 10), "3.11 to 3.15"),
        ("linux", "x86_64", "2.36", (3, 16), "3.11 to 3.15"),
        ("linux", "x86_64", "2.17", (3, 12), "glibc 2.28"),
        ("linux", "x86_64", "", (3, 12), "glibc 2.28"),
        ("linux", "armv7l", "2.36", (3, 11), "64-bit system"),
        ("darwin", "arm64", "11.7", (3, 12), "macOS 12"),
    ],
)
def test_a_machine_without_wheels_gets_one_line_of_advice(
    monkeypatch, system, processor, release, python, advice
):
    script = runpy.run_path(str(ROOT / "scripts" / "check_python.py"))
    with monkeypatch.context() as pretend:
        pretend.setattr(sys, "platform", system)
        pretend.setattr(sys, "version_info", python)
        pretend.setattr(platform, "machine", lambda: processor)
        pretend.setattr(platform, "libc_ver", lambda: ("glibc" if release else "", release))
        pretend.setattr(platform, "mac_ver", lambda: (release,))
        try:
            said = script["check_version"]() or script["check_machine"]()
        except SystemExit as refusal:
            said = refusal.code
    assert said is None if advice is None else advice in said and "\n" not in said
