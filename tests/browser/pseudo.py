"""A player whose browser asks for the pseudo-language, and who notes all that was not in it."""

import json
import re
import string
from pathlib import Path

from playwright.sync_api import expect

from clifftop.games.spires.rules.talents import TALENTS
from tests import languages
from tests.browser.screens import DESKTOP, Screen
from tests.servers import eventually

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


def _pattern(english):
    """Matches a message by its English, whatever is in its blanks."""
    return ".*".join(map(re.escape, re.split(r"\{\w+\}", languages.pseudo(english))))


class PseudoScreen(Screen):
    """Controls are named by their English. It clicks with no pointer, which needs no pauses."""

    def __init__(self, browser, server, device=DESKTOP, **settings):
        self.reader = languages.reader()
        super().__init__(browser, server, device, locale=languages.TAG, **settings)
        self.page.context.add_init_script(_COLLECT)

    def faults(self):
        shown = self.page.evaluate("[...shownText]")
        return {text: fault for text in shown if (fault := fault_in(text))}

    def tap_on(self, locator):
        expect(locator).to_be_enabled()
        locator.dispatch_event("click")

    def press(self, *names):
        for name in names:
            self._press_shown(re.compile(f"^{_pattern(name)}$"))

    def sees(self, english):
        super().sees(re.compile(_pattern(english)))

    def opens(self, *names):
        """Presses its way to a sheet, and waits until that is on top."""
        *path, last = names
        self.press(*path)
        self.page.evaluate("document.querySelectorAll('dialog').forEach((d) => d.dataset.old = 1)")
        self.press(last)
        self.page.locator("dialog[open]:not([data-old])").wait_for()

    def looks_at(self, *names):
        self.opens(*names)
        self.press("Close")
        # A change of address must not overtake the step back that closing a sheet takes.
        eventually(lambda: not self.page.evaluate("history.state?.sheets"))

    def choose_each(self):
        """Every radio button of the sheet that is open, the last first."""
        self.page.locator("dialog[open]").evaluate(
            """(sheet) => [...sheet.querySelectorAll("[type=radio]")].reverse()
              .forEach((radio) => radio.click())"""
        )
