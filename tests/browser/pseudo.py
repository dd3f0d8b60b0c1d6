"""A player whose browser asks for the pseudo-language, and who notes all that was not in it."""

import json
import re
import string
from pathlib import Path

from clifftop.games.spires.rules.talents import TALENTS
from tests import languages
from tests.browser.foreign import ForeignScreen
from tests.browser.screens import DESKTOP

NAMES = ("Ada", "Bo")
_CLASSIC_NAMES = [talent.classic.capitalize() for talent in TALENTS.values()]
# What reads the same in every language. The last is the example of a record.
_VERBATIM = (
    *NAMES,
    *_CLASSIC_NAMES,
    "Clifftop",
    "santorini-ai",
    "Clifftop record 1\nGame: spires\n\n1. b4\n2. d2",
)

_ACCENTS = {letter: languages.accented(letter) for letter in string.ascii_letters}
_COLLECT = f"window.pseudoLanguage = {json.dumps([languages.TAG, _ACCENTS])};\n" + (
    Path(__file__).with_name("collect_text.js").read_text("utf-8")
)
_INNERMOST = re.compile("⟦([^⟦⟧]*)⟧")
# With each message as one letter: S for a sentence, and L for any other label.
_WHOLE = re.compile(r"(S\s+)*[SL]|[^SL]*")


def _outline(text):
    def letter(message):
        return "\ue000" if re.search("[.!?…\ue000][”)²³]*$", message[1]) else "\ue001"

    while _INNERMOST.search(text):
        text = _INNERMOST.sub(letter, text)
    return text.lower().replace("\ue000", "S").replace("\ue001", "L")


def fault_in(text):
    """Whole sentences may follow each other, and labels may stand side by side with " · "."""
    if languages.english_in(text, _VERBATIM):
        return "not in the catalogue"
    if not all(_WHOLE.fullmatch(part.strip()) for part in _outline(text).split("·")):
        return "glued together"
    return None


class PseudoScreen(ForeignScreen):
    def __init__(self, browser, server, device=DESKTOP, **settings):
        super().__init__(browser, server, device, languages.TAG, languages.reader(), **settings)
        self.page.context.add_init_script(_COLLECT)

    def faults(self):
        shown = self.page.evaluate("[...shownText]")
        return {text: fault for text in shown if (fault := fault_in(text))}

    def translations_of(self, english):
        return [languages.pseudo(english)]
