"""A player who reads another language."""

import re

from playwright.sync_api import expect

from clifftop.api.languages import page_messages
from tests.browser.screens import Screen
from tests.servers import eventually


class ForeignScreen(Screen):
    """Controls are named by their English. It clicks with no pointer, which needs no pauses."""

    def __init__(self, browser, server, device, language, reader, **settings):
        self.language, self.reader = language, reader
        super().__init__(browser, server, device, **{"locale": language} | settings)

    def translations_of(self, english):
        """In any of its contexts."""
        messages = page_messages(self.language)["messages"]
        found = [
            form
            for key, forms in messages.items()
            if key.split("\x04")[-1] == english
            for form in forms
        ]
        assert found, english
        return found

    def _pattern(self, english):
        """Matches a message by its English, whatever is in its blanks."""
        return "|".join(
            ".*".join(map(re.escape, re.split(r"\{\w+\}", text)))
            .replace("\xa0", r"\s")
            .replace("\xad", "\xad?")
            for text in self.translations_of(english)
        )

    def tap_on(self, locator):
        expect(locator).to_be_enabled()
        locator.dispatch_event("click")

    def press(self, *names):
        for name in names:
            self._press_shown(re.compile(f"^({self._pattern(name)})$"))

    def sees(self, english):
        super().sees(re.compile(self._pattern(english)))

    def opens(self, *names):
        """Presses its way to a sheet, and waits until that is on top."""
        *path, last = names
        self.press(*path)
        self.page.evaluate("document.querySelectorAll('dialog').forEach((d) => d.dataset.old = 1)")
        self.press(last)
        self.page.locator("dialog[open]:not([data-old])").wait_for()

    def looks_at(self, *names):
        self.opens(*names)
        self.closes()

    def closes(self):
        self.press("Close")
        # A change of address must not overtake the step back that closing a sheet takes.
        eventually(lambda: not self.page.evaluate("history.state?.sheets"))

    def choose_each(self):
        """Every radio button of the sheet that is open, the last first."""
        self.page.locator("dialog[open]").evaluate(
            """(sheet) => [...sheet.querySelectorAll("[type=radio]")].reverse()
              .forEach((radio) => radio.click())"""
        )
