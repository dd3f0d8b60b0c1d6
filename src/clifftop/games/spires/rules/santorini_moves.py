"""Moves as the engine santorini-ai writes them, such as B4>C3^C4.

They say where builders end up, not how they got there, so the referee looks for a turn that fits.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import Text, msg
from clifftop.core.text import quote
from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.squares import NEIGHBOURS, Square, read_square
from clifftop.games.spires.rules.turn import Action, Turn

_AT = "[a-z][0-9]"
_PLACING = re.compile(f"(?:[pfm]{_AT})+")
_TURN = re.compile(
    rf"""
    (?: \( (?P<forced>{_AT}) > (?P<forced_to>{_AT}) \) | \^ (?P<early>{_AT}) (?={_AT}>) )?
    (?: \+ (?P<brought>{_AT})
      | \( (?P<sources>{_AT},{_AT}) \) > \( (?P<targets>{_AT},{_AT}) \)
      | (?P<steps> (?: {_AT} (?P<sign> <> | >\*? ) {_AT} ){{1,2}} )
        (?: (?P<bans>!) | \( > (?P<pushed_to>{_AT}) \) | x (?P<removed>{_AT}) )?
    )?
    (?P<builds> (?: \^\^? {_AT} )* )
    (?: (?P<low_cap>x) | (?P<crossed> (?: x{_AT} )+ ) | [~th] (?P<used>{_AT})
      | \[ (?P<swapped> {_AT} (?: ,{_AT} )? ) \] | w= (?P<wind> [nesw]{{1,2}} | - )
      | (?P<seals>\+) | (?P<stones> \(s\) )
    )?
    (?P<wins>\#)?
    """,
    re.VERBOSE,
)


@dataclass
class _Outline:
    """What a move's text says of its turn."""

    sources: list[Square]  # of builders that move, in whichever order
    targets: list[Square]  # where those end up, and where a new builder enters
    early: list[Square]  # built on before the move
    late: list[Action]  # the other builds
    uses: list[Square]
    wind: str | None  # what its talent keeps afterwards
    signs: set[object]  # see `_signs_of`


def is_move(text: str) -> bool:
    """Whether tidied `text` is meant as one of its moves, right or wrong."""
    return ">" in text or text.startswith(("^", "+")) or bool(read_placing(text))


def read_placing(text: str) -> list[str]:
    """The squares of "PB4 PD2" or "FB4 MD2", if it is that. F is the marked builder."""
    compact = text.replace(" ", "")
    if not _PLACING.fullmatch(compact):
        return []
    placed = sorted(re.findall("...", compact), key=lambda word: word[0] != "f")
    return [word[1:] for word in placed]


def read_turn(text: str) -> re.Match[str]:
    found = _TURN.fullmatch(text.replace(" ", ""))
    if found is None or not any(found.group("steps", "sources", "builds")):
        raise InvalidInput(
            msg(
                "Cannot read the move {text}. In santorini-ai’s form, B4>C3^C4 moves from b4 to c3"
                " and builds on c4.",
                text=quote(text),
            )
        )
    _squares(found[0])  # refuses one that is off the board
    return found


def find_turn(referee: Referee, written: re.Match[str]) -> Turn:
    """The shortest turn that fits. A sign such as # or ! may be left out, but not be wrong."""
    outline = _outline(written, referee.start)
    turn = _fitting(referee, outline)
    # After a win by a power that removes rivals, it writes a removal and a build that never were.
    if turn is None and written["removed"] and written["builds"] == "^a5":
        turn = _fitting(referee, replace(outline, late=[], signs={"wins"}))
    if turn is None:
        refusal = msg("No legal turn does all that {text} says.", text=quote(written.string))
        raise IllegalMove(_broken_rule(referee, outline) or refusal)
    return turn


def _fitting(referee: Referee, outline: _Outline) -> Turn | None:
    start = referee.start
    if not set(outline.sources) <= set(start.own):
        return None
    own = set(start.own).difference(outline.sources).union(outline.targets)
    board = start.board
    for action in (*(Action("build", at) for at in outline.early), *outline.late):
        board = board.built(action.square, action.kind == "cap" or board.takes_cap(action.square))
    sites = Counter(outline.early + [action.square for action in outline.late])

    def tries(turn: Turn, action: Action) -> bool:
        if action.kind == "use":
            if action.button:
                return outline.wind is not None
            named = outline.uses[len(turn.uses) :][:1]
            return action.square in named or referee.talent.step_waits(turn)
        if not action.builds:
            return True
        if len(turn.builds) < len(outline.early):
            return not turn.moves and action.square in outline.early
        has_arrived = set(turn.own) == own and (bool(turn.moves) or not outline.sources)
        return has_arrived and turn.builds.count(action.square) < sites[action.square]

    def fits(turn: Turn) -> bool:
        is_built = Counter(turn.builds) == sites and turn.board.caps == board.caps
        # One use may bring about the next by itself.
        is_used = not outline.uses or (
            bool(turn.uses) and set(outline.uses[len(turn.uses) :]) <= set(turn.own)
        )
        has_arrived = len(turn.builds) > len(outline.early) or set(turn.own) == own
        wind = outline.wind is None or outline.wind == referee.talent.write_memory(turn.memory)
        return is_built and is_used and has_arrived and wind

    loose = None
    for turn in filter(fits, referee.endings(tries)):
        signs = _signs_of(referee, turn)
        if signs == outline.signs:
            return turn
        if loose is None and signs > outline.signs:
            loose = turn
    return loose


def _squares(text: str | None) -> list[Square]:
    return [read_square(name) for name in re.findall(_AT, text or "")]


def _outline(written: re.Match[str], start: Turn) -> _Outline:
    path = _squares(written["steps"])
    sources = path[::2] or _squares(written["sources"])
    targets = path[1::2] or _squares(written["targets"] or written["brought"])
    doubled = re.sub(rf"\^\^({_AT})", r"^\1^\1", written["builds"])
    late = [Action("cap" if written["low_cap"] else "build", at) for at in _squares(doubled)]
    # Its X is a cap and its x removes a rival, but we read any letter case.
    crossed = _squares(written["crossed"])
    late += [Action("cap", at) for at in crossed if at not in start.rivals]
    uses = [at for at in crossed if at in start.rivals]
    for name in ("brought", "used", "swapped"):
        uses += _squares(written[name])
    signs: set[object] = {name for name in ("wins", "bans", "seals", "stones") if written[name]}
    if written["sign"] == ">*":
        signs.add("leaps")
    if written["sign"] == "<>":
        signs.add(("forced to", path[0]))
    signs |= {("forced to", at) for at in _squares(written["pushed_to"])}
    signs |= {("removed", at) for at in _squares(written["removed"])}
    # It lets a pull follow a winning move, which ends our turn.
    forced_to = _squares(written["forced_to"])
    if forced_to and (late or forced_to != path[:1]):
        uses += _squares(written["forced"])
        signs.add(("forced to", forced_to[0]))
    wind = "calm" if written["wind"] == "-" else written["wind"]
    return _Outline(sources, targets, _squares(written["early"]), late, uses, wind, signs)


def _signs_of(referee: Referee, turn: Turn) -> set[object]:
    """All that happens in a finished turn, and that a move's text may have a sign for."""
    start, talent, end = referee.start, referee.talent, referee.concluded(turn)
    facts = {
        "wins": turn.victory or talent.wins_on(end.board),
        "bans": not turn.victory and talent.bans_climbing(end),
        "leaps": end.memory.spent and any(move.rise > 1 for move in turn.moves),
        "seals": end.memory.squares and end.memory.number > turn.memory.number,
        "stones": end.rivals != turn.rivals,
    }
    signs: set[object] = {name for name, holds in facts.items() if holds}
    signs |= {("forced to", at) for at in turn.rivals if at not in start.rivals}
    if len(turn.rivals) < len(start.rivals):
        signs |= {("removed", at) for at in start.rivals if at not in turn.rivals}
    return signs


def _broken_rule(referee: Referee, outline: _Outline) -> Text | None:
    """Only of a move that can be taken at its word: one step, and builds."""
    if len(outline.sources) != 1 or outline.uses:
        return None
    (source,), (target,) = outline.sources, outline.targets
    early = [Action("build", at) for at in outline.early]
    may_go_far = referee.talent.name or referee.start.rival.shifts_rival
    if may_go_far and source in referee.start.own and target not in NEIGHBOURS[source]:
        return None
    actions = (Action("select", source), *early, Action("move", target), *outline.late)
    try:
        return referee.refuse_ending(referee.unfold(actions)[-1])
    except IllegalMove as error:
        return error.words
