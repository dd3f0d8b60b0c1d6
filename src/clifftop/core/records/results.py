"""The result that a record states, in the ways that people write one."""

import re
from collections.abc import Sequence

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.records.record import VERDICTS
from clifftop.core.state import Result, State
from clifftop.core.text import normalise, quote

_LONGEST = 120
_POINTS = r"(?:1[/⁄]2|0?\.5|[01])"
_SCORE = rf"{_POINTS}(?:(?:[-:]{_POINTS}){{1,3}}|(?: [-:] {_POINTS}){{1,3}})"
_WHY = r"(?:(?:[:,]| by| on| -| \() ?[\w ,]*)?"
_VERDICT = re.compile(r"\b(?:(agree)|(absen)|(rul)(?:ed|ing))")  # in the order of VERDICTS


class Results:
    """A seat goes by its player's name, its side's, or its number."""

    def __init__(self, sides: Sequence[str], names: Sequence[str]) -> None:
        self._sides = sides
        self._seats: dict[str, set[int]] = {}
        for seat, name in enumerate(names):
            for alias in (f"seat {seat}", sides[seat], normalise(name[:_LONGEST])):
                self._seats.setdefault(alias.lower(), set()).add(seat)
        who = "|".join(map(re.escape, filter(None, self._seats)))
        also = r"(?: \([\w ]*\))?"
        self._pattern = re.compile(
            r"(?:^|(?<= ))[(\[{*]*(?P<label>(?:final )?(?:result|score|winner) ?:? \"?)?"
            rf"(?:(?:{'|'.join(VERDICTS)}) \(?)?(?:"
            rf"(?P<score>{_SCORE})(?:,? \(?(?:{who})[\w ]*)?{_WHY}"
            rf"|(?P<winner>{who}){also}(?(label)(?: wins| won)?| (?:wins|won|has won)){_WHY}"
            rf"|(?P<loser>{who}){also} (?:resigns|resigned|loses|lost){_WHY}"
            rf"|(?P<draw>(?:a )?draw|drawn|tie){_WHY}"
            r"|(?P<unfinished>unfinished)(?:: [\w ]*)?|\*"
            r")[\")\]}*.!]*$"
        )

    def find(self, text: str) -> int | None:
        """Where the result starts that `text` ends with."""
        stated = self._pattern.search(text, max(len(text) - _LONGEST, 0))
        return stated.start() if stated else None

    def is_result(self, text: str) -> bool:
        return len(text) <= _LONGEST and self._pattern.match(text) is not None

    def verdict(self, text: str, state: State) -> Result | None:
        """The ending that `text` gives, with its reason, to a game that the rules let go on."""
        stated = self._pattern.match(text)
        if stated is None or state.result is not None:
            return None
        # A player's name is no reason.
        named = stated["winner"] or stated["loser"] or ""
        if not (why := _VERDICT.search(text.replace(named, "", 1))):
            return None
        reason = VERDICTS[(why.lastindex or 1) - 1]
        endings = (Result(winner, reason) for winner in (None, *range(state.players)))
        fitting = [ending for ending in endings if self._agrees(stated, ending)]
        return fitting[0] if len(fitting) == 1 else None

    def check(self, text: str, result: Result | None) -> None:
        stated = self._pattern.match(text)
        if stated is None or self._agrees(stated, result):
            return
        if result is None:
            contradiction = msg(
                "The result is given as {text}, but the moves do not end the game."
                " A resignation is a move, such as 'forfeit 1 resigned'."
                " Another ending needs its reason, as in 'Result: agreed (1/2-1/2)'.",
                text=quote(text),
            )
        elif result.winner is None:
            contradiction = msg(
                "The result is given as {text}, but the moves end in a draw.", text=quote(text)
            )
        else:
            contradiction = msg(
                "The result is given as {text},"
                " but the moves end in a win for {side} (seat {seat}).",
                text=quote(text),
                side=self._sides[result.winner],
                seat=result.winner,
            )
        raise InvalidInput(contradiction)

    def _agrees(self, stated: re.Match[str], result: Result | None) -> bool:
        if not any(stated.group("score", "winner", "loser", "draw")):
            return not (stated["unfinished"] and result)
        if result is None:
            return False
        winner = result.winner
        if stated["score"]:
            points = re.findall(_POINTS, stated["score"])
            if winner is None:
                return "1" not in points and set(points) != {"0"}
            return (
                points == [str(int(seat == winner)) for seat in range(len(points))]
                and "1" in points
            )
        if winner is None or stated["draw"]:
            return winner is None and bool(stated["draw"])
        if stated["winner"]:
            return winner in self._seats[stated["winner"]]
        return self._seats[stated["loser"]] != {winner}
