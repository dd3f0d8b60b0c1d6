"""Plays a record's moves, and tells them from comments, a result and the chatter round them.

Chatter is passed over only where it cannot be a mistyped move: it reads as words, not notation,
and either it follows the last move or the move numbers run on past it.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import pairwise
from typing import NoReturn

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, apply, read_event
from clifftop.core.messages import msg
from clifftop.core.records.lines import Line, at_line, on_line, rejoined
from clifftop.core.records.results import Results
from clifftop.core.records.tokens import Token, split_tokens
from clifftop.core.state import State
from clifftop.core.text import quote

_MOST_LINES = 6  # of one move
# A word with a square, a cell or an option in it, which is not an address.
_NOTATION = re.compile(r"(?!.*[@/]).*?(?:(?<![a-z])[a-z][0-9]|[0-9],[-+]?[0-9]|[a-z]=|[+^][a-z])")
_FIELD = re.compile(r"([^\W\d][\w .'-]{0,40}):(?: (.*))?")  # such as "Date: 3 May"
_SENTENCE = re.compile(r"[\W_]*|.*[^0-9],|.*[!?:;)\]]|\S+ .*\.")


class Movetext:
    def __init__(self, lines: Sequence[Line], start: State, results: Results) -> None:
        self.states, self.events = [start], list[Event]()
        self._results = results
        self._tokens = list(split_tokens(lines, results))
        self._last_with = {token.number: index for index, token in enumerate(self._tokens)}
        self._next_number = 1
        self._is_numbered = 1 in self._last_with  # every move so far has had a number
        self._verbs = {"forfeit"}  # and the first words of the moves so far
        self._in_aside = False  # a comment or a field, which may be wrapped onto more lines
        self._in_chatter = True
        self._skipped: Token | None = None  # the first chatter since the last move

    def read(self) -> None:
        index, stated = 0, list[Token]()
        while index < len(self._tokens):
            token, count = self._tokens[index], 1
            if token.starts_line:
                self._begin_line(index)
            if not token.text or (self._in_aside and self._is_more_aside(index)):
                pass
            elif self._is_result(token):
                stated.append(token)
                self._in_aside, self._in_chatter = False, True
            elif self._is_move(index):
                count = self._play(index)
            else:
                self._skip(token)
            index += count
        for token in stated:
            with on_line(token.line.number):
                self._results.check(token.text, self.states[-1])

    def _begin_line(self, index: int) -> None:
        line = self._tokens[index].line
        self._in_aside |= index > 0 and self._tokens[index - 1].line.has_comment
        self._in_aside &= not (line.after_blank or line.is_header)
        self._in_chatter = (self._in_chatter or line.after_divider) and not line.is_header

    def _is_more_aside(self, index: int) -> bool:
        token = self._tokens[index]
        wrapped = token.line.overflowed or not token.starts_line
        if token.number is not None:
            return wrapped and not self._is_next(index) and self._longest_legal(index) is None
        if self._is_result(token):
            return wrapped and token.text[0].isalpha() and not _FIELD.fullmatch(token.text)
        if self._looks_like_move(token):
            return wrapped and self._is_numbered
        return wrapped or self._is_numbered

    def _is_result(self, token: Token) -> bool:
        ends_a_sentence = not token.starts_line and (self._in_chatter or self._in_aside)
        return token.number is None and not ends_a_sentence and self._results.is_result(token.text)

    def _is_next(self, index: int) -> bool:
        """Whether it has the next move's number, and nothing further down has."""
        token = self._tokens[index]
        return token.starts_line and self._last_with.get(self._next_number) == index

    def _is_move(self, index: int) -> bool:
        """Whether it is meant as one, right or wrong."""
        token = self._tokens[index]
        line, text = token.line, token.text
        if token.number is not None:
            is_apart = self._in_chatter or (line.opens_paragraph and token.starts_line)
            return not is_apart or self._is_next(index) or self._looks_like_move(token)
        if field := _FIELD.fullmatch(text):
            meant = get_close_matches(field[1], ("options", "position"), cutoff=0.8)
            if meant and re.search("[0-9=]", field[2] or ""):
                misspelt = msg(
                    "A record has one '{header}:' line, spelled so.", header=meant[0].title()
                )
                raise InvalidInput(at_line(line.number, misspelt))
            return self._is_readable(field[2] or "")
        if self._is_lone_number(token):
            return False
        if self._looks_like_move(token) or (not self._skipped and self._longest_legal(index)):
            return True
        if self._in_chatter or _SENTENCE.fullmatch(text):
            return False
        if self._is_numbered:
            is_odd = self._next_number in self._last_with or re.search("[a-z][0-9]+$", text)
            return " " not in text and not line.after_blank and bool(is_odd)
        return not line.opens_paragraph

    def _looks_like_move(self, token: Token) -> bool:
        words, is_sentence = token.text.split(), bool(_SENTENCE.fullmatch(token.text))
        if 2 * sum(bool(_NOTATION.match(word)) for word in words) >= len(words) + is_sentence:
            return True
        if self._is_readable(token.text.rstrip(".!")):
            return True
        is_name = self._is_numbered and token.line.is_capitalised
        if is_name or self._in_chatter or is_sentence or len(words) > 4:
            return False
        return bool(get_close_matches(words[0], self._verbs, cutoff=0.65))

    def _is_readable(self, text: str) -> bool:
        try:
            with suppress(IllegalMove):
                apply(self.states[-1], read_event(text))
        except InvalidInput:
            return False
        return True

    def _is_lone_number(self, token: Token) -> bool:
        return token.text == str(len(self.events) + 1)

    def _skip(self, token: Token) -> None:
        self._in_aside = bool(_FIELD.fullmatch(token.text))
        if not (self._in_aside or self._is_lone_number(token)):
            self._in_chatter = True
            self._skipped = self._skipped or token

    def _play(self, index: int) -> int:
        """Returns the number of tokens that the move took up."""
        token = self._tokens[index]
        if self._skipped and self.events and token.number != self._next_number:
            self._refuse(self._skipped, [self._skipped.text])
        if (found := self._longest_legal(index)) is None:
            self._refuse(token, self._parts(index))
        count, event, state = found
        self.events.append(event)
        self.states.append(state)
        self._verbs.update(filter(str.isalpha, str(event).split()[:1]))
        self._is_numbered &= token.number is not None
        self._next_number = (token.number or self._next_number) + 1
        self._in_aside, self._in_chatter, self._skipped = False, False, None
        return count

    def _parts(self, index: int) -> list[str]:
        """A token's text, and that of the lines onto which it may have been wrapped."""
        parts = [self._tokens[index].text]
        for before, token in pairwise(self._tokens[index : index + _MOST_LINES]):
            if token.number is not None or before.line.has_comment or not token.starts_line:
                break
            parts.append(token.text)
        return parts

    def _longest_legal(self, index: int) -> tuple[int, Event, State] | None:
        parts, found = self._parts(index), None
        for count, part in enumerate(parts, 1):
            # What can follow a whole move starts with a sign or a digit.
            if not part or (found and part[0].isalpha()):
                break
            for event in map(read_event, rejoined(parts[:count])):
                with suppress(InvalidInput, IllegalMove):
                    found = count, event, apply(self.states[-1], event)
                    break
        return found

    def _refuse(self, token: Token, parts: list[str]) -> NoReturn:
        """Gives the rule that the longest readable spelling breaks, or why there is none."""
        spellings = (text for count in range(len(parts), 0, -1) for text in rejoined(parts[:count]))
        text = next(filter(self._is_readable, spellings), token.text)
        try:
            apply(self.states[-1], read_event(text))
            raise InvalidInput(msg("It is not clear whether this is a move."))
        except (InvalidInput, IllegalMove) as error:
            refusal = msg(
                "Line {line}, move {number}, {move}: {problem}",
                line=token.line.number,
                number=len(self.states),
                move=quote(text),
                problem=error.words,
            )
            raise type(error)(refusal) from None
