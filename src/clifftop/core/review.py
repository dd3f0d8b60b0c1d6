"""Hints, and the judging of a move after the game. Both use only what the mover could know."""

import random
from dataclasses import dataclass, replace

from clifftop.core.bots import Analysis, Budget, mover
from clifftop.core.game import Game
from clifftop.core.state import State

HINT = Budget(400)
REVIEW = Budget(70)

# The share of the game that a move must throw away to be called a mistake.
MISTAKE = 0.15
MISTAKES_SHOWN = 3
_PUNISHMENT_MOVES = 5


@dataclass(frozen=True, slots=True)
class Judgement:
    seat: int
    move: str
    chance: float  # the mover's, with the best move
    chance_after: float  # with the one played
    better: str | None = None  # the rest is set only for a mistake
    plain: bool = False  # a short look shows it too, so a person could have seen it
    reason: str = ""
    punishment: tuple[str, ...] = ()  # how it could go on, from `seen`
    seen: State | None = None  # the position before it, as the mover might imagine it

    @property
    def loss(self) -> float:
        return self.chance - self.chance_after


def hint(game: Game, state: State, rng: random.Random) -> tuple[str, str]:
    """A move, and a sentence that says why."""
    seen = state.sample(mover(state), rng)
    move = game.engine.analyse(seen, HINT, rng).move
    return move, f"It {game.coach.reason(seen, move)}."


def judge(
    game: Game, state: State, move: str, rng: random.Random, budget: Budget = REVIEW
) -> Judgement:
    seat = mover(state)
    seen = state.sample(seat, rng)
    best, score = _appraise(game, seen, move, budget, rng)
    judgement = Judgement(seat, move, _chance(max(best.score, score)), _chance(score))
    if judgement.loss < MISTAKE:
        return judgement
    glimpse, glimpsed_score = _appraise(game, seen, move, game.coach.GLIMPSE, rng)
    plain = _chance(glimpse.score) - _chance(glimpsed_score) >= min(judgement.loss / 2, MISTAKE)
    punishment, played = list[str](), seen.play(move)
    reason = f"Better was {best.move}, which {game.coach.reason(seen, best.move)}."
    answered = False
    while played.result is None and len(punishment) < _PUNISHMENT_MOVES:
        reply = game.engine.analyse(played, Budget(max((budget.ms or 0) // 4, 1)), rng)
        if played.to_move != seat and not answered and not game.has_secrets:
            reason = (
                f"It allows {reply.move}, which {game.coach.reason(played, reply.move)}. {reason}"
            )
            answered = True
        punishment.append(reply.move)
        played = played.play(reply.move)
    return replace(
        judgement,
        better=best.move,
        plain=plain,
        reason=reason,
        punishment=tuple(punishment),
        seen=seen,
    )


def worst(judgements: dict[int, Judgement]) -> list[int]:
    """The numbers of the mistakes that a review leads with, in the order played."""
    plain = [number for number, judgement in judgements.items() if judgement.plain]
    return sorted(sorted(plain, key=lambda number: -judgements[number].loss)[:MISTAKES_SHOWN])


def _appraise(
    game: Game, state: State, move: str, budget: Budget, rng: random.Random
) -> tuple[Analysis, float]:
    """The best move, and the score of `move`."""
    # An engine that samples deals compares the two on the same ones.
    if (appraise := getattr(game.engine, "appraise", None)) is not None:
        both: tuple[Analysis, float] = appraise(state, budget, rng, move)
        return both
    best, after = game.engine.analyse(state, budget, rng), state.play(move)
    if after.result is not None:
        winner = after.result.winner
        return best, 0 if winner is None else 1 if winner == state.to_move else -1
    if after == state.play(best.move):
        return best, best.score
    score = game.engine.analyse(after, budget, rng).score
    return best, score if after.to_move == state.to_move else -score


def _chance(score: float) -> float:
    return (score + 1) / 2
