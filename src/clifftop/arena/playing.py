"""One game of a match. It depends on nothing but its plan and number, so it can run anywhere."""

import hashlib
import random
import re
from dataclasses import dataclass, field

from clifftop.arena.players import Player, release
from clifftop.core.bots import Bot, mover
from clifftop.core.events import Event, Forfeit, apply
from clifftop.core.messages import Text, lines, msg, sentences
from clifftop.core.options import Options
from clifftop.core.records import Record, write_events
from clifftop.games import GAMES
from clifftop.outside.faults import Fault


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    options: Options
    players: tuple[Player, ...]
    seed: int
    opening: int = 0  # the moves that Easy makes before the players take over
    move_limit: float | None = None  # in seconds

    @property
    def names(self) -> list[str]:
        """Players of one name are told apart by their places on the command line."""
        given = [player.name for player in self.players]
        return [
            f"{name} ({place})" if given.count(name) > 1 else name
            for place, name in enumerate(given, 1)
        ]

    def seed_for(self, *purpose: object) -> int:
        """Seeds that tell nothing about each other, so that no bot's follows from the deal's."""
        digest = hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()
        return int.from_bytes(digest[:15], "big")


@dataclass(frozen=True, slots=True)
class Outcome:
    number: int
    winner: int | None  # a player, not a seat
    winning_seat: int | None
    reason: str
    record: str
    faults: list[Text]  # each forfeit, told in full
    causes: list[tuple[int, str]] = field(default_factory=list)  # and its player and cause


def play_game(plan: Plan, number: int) -> Outcome:
    """A round of games, one for each player, shares a deal and an opening; the seats rotate."""
    game, count = GAMES[plan.game], len(plan.players)
    round_number, shift = divmod(number, count)
    seated = [(seat + shift) % count for seat in range(count)]
    names = tuple(plan.names[player] for player in seated)
    seed, rng = plan.seed_for("deal", round_number), random.Random(plan.seed_for("views", number))
    state = game.new(plan.options, seed)
    events: list[Event] = []
    opener = game.bot("easy", plan.seed_for("opening", round_number))
    while len(events) < plan.opening and state.result is None:
        events.append(opener.choose(state))
        state = apply(state, events[-1])
    bots: dict[int, Bot] = {}
    faults, causes, comments = list[Text](), [], {}
    while state.result is None:
        seat = mover(state)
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
            comments[len(events)] = str(fault)
            events.append(fault.forfeit(seat))
        state = apply(state, events[-1])
    release(bots.values())
    record = write_events(
        Record.begin(game, plan.options, seed, names), events, state.result, comments
    )
    won = state.result.winner
    reason = causes[-1][1] if isinstance(events[-1], Forfeit) else state.result.reason
    return Outcome(
        number, None if won is None else seated[won], won, reason, record, faults, causes
    )


def fingerprint(plan: Plan, outcome: Outcome) -> bytes:
    """The same for games with the same start, the same players in each seat and the same moves."""
    round_number, shift = divmod(outcome.number, len(plan.players))
    start = GAMES[plan.game].new(plan.options, plan.seed_for("deal", round_number))
    events = [event.strip() for event in re.findall(r"(?m)^[0-9]+\. ([^#\n]*)", outcome.record)]
    return hashlib.sha256(repr((start, shift, events)).encode()).digest()
