"""`make messages`: writes the template, and updates and compiles each language's catalogue."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from scripts.message_calls import calls_under

SOURCE = Path(__file__).parent.parent / "src" / "clifftop"
LOCALES = SOURCE / "locales"

# Babel's own header has a date, which would change the file at every run.
_HEADER = rb"""# Clifftop's messages, written by `make messages`. See docs/translating.md.
msgid ""
msgstr ""
"Project-Id-Version: Clifftop\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def extract(source: Path = SOURCE) -> Catalog:
    """Every message whose text is a literal. A test sees to it that there is no other."""
    template = Catalog(project="Clifftop", fuzzy=False)
    for call in calls_under(source):
        text, many = call.literals["text"], call.literals.get("plural")
        if text:
            template.add(
                (text, many) if many else text,
                locations=[(call.file.relative_to(source).as_posix(), None)],
                context=call.literals.get("context"),
            )
    return template


def blanks_in(*texts: str) -> set[str]:
    return {name for text in texts for _, name, *_ in Formatter().parse(text) if name is not None}


def forms(value: str | tuple[str, ...] | list[str]) -> list[str]:
    """Those of a message's id or of its translation, with a plural or without."""
    return [value] if isinstance(value, str) else list(value)


def faults(catalog: Catalog) -> Iterator[str]:
    """Translations that could not be shown."""
    for message in catalog:
        if message.id and not message.fuzzy:
            allowed = blanks_in(*forms(message.id)) | ({"count"} if message.pluralizable else set())
            try:
                unknown = blanks_in(*forms(message.string)) - allowed
            except ValueError:
                yield f"line {message.lineno}: a brace has no partner"
            else:
                yield from (f"line {message.lineno}: unknown blank {{{name}}}" for name in unknown)


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def _written(catalog: Catalog, *, omit_header: bool = False) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "{share}% of" for one
    write_po(file := io.BytesIO(), catalog, 100, omit_header=omit_header, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def files(template: Catalog, locales: Path = LOCALES) -> dict[Path, bytes]:
    """What each file in `locales` should hold."""
    wanted = {locales / "clifftop.pot": _HEADER + _written(template, omit_header=True)}
    for path in sorted(locales.glob("*/LC_MESSAGES/clifftop.po")):
        catalog = read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        if found := list(faults(catalog)):
            raise SystemExit("\n".join(f"{path}, {fault}" for fault in found))
        catalog.update(template, update_creation_date=False)
        wanted[path] = _written(catalog)
        wanted[path.with_suffix(".mo")] = compiled(catalog)
    return wanted


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else LOCALES
    folder.mkdir(exist_ok=True)
    for path, content in files(extract(), folder).items():
        path.write_bytes(content)
