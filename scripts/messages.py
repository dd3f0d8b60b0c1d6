"""`make messages`: writes the template, and updates and compiles each language's catalogue."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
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
_BLANK = re.compile(r"\{[^{}]*\}")
_MARKUP = re.compile(r"\*+|`[^`]*`|\]\([^)]*\)|</?\w+>")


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


def faults_in(message: Message) -> Iterator[str]:
    """What is wrong with the blanks or the markup of its translation."""
    source = forms(message.id)
    known = {blank for text in source for blank in _BLANK.findall(text)}
    # A comma between thousands is a decimal point in other languages, so they may leave it out.
    known |= {blank.replace(":,}", "}") for blank in known}
    if message.pluralizable:
        known.add("{count}")
    # The last form has every blank. Another may say "a card" for "{count} card".
    in_last = blanks_in(source[-1])
    in_others = (in_last & blanks_in(source[0])) - {"count"}
    translated = forms(message.string)
    for index, text in enumerate(translated):
        if not text:
            continue
        if re.search("[{}]", _BLANK.sub("", text)):
            yield "a brace has no partner"
        elif unknown := set(_BLANK.findall(text)) - known:
            yield from (f"unknown blank {blank}" for blank in sorted(unknown))
        else:
            wanted = in_last if index == len(translated) - 1 else in_others
            yield from (f"missing blank {{{name}}}" for name in sorted(wanted - blanks_in(text)))
        if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(source[-1])):
            yield "its asterisks, `code` or links differ from the English"


def faults(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and not message.fuzzy:
            yield from (f"line {message.lineno}: {fault}" for fault in faults_in(message))


def untranslated(catalog: Catalog) -> list[str]:
    """The messages that would be shown in English."""
    return [
        forms(message.id)[0]
        for message in catalog
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]


def catalogues(locales: Path = LOCALES) -> dict[Path, Catalog]:
    return {
        path: read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        for path in sorted(locales.glob("*/LC_MESSAGES/clifftop.po"))
    }


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def _written(catalog: Catalog, *, omit_header: bool = False) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "{share}% of" for one
    file = io.BytesIO()
    write_po(
        file, catalog, 100, omit_header=omit_header, ignore_obsolete=True, include_lineno=False
    )
    return file.getvalue().rstrip() + b"\n"


def files(template: Catalog, locales: Path = LOCALES) -> dict[Path, bytes]:
    """What each file in `locales` should hold."""
    wanted = {locales / "clifftop.pot": _HEADER + _written(template, omit_header=True)}
    for path, catalog in catalogues(locales).items():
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
    for path, catalog in catalogues(folder).items():
        if left := untranslated(catalog):
            print(f"{path} has {len(left)} messages that are empty or fuzzy.")
