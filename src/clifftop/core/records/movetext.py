"""Plays a record's moves, and tells them from comments, a result and the chatter round them.

Chatter is passed over only where it cannot be a mistyped move: it reads as words, not notation,
and either it follows the last move or the move numbers run on past it.
"""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import takewhile

from clifftop.core.errors import InvalidInput
from clifftop.core.events import Event
from clifftop.core.messages import msg
from clifftop.core.records.comments import Comments
from clifftop.core.records.cursor import Cursor
from clifftop.core.records.lines import Line, at_line, on_line
from clifftop.core.records.results import Results
from clifftop.core.records.tokens import CLOSES, OPENS, Token, same_variation, split_tokens, spread
from clifftop.core.records.tree import Node
from clifftop.core.state import Result, State

# A word with a square, a cell or an option in it, which is not an address.
_NOTATION = re.compile(r"(?!.*[@/]).*?(?:(?<![a-z])[a-z][0-9]|[0-9],[-+]?[0-9]|[a-z]=|[+^][a-z])")
_FIELD = re.compile(r"([^\W\d][\w .'-]{0,40}):(?: (.*))?")  # such as "Date: 3 May"
_SENTENCE = re.compile(r"[\W_]*|.*[^0-9],|.*[!?:;)\]]|\S+ .*\.")


class Movetext:
    def __init__(self, lines: Sequence[Line], root: Node, results: Results) -> None:
        self._at, self._results = Cursor(root), results
        self._tokens = list(split_tokens(lines, results))
        self._margin = next(line.margin for line in lines if line.is_header)
        self._comments = Comments(self._margin)
        self._last_with = {token.number: index for index, token in enumerate(self._tokens)}
        self._is_ours = any(line.is_title for line in lines)  # so its numbers are in order
        self._is_numbered = 1 in self._last_with  # every move so far has had a number
        self._verbs = {"forfeit"}  # and the first words of the moves so far
        self._in_aside = False  # a comment or a field, which may be wrapped onto more lines
        self._in_chatter = True
        self._skipped: Token | None = None  # the first chatter since the last move
        self._passed: Line | None = None  # the latest line whose "#" starts no comment
        self._last_move = 0  # its line
        self._stated: list[tuple[Token, Node | None]] = []  # results, and where in a variation

    def read(self) -> Result | None:
        """Grows the tree. Returns the stated result, if it is not one that moves lead to."""
        index = 0
        while index < len(self._tokens):
            first, index = index, index + self._take(index)
            for token in self._tokens[first:index]:
                line = token.line
                if token.ends_line and line.comment is not None and line is not self._passed:
                    self._comments.begin(self._at.latest, line)
        self._at.check_closed()
        self._comments.attach(self._last_move)
        return self._checked_results()

    def _take(self, index: int) -> int:
        """Returns the number of tokens that it used."""
        token = self._tokens[index]
        if token.starts_line:
            self._begin_line(index)
        if self._in_aside and self._is_more_aside(index):
            return self._take_aside(index)
        if token.text == OPENS and self._opens_variation(index):
            self._at.open(self._tokens[index + 1].number, token.line)
            self._skipped = None
            return 1 + self._play(index + 1)
        if token.text == CLOSES and (not self._skipped or self._at.in_variation):
            self._close(token)
        elif not token.text:
            pass
        elif self._is_result(token):
            self._stated.append((token, self._at.node if self._at.in_variation else None))
            self._in_aside = False
            self._in_chatter |= self._at.moves > 0 and not self._at.in_variation
        elif token.text not in (OPENS, CLOSES) and self._is_move(index):
            return self._play(index)
        else:
            self._skip(token)
        return 1

    def _close(self, token: Token) -> None:
        if self._skipped:
            self._at.refuse(self._skipped.line.number, [self._skipped.text])
        self._at.close(token.line.number)
        self._in_aside = False

    def _checked_results(self) -> Result | None:
        end = self._at.node.state
        main = (token.text for token, node in self._stated if node is None)
        verdict = next(filter(None, (self._results.verdict(text, end) for text in main)), None)
        for token, node in self._stated:
            with on_line(token.line.number):
                self._results.check(
                    token.text, node.state.result if node else end.result or verdict
                )
        return verdict

    def _begin_line(self, index: int) -> None:
        line = self._tokens[index].line
        self._in_aside |= index > 0 and self._tokens[index - 1].line.has_comment
        self._in_aside &= not (line.after_blank or line.is_header)
        self._in_chatter = (self._in_chatter or line.after_divider) and not line.is_header

    def _take_aside(self, index: int) -> int:
        """A line that starts as more of a comment is so to its end."""
        line, count = self._tokens[index].line, 1
        self._passed = line
        if self._tokens[index].starts_line and self._comments.go_on(
            self._tokens[index - 1].line, line
        ):
            while not self._tokens[index + count - 1].ends_line:
                count += 1
        return count

    def _is_more_aside(self, index: int) -> bool:
        token = self._tokens[index]
        line = token.line
        wrapped = line.overflowed or not token.starts_line
        if not token.text and line.text and index + 1 < len(self._tokens):
            return self._is_more_aside(index + 1) if self._tokens[index + 1].number else True
        if not token.text:
            # We put a space after a comment's "#".
            return not line.has_comment or (wrapped and self._is_ours and line.raw[1:2] not in " ")
        if token.text in (OPENS, CLOSES):
            if not wrapped or (token.starts_line and self._is_indented(line)):
                return False
            if token.text == OPENS:
                return not self._reads_as_variation(index)
            return self._is_ours or not (token.starts_line and self._at.in_variation)
        if token.number is not None:
            return wrapped and not self._is_move_after_comment(index)
        if self._is_result(token):
            if self._is_ours and self._stated and line.may_be_comment:
                return True
            return wrapped and token.text[0].isalpha() and not _FIELD.fullmatch(token.text)
        if self._looks_like_move(token):
            is_preface = self._is_ours and bool(self._stated) and not self._at.moves
            return wrapped and (self._is_numbered or is_preface)
        return wrapped or self._is_numbered

    def _is_move_after_comment(self, index: int) -> bool:
        """A comment may name moves, so the numbers further down decide."""
        token, expected = self._tokens[index], self._at.next_number
        numbered_on = self._tokens[index - token.has_number_above].line
        if numbered_on is self._passed:
            return False
        opened_on = self._at.opened_on
        if self._is_ours and opened_on and self._is_indented(opened_on):
            return self._is_indented(numbered_on)
        if (found := self._longest_legal(index)) is None:
            # We write no wrong moves, and a record that was wrapped on its way was not typed.
            return not (self._is_ours and self._comments.are_wrapped) and self._is_next(index)
        if token.line.has_comment or not (self._is_ours and self._is_numbered):
            return True
        after = self._tokens[index + found[0] : index + found[0] + 2]
        if after[1:] and after[0].text == OPENS and after[1].number == expected - 1:
            return False
        for later in same_variation(self._tokens, index):
            if later.number == expected:
                return False
            if later.line.has_comment or not later.line.overflowed:
                return token.number in (expected, (later.number or 0) - 1)
        return token.number == expected

    def _is_indented(self, line: Line) -> bool:
        """As we write variations, and as no mail program starts the rest of a line."""
        return line.margin.startswith(f"{self._margin}  ")

    def _opens_variation(self, index: int) -> bool:
        """In chatter, a number in brackets may be anything."""
        if index + 1 == len(self._tokens) or self._tokens[index + 1].number is None:
            return False
        first = self._tokens[index + 1]
        if self._skipped and not self._tokens[index].starts_line:
            return False
        is_apart = self._in_chatter or first.line.opens_paragraph
        fits = first.number == self._at.next_number - 1 and self._is_indented(first.line)
        return not is_apart or fits or self._looks_like_move(first)

    def _reads_as_variation(self, index: int) -> bool:
        """Whether it replaces the last move, and its line has nothing but moves."""
        first, *rest = self._tokens[index + 1 : index + 6] or [self._tokens[index]]
        on_its_line = takewhile(lambda token: not token.starts_line, rest)
        return (
            first.number == self._at.next_number - 1
            and (" " not in first.text or self._at.can_read(first.text))
            and all(token.number or token.text in (OPENS, CLOSES) for token in on_its_line)
        )

    def _is_result(self, token: Token) -> bool:
        ends_a_sentence = not token.starts_line and (self._in_chatter or self._in_aside)
        return token.number is None and not ends_a_sentence and self._results.is_result(token.text)

    def _is_next(self, index: int) -> bool:
        """Whether it has the next move's number, and nothing further down has."""
        token, expected = self._tokens[index], self._at.next_number
        if not token.starts_line or token.number != expected:
            return False
        return all(later.number != expected for later in same_variation(self._tokens, index))

    def _is_move(self, index: int) -> bool:
        """Whether it is meant as one, right or wrong."""
        token = self._tokens[index]
        line, text = token.line, token.text
        if token.number is not None:
            is_apart = self._in_chatter or (line.opens_paragraph and token.starts_line)
            if not is_apart or self._is_next(index) or self._looks_like_move(token):
                return True
            return token.number == self._at.next_number and self._longest_legal(index) is not None
        if field := _FIELD.fullmatch(text):
            meant = get_close_matches(field[1], ("options", "position"), cutoff=0.8)
            if meant and re.search("[0-9=]", field[2] or ""):
                misspelt = msg(
                    "A record has one '{header}:' line, spelled so.", header=meant[0].title()
                )
                raise InvalidInput(at_line(line.number, misspelt))
            return self._at.can_read(field[2] or "")
        if self._is_lone_number(token):
            return False
        if self._looks_like_move(token) or (not self._skipped and self._longest_legal(index)):
            return True
        if self._in_chatter or _SENTENCE.fullmatch(text):
            return False
        if self._is_numbered:
            is_odd = self._at.next_number in self._last_with or re.search("[a-z][0-9]+$", text)
            return " " not in text and not line.after_blank and bool(is_odd)
        return not line.opens_paragraph

    def _looks_like_move(self, token: Token) -> bool:
        words, is_sentence = token.text.split(), bool(_SENTENCE.fullmatch(token.text))
        if 2 * sum(bool(_NOTATION.match(word)) for word in words) >= len(words) + is_sentence:
            return True
        if self._at.can_read(token.text.rstrip(".!")):
            return True
        is_name = self._is_numbered and token.line.is_capitalised
        if is_name or self._in_chatter or is_sentence or len(words) > 4:
            return False
        return bool(get_close_matches(words[0], self._verbs, cutoff=0.65))

    def _is_lone_number(self, token: Token) -> bool:
        return token.text == str(self._at.moves + 1)

    def _skip(self, token: Token) -> None:
        self._in_aside, self._passed = bool(_FIELD.fullmatch(token.text)), token.line
        if not (self._in_aside or self._is_lone_number(token)):
            self._in_chatter = True
            self._skipped = self._skipped or token

    def _play(self, index: int) -> int:
        """Returns the number of tokens that the move took up."""
        token = self._tokens[index]
        if self._skipped and self._at.moves and token.number != self._at.next_number:
            self._at.refuse(self._skipped.line.number, [self._skipped.text])
        if (found := self._longest_legal(index)) is None:
            self._at.refuse(token.line.number, spread(self._tokens, index))
        count, event, state = found
        *leading, last = self._at.node.state.own_moves(event) if isinstance(event, str) else [event]
        for move in leading:
            self._at.advance(
                move, self._at.node.state.play(str(move)), token.number, token.line.number
            )
        self._at.advance(last, state, token.number, token.line.number)
        self._last_move = token.line.number
        self._verbs.update(filter(str.isalpha, str(event).split()[:1]))
        self._is_numbered &= token.number is not None
        self._in_aside, self._in_chatter, self._skipped = False, False, None
        return count

    def _longest_legal(self, index: int) -> tuple[int, Event, State] | None:
        return self._at.longest_legal(spread(self._tokens, index))
