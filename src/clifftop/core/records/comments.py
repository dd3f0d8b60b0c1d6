"""Gathers a record's comments, and joins the lines that they were wrapped onto."""

from collections import defaultdict
from itertools import pairwise

from clifftop.core.records.lines import Line, gap
from clifftop.core.records.tree import Node

_TELLING_CUTS = 3  # fewer lines may end at the same column by chance


class Comments:
    def __init__(self, margin: str) -> None:
        self._margin = margin  # the record's own indent and quote marks
        self._found: list[tuple[Node, list[Line]]] = []  # the line with the "#", and more of it
        self.are_wrapped = False

    def begin(self, node: Node, line: Line) -> None:
        self._found.append((node, [line]))

    def go_on(self, before: Line, line: Line) -> bool:
        """Adds `line` to the comment on the line before it, if there is one."""
        is_open = bool(self._found) and self._found[-1][1][-1] is before
        if is_open:
            self._found[-1][1].append(line)
            self.are_wrapped |= line.overflowed
        return is_open

    def attach(self, last_move: int) -> None:
        """Below the line of the last move, only the layout tells a comment from chatter."""
        for _, lines in self._found:
            for place, (before, line) in enumerate(pairwise(lines), 1):
                # A quoted line that is wrapped again loses its quote marks.
                is_requoted = line.margin.count(">") != before.margin.count(">")
                is_wrapped = line.overflowed and (is_requoted or not line.after_divider)
                if not (is_wrapped or (line.number < last_move and not line.after_divider)):
                    del lines[place:]
                    break
        widths = [line.width for _, lines in self._found for line in lines[:-1]]
        cuts_words = len(widths) >= _TELLING_CUTS and min(widths) >= max(widths) - 1
        column = max(widths, default=0)
        texts = defaultdict[Node, list[str]](list)
        for node, lines in self._found:
            texts[node].append(self._unwrapped(lines, column, cuts_words))
        for node, parts in texts.items():
            node.comment = "\n".join(parts)

    def _unwrapped(self, lines: list[Line], column: int, cuts_words: bool) -> str:
        parts = [(lines[0].comment or "").removeprefix(" ")]
        for before, line in pairwise(lines):
            # A word that fills a line, as Chinese does, is cut even by a program that spares words.
            is_cut = before.width == column and (cuts_words or " " not in parts[-1])
            is_cut &= cuts_words or len(parts[-1]) > column // 2
            own_marks = line.margin.split(">", self._margin.count(">"))[-1].lstrip()
            parts[-1] = parts[-1].rstrip(" ")
            if parts[-1]:
                parts.append(gap(before, line, self._margin, is_cut))
            parts.append(own_marks + line.raw)
        return "".join(parts)
