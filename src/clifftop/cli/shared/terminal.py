"""A game at the terminal."""

import random
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from rich.console import Console
from rich.text import Text as StyledText

from clifftop.arena.players import Player
from clifftop.cli.shared.output import say
from clifftop.cli.shared.progress import prepare_engine
from clifftop.cli.shared.records import standing
from clifftop.core import review
from clifftop.core.bots import Bot, mover
from clifftop.core.chance import fresh_seed
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, Forfeit, apply
from clifftop.core.game import Game
from clifftop.core.messages import Text, Words, lines, msg, plural, sentences, term
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.core.options import Options
from clifftop.core.records import Record, write_events
from clifftop.core.system.files import write_whole
from clifftop.outside.faults import Fault
from clifftop.table.undo import events_kept

_MOVES_LISTED = 60


class TerminalGame:
    """A seat whose player is None is a person's."""

    def __init__(
        self,
        game: Game,
        options: Options,
        seed: int,
        players: Sequence[Player | None],
        file: Path | None,
        move_limit: float | None,
    ) -> None:
        self._game, self._options, self._seed, self._players = game, options, seed, players
        self._file, self._rng = file, random.Random()
        self._console = Console(highlight=False, markup=False)
        self._reader = terminal_reader(game.side_titles)
        self._states, self._events = [game.new(options, seed)], list[Event]()
        self._people = [seat for seat, player in enumerate(players) if player is None]
        self._bots: dict[int, Bot] = {}
        self._move_limit = move_limit
        self._shown_to: int | None = None

    def run(self) -> None:
        self._say(
            msg(
                "{game}. {blurb} Type help for help.", game=self._game.title, blurb=self._game.blurb
            )
        )
        try:
            while (state := self._states[-1]).result is None:
                player = self._players[mover(state)]
                if move := self._game.presenter.forced_move(state):
                    self._add(move)
                elif player is not None:
                    self._add(self._think(player))
                elif not self._ask():
                    return
            self._draw(None)
            self._say(standing(state, self._events[-1]), "bold")
            if self._people and self._file is None:
                name = self._read(msg("File to save the record in, or Enter to leave:"))
                self._file = Path(name).expanduser() if name else None
        finally:
            if self._file is not None:
                self._save(self._file)

    def _think(self, player: Player) -> Event:
        seat = mover(self._states[-1])
        seen = self._states[-1].sample(seat, self._rng)
        try:
            if seat not in self._bots:
                if player.level and self._game.level(player.level).compiled:
                    prepare_engine(self._game, seen)
                self._bots[seat] = player.make(self._game, seen, fresh_seed(), self._move_limit)
            return self._bots[seat].choose(seen)
        except Fault as fault:
            say(sentences(msg("{bot} forfeits.", bot=player.name), fault.report), as_error=True)
            self._bots.pop(seat, None)
            return fault.forfeit(seat)

    def _ask(self) -> bool:
        """Reads lines until the game changes. False if the person leaves."""
        state = self._states[-1]
        seat, side = mover(state), self._game.side_titles[mover(state)]
        if self._game.has_secrets and len(self._people) > 1 and seat != self._shown_to:
            self._console.clear()
            if (
                self._read(msg("Pass the keyboard to {player}, and press Enter.", player=side))
                is None
            ):
                return False
        self._shown_to = seat
        self._draw(seat)
        while self._states[-1] is state:
            line = self._read(term("a prompt to type at", "{player}>", player=side))
            if line is None or line.lower() in ("quit", "exit", "q"):
                return False
            try:
                self._obey(line, seat)
            except (InvalidInput, IllegalMove) as error:
                self._say(error.words, "red")
            except OSError as error:
                self._say(str(error), "red")
        return True

    def _obey(self, line: str, seat: int) -> None:
        state, (word, _, rest) = self._states[-1], line.partition(" ")
        match word.lower():
            case "help" | "?" | "":
                self._say(_help(self._rng.choice(state.some_moves())))
            case "moves":
                self._say(
                    _listed([move for move in state.some_moves() if move.startswith(rest.lower())])
                )
            case "hint":
                prepare_engine(self._game, state)
                move, reason = review.hint(self._game, state, self._rng)
                self._say(term("a hint", "{move}. {reason}", move=move, reason=reason))
            case "undo":
                kept = events_kept(
                    self._game.presenter, self._states.__getitem__, self._events, self._people
                )
                del self._events[kept:], self._states[kept + 1 :]
            case "save":
                self._save(Path(rest.strip(" \"'") or f"{self._game.name}.txt").expanduser())
            case "resign":
                self._add(Forfeit(seat, "resigned"))
            case _:
                state.play(line)  # so that none of it is played unless all of it can be
                for move in state.own_moves(line):
                    self._add(move)

    def _add(self, event: Event) -> None:
        before, after = self._states[-1], apply(self._states[-1], event)
        entry = self._game.presenter.describe(
            before, event, after, self._people[0] if len(self._people) == 1 else None
        )
        self._states.append(after)
        self._events.append(event if isinstance(event, Forfeit) else entry.move)
        self._say(entry.text)

    def _draw(self, seat: int | None) -> None:
        picture = self._states[-1].to_text(seat, colour=True, reader=self._reader)
        self._console.print(StyledText.from_ansi(picture), soft_wrap=True)

    def _say(self, text: Text, style: str | None = None) -> None:
        self._console.print(self._reader.read(text), style=style)

    def _read(self, prompt: Words) -> str | None:
        try:
            return self._console.input(f"{self._reader.read(prompt)} ", markup=False).strip()
        except EOFError:
            return None

    def _save(self, file: Path) -> None:
        if file.exists() and not file.read_bytes().startswith(b"Clifftop record"):
            raise InvalidInput(
                msg("{file} exists and is not a record, so it was left alone.", file=file)
            )
        names = tuple(player.name if player else "human" for player in self._players)
        start = Record.begin(self._game, self._options, self._seed, names, str(date.today()))
        write_whole(file, write_events(start, self._events, self._states[-1].result).encode())
        self._say(msg("Saved the record in {file}.", file=file))


def _help(example: str) -> Words:
    """What is typed is the same in every language."""
    commands = {
        "moves [START]": msg("list the legal moves, or those that start with what you add"),
        "hint": msg("suggest a good move, and say why"),
        "undo": msg("take back your last turn"),
        "save FILE": msg("save the game’s record in a file"),
        "resign": msg("resign the game"),
        "quit": msg("leave the game unfinished"),
    }
    return lines(
        msg("Type a move, such as {move}, or:", move=example),
        *(
            term("a line of help", "  {command:<14} {meaning}", command=command, meaning=meaning)
            for command, meaning in commands.items()
        ),
    )


def _listed(moves: list[str]) -> Words:
    if not moves:
        return msg("No legal move starts with that.")
    left_out = len(moves[_MOVES_LISTED:])
    more = plural(
        "… and {count} more. Add the start of a move to see fewer.",
        "… and {count} more. Add the start of a move to see fewer.",
        left_out,
    )
    return lines(" | ".join(moves[:_MOVES_LISTED]), more if left_out else None)
