"""A game as JSON, for all who have one view and language. What a change spares is used again."""

from collections import deque
from gettext import NullTranslations

import msgspec

from clifftop.core.messages import ENGLISH
from clifftop.table import views
from clifftop.table.log import Line
from clifftop.table.table import RECENT, Table
from clifftop.table.views import Presence


class Bulletin:
    __slots__ = ("_basis", "_entries", "_latest", "_setting", "_translations", "_viewer", "reader")

    def __init__(self, viewer: int | None, translations: NullTranslations) -> None:
        self._viewer, self._translations = viewer, translations
        self.reader = ENGLISH
        self._basis: object = None  # all that the setting was made from
        self._setting = b""
        self._latest: Line | None = None
        self._entries = deque[bytes](maxlen=RECENT)

    def encode(self, table: Table, present: Presence, now: float) -> bytes:
        """The members of a `SettingState` and of a `PlayState`, and the log, without braces."""
        if (basis := (table.setup.apart_from_clock(), table.result, present)) != self._basis:
            if (reader := table.setup.reader(self._translations)) != self.reader:
                self._latest = None  # The log has the players' names in it.
            self._basis, self.reader = basis, reader
            self._setting = self._json(views.setting_state(table, self.reader, present))[1:-1]
        play = self._json(views.play_state(table, self._viewer, now))[1:-1]
        return b'%b,%b,"log":[%b]' % (play, self._setting, self._log(table.recent))

    def _log(self, lines: tuple[Line, ...]) -> bytes:
        known = len(lines)
        while known and lines[known - 1] is not self._latest:
            known -= 1
        if not known:
            self._entries.clear()
        for self._latest in lines[known:]:
            self._entries.append(self._json(self._latest.read(self._viewer, self.reader)))
        return b",".join(self._entries)

    def _json(self, content: object) -> bytes:
        return msgspec.json.encode(content, enc_hook=self.reader.read)
