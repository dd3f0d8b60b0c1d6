"""An outside engine, named as `cmd:COMMAND`, which speaks the engine protocol."""

import os
import shlex
import shutil
import threading
from collections.abc import Iterator

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import Message, msg
from clifftop.core.state import State
from clifftop.core.text import quote
from clifftop.games import GAMES
from clifftop.outside import questions
from clifftop.outside.bots import OutsideBot
from clifftop.outside.faults import Fault, excerpt
from clifftop.outside.process import NO_LIMITS, Command, Limits

_GRACE_SECONDS = 2  # beyond twice the time that it was given


def split_command(command: str) -> Command:
    try:
        words = [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError as error:
        raise InvalidInput(
            msg(
                "Cannot read the command {command}: {cause}.",
                command=quote(command),
                cause=str(error),
            )
        ) from None
    if not words or shutil.which(words[0]) is None:
        raise InvalidInput(
            msg("There is no program {name} to run.", name=quote(words[0] if words else ""))
        )
    return tuple(words)


class EngineBot(OutsideBot):
    def __init__(
        self,
        name: str,
        command: Command,
        ms: int,
        move_limit: float | None,
        limits: Limits = NO_LIMITS,
    ) -> None:
        super().__init__(name, command, limits)
        self._ms, self._seconds = ms, move_limit or 2 * ms / 1000 + _GRACE_SECONDS
        self.info = ""  # its latest line of information
        self.process.tell("new")

    def _get_ready(self, lines: Iterator[str]) -> None:
        self.process.tell("ready")
        next(line for line in lines if line == "ok")

    def _ask(self, state: State) -> str:
        self.process.tell(f"go {self._ms} {state}")
        answer = self._hear_out(GAMES[state.game])
        if answer.startswith("error"):
            raise Fault("error", msg("It reported: {answer}.", answer=excerpt(answer)))
        for notation in GAMES[state.game].notations:
            if move := notation.move_to(state, answer):
                return move
        parse = GAMES[state.game].rules.parse
        try:
            child = parse(answer)
        except InvalidInput:
            return answer
        # A position's text has no history, so the engine cannot know that its move draws the game.
        if (move := parse(str(state)).move_to(child)) is None:
            why = msg(
                "It answered with a position that no legal move leads to: {position}.",
                position=excerpt(answer),
            )
            raise Fault("illegal", why)
        return move

    def _refusal(self, move: str, error: InvalidInput | IllegalMove) -> Message:
        if isinstance(error, IllegalMove):
            return super()._refusal(move, error)
        return msg(
            "It printed {line}, which is neither a move nor a position. Any other line must start"
            " with 'info', or go to standard error. {rule}",
            line=quote(move),
            rule=error.words,
        )

    def _hear_out(self, game: Game) -> str:
        """Its answer to `go`. Until then its questions about the rules are answered."""
        # Writing to an engine that asks but does not read would otherwise block for ever.
        cut_off = threading.Timer(self._seconds + _GRACE_SECONDS, self.process.close)
        cut_off.daemon = True
        lines = filter(None, self._lines(self._seconds))
        try:
            while True:
                if (line := next(lines)).startswith("info"):
                    self.info = line
                elif questions.is_question(line):
                    if cut_off.ident is None:
                        cut_off.start()
                    self.process.tell(questions.answer(game, line))
                else:
                    return line
        finally:
            cut_off.cancel()
