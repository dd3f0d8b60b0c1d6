"""What both kinds of outside bot share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import Message, msg
from clifftop.core.state import State
from clifftop.core.text import quote, tidy
from clifftop.outside import process
from clifftop.outside.faults import Fault


class OutsideBot(ABC):
    """One seat of one game. Whatever the bot does wrong ends its process, and raises `Fault`."""

    def __init__(self, name: str, command: process.Command, limits: process.Limits) -> None:
        self._name, kept = name, process.take_kept(command, limits)
        self.process = kept or process.Process(command, limits)
        self._planned: dict[State, str] = {}  # the rest of an answer that was several moves
        if kept is None:
            patience, most = process.PATIENCE_SECONDS, limits.load_seconds or process.READY_SECONDS
            remark = msg(
                "{bot} is not ready after {waited:g} s. It has {most:g} s to start.",
                bot=name,
                waited=patience,
                most=most,
            )
            try:
                with self._supervised():
                    self._get_ready(self.process.lines(most, remark))
            except Fault as fault:
                # There will be no bot to ask for it.
                fault.traceback = fault.traceback or self.process.take_printed().rstrip()
                raise

    def choose(self, state: State) -> str:
        if state in self._planned:
            return self._planned.pop(state)
        with self._supervised():
            move = self._ask(state)
            try:
                first, *rest = state.own_moves(move)
                state = state.play(first)
                for later in rest:
                    self._planned[state], state = later, state.play(later)
            except (InvalidInput, IllegalMove) as error:
                raise Fault("illegal", self._refusal(move, error)) from None
        return tidy(first)

    def release(self) -> None:
        """Frees its process for another game."""
        if self.process.is_running:
            process.keep(self.process)
        else:
            self.process.close()

    @abstractmethod
    def _get_ready(self, lines: Iterator[str]) -> None: ...

    @abstractmethod
    def _ask(self, state: State) -> str: ...

    def _refusal(self, move: str, error: InvalidInput | IllegalMove) -> Message:
        return msg(
            "It played {move}, which is not legal. {rule}", move=quote(move), rule=error.words
        )

    def _lines(self, seconds: float | None) -> Iterator[str]:
        remark = msg(
            "{bot} has not moved for {waited:g} s."
            " With --move-limit SECONDS, a bot that takes longer forfeits the game.",
            bot=self._name,
            waited=process.PATIENCE_SECONDS,
        )
        return self.process.lines(seconds, None if seconds else remark)

    @contextmanager
    def _supervised(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            # Whatever else it writes would be taken for its next answer.
            self.process.close()
            raise
