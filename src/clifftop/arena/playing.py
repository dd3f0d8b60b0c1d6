"""One game of a match. It depends on nothing but its plan and number, so it can run anywhere."""

import hashlib
import random
import re
from dataclasses import dataclass, field
from typing import TypeVar

from clifftop.arena.players import Player, release, told_apart
from clifftop.core.bots import Bot, mover
from clifftop.core.events import Event, Forfeit, apply
from clifftop.core.messages import Text, lines, msg, sentences
from clifftop.core.options import Options
from clifftop.core.records import Record, write_events
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.outside import process
from clifftop.outside.bots import OutsideBot
from clifftop.outside.faults import Fault

K = TypeVar("K")

MOST_KEPT = 6  # the bots' processes that a worker keeps between games


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    options: Options
    players: tuple[Player, ...]
    seed: int
    opening: int = 0  # the moves that Easy makes before the players take over
    move_limit: float | None = None  # in seconds
    event: str = ""  # what the match is a part of, for its records

    @property
    def names(self) -> list[str]:
        return told_apart([player.name for player in self.players])

    def seated(self, number: int) -> list[int]:
        """The player in each seat of that game."""
        count = len(self.players)
        return [(seat + number) % count for seat in range(count)]

    def talents(self, state: State) -> list[str | None]:
        """Those of the seats at the end of a game, when any draft is over."""
        return list(GAMES[self.game].presenter.talents(state))

    def seed_for(self, *purpose: object) -> int:
        """Seeds that tell nothing about each other, so that no bot's follows from the deal's."""
        return derive_seed(self.seed, *purpose)


def derive_seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:15], "big")


@dataclass(frozen=True, slots=True)
class Outcome:
    number: int
    winner: int | None  # a player, not a seat
    winning_seat: int | None
    reason: str
    record: str
    faults: list[Text]  # each forfeit, told in full
    causes: list[tuple[int, str]] = field(default_factory=list)  # and its player and cause
    explanations: list[Text] = field(default_factory=list)  # and what the bot did, in a line
    absent: list[int] = field(default_factory=list)  # the players who forfeited without being asked
    talents: list[str | None] = field(default_factory=list)  # by seat, if the game had any
    printed: str = ""  # by its quiet bots

    def points(self, player: int) -> float:
        """In a game of two."""
        return 0.5 if self.winner is None else float(self.winner == player)


def play_game(plan: Plan, number: int) -> Outcome:
    """A round of games, one for each player, shares a deal and an opening; the seats rotate."""
    game, seated = GAMES[plan.game], plan.seated(number)
    round_number = number // len(seated)
    names = tuple(plan.names[player] for player in seated)
    seed, rng = plan.seed_for("deal", round_number), random.Random(plan.seed_for("views", number))
    state = game.new(plan.options, seed)
    events: list[Event] = []
    opener = game.bot("easy", plan.seed_for("opening", round_number))
    while len(events) < plan.opening and state.result is None:
        events.append(opener.choose(state))
        state = apply(state, events[-1])
    bots: dict[int, Bot] = {}
    faults, causes, explanations, comments = list[Text](), [], list[Text](), {}
    absent = [seat for seat, whose in enumerate(seated) if plan.players[whose].absence]
    while state.result is None:
        # Before anyone else has the chance to fail.
        seat = absent.pop(0) if absent else mover(state)
        seen, player = state.sample(seat, rng), plan.players[seated[seat]]
        try:
            if seat not in bots:
                own_seed = plan.seed_for("bot", number, seat)
                bots[seat] = player.make(game, seen, own_seed, plan.move_limit)
            events.append(bots[seat].choose(seen))
        except Fault as fault:
            who = msg("Game {number}: {bot} forfeits.", number=number + 1, bot=names[seat])
            where = msg("Position: {position}", position=str(seen))
            faults.append(
                lines(sentences(who, fault.report), where, msg("Seed: {seed}", seed=plan.seed))
            )
            causes.append((seated[seat], fault.cause))
            explanations.append(fault.words)
            comments[len(events)] = str(fault)
            events.append(fault.forfeit(seat))
        state = apply(state, events[-1])
    printed = "".join(
        f"==> {names[seat]} <==\n{text}\n"
        for seat, bot in bots.items()
        if isinstance(bot, OutsideBot) and (text := bot.process.take_printed())
    )
    release(bots.values())
    process.trim_kept(MOST_KEPT)
    record = write_events(
        Record.begin(game, plan.options, seed, names, event=plan.event),
        events,
        state.result,
        comments,
    )
    won = state.result.winner
    reason = causes[-1][1] if isinstance(events[-1], Forfeit) else state.result.reason
    return Outcome(
        number,
        None if won is None else seated[won],
        won,
        reason,
        record,
        faults,
        causes,
        explanations,
        absent=[whose for whose, _ in causes if plan.players[whose].absence],
        talents=plan.talents(state),
        printed=printed,
    )


def play_labelled(task: tuple[K, Plan, int]) -> tuple[K, Outcome]:
    """For workers that play several matches at once. The label says whose game it is."""
    label, plan, number = task
    return label, play_game(plan, number)


def fingerprint(plan: Plan, outcome: Outcome) -> bytes:
    """The same for games with the same start, the same players in each seat and the same moves."""
    round_number, shift = divmod(outcome.number, len(plan.players))
    start = GAMES[plan.game].new(plan.options, plan.seed_for("deal", round_number))
    events = [event.strip() for event in re.findall(r"(?m)^[0-9]+\. ([^#\n]*)", outcome.record)]
    return hashlib.sha256(repr((start, shift, events)).encode()).digest()
