"""One game of a match. It depends on nothing but its plan and number, so it can run anywhere."""

import hashlib
import random
import traceback
from dataclasses import dataclass

from clifftop.arena.outside import EngineFault, OutsideBot
from clifftop.arena.players import Player
from clifftop.core.bots import Bot, mover
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, Forfeit, apply
from clifftop.core.options import Options
from clifftop.core.records import Record, write_record
from clifftop.core.state import State
from clifftop.core.text import quote
from clifftop.games import GAMES


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    options: Options
    players: tuple[Player, ...]
    seed: int
    opening: int = 0  # the moves that Easy makes before the players take over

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
    faults: list[str]


def play_game(plan: Plan, number: int) -> Outcome:
    """A round of games, one for each player, shares a deal and an opening; the seats rotate."""
    game, count = GAMES[plan.game], len(plan.players)
    round_number, shift = divmod(number, count)
    seated = [plan.players[(seat + shift) % count] for seat in range(count)]
    seed, rng = plan.seed_for("deal", round_number), random.Random(plan.seed_for("views", number))
    state = game.new(plan.options, seed)
    events: list[Event] = []
    opener = game.bot("easy", plan.seed_for("opening", round_number))
    while len(events) < plan.opening and state.result is None:
        events.append(opener.choose(state))
        state = apply(state, events[-1])
    # For a bot that uses the random module as it comes.
    random.seed(plan.seed_for("module", number))
    bots: dict[int, Bot] = {}
    faults = []
    while state.result is None:
        seat = mover(state)
        seen = state.sample(seat, rng)
        try:
            if seat not in bots:
                bots[seat] = seated[seat].make(game, seen, plan.seed_for("bot", number, seat))
            move = bots[seat].choose(seen)
            state = _checked(state, move)
            events.append(move)
        except Exception as error:
            if seated[seat].level is not None:
                raise
            faults.append(_fault(plan, number, seated[seat], seen, error))
            events.append(Forfeit(seat, "resigned"))
            state = apply(state, events[-1])
    for bot in bots.values():
        if isinstance(bot, OutsideBot):
            bot.close()
    names = tuple(player.name for player in seated)
    record = write_record(Record(plan.game, plan.options, seed, None, tuple(events), names))
    won = state.result.winner
    winner = None if won is None else (won + shift) % count
    return Outcome(number, winner, won, state.result.reason, record, faults)


def _checked(state: State, move: str) -> State:
    try:
        return state.play(move)
    except (InvalidInput, IllegalMove) as error:
        raise EngineFault(f"played {quote(move)}, which is not legal. {error}") from None


def _fault(plan: Plan, number: int, player: Player, state: State, error: Exception) -> str:
    if isinstance(error, EngineFault):
        what = str(error).rstrip(".") + "."
    else:
        theirs = error.__traceback__ and error.__traceback__.tb_next
        what = (
            "raised:\n" + "".join(traceback.format_exception(type(error), error, theirs)).rstrip()
        )
    return (
        f"Game {number + 1}: {player.name} forfeits."
        f" It {what}\nPosition: {state}\nSeed: {plan.seed}"
    )
