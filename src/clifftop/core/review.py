"""Hints, and the judging of a move after the game. Both use only what the mover could know."""

import random
from dataclasses import dataclass, replace
from typing import Literal

from clifftop.core.bots import Analysis, Budget, mover
from clifftop.core.events import Event
from clifftop.core.game import Game
from clifftop.core.messages import Player, Text, Words, msg, sentences, term
from clifftop.core.state import State

HINT = Budget(400)
REVIEW = Budget(70)

# The share of the game that a move must throw away to be called a mistake.
MISTAKE = 0.15
MISTAKES_SHOWN = 3
_PUNISHMENT_MOVES = 5

Role = Literal["played", "reply", "better"]


@dataclass(frozen=True, slots=True)
class Remark:
    """What there is to say about a move."""

    role: Role
    state: State  # in which the move is made
    move: str
    name: Text  # the move in words
    why: Text | None

    def told(self, *, with_notation: bool = False) -> Words:
        name, player = self.name, Player(mover(self.state))
        if with_notation:
            name = term(
                "a move in words and in notation", "{words} [{move}]", words=name, move=self.move
            )
        if self.role == "played":
            opening = term(
                "before a move in words", "{player} chose: {move}", player=player, move=name
            )
        elif self.role == "reply":
            # Not "can": with secrets, the rival's cards are only imagined.
            opening = term(
                "before a move in words", "{player} might reply: {move}", player=player, move=name
            )
        else:
            opening = term("before a move in words", "Better: {move}", move=name)
        return sentences(opening, self.why)


@dataclass(frozen=True, slots=True)
class Judgement:
    seat: int
    move: str
    chance: float  # the mover's, with the best move
    chance_after: float  # with the one played
    better: str | None = None  # the rest is set only for a mistake
    plain: bool = False  # a short look shows it too, so a person could have seen it
    decisive: bool = False  # it missed a win, or allowed a loss, that was one turn away
    remarks: tuple[Remark, ...] = ()
    punishment: tuple[str, ...] = ()  # how it could go on, from `seen`
    seen: State | None = None  # the position before it, as the mover might imagine it

    @property
    def loss(self) -> float:
        return self.chance - self.chance_after

    @property
    def reason(self) -> Words:
        """For a terminal or a record, where moves have their notation too."""
        return sentences(*(remark.told(with_notation=True) for remark in self.remarks))


def hint(game: Game, state: State, rng: random.Random) -> tuple[str, Words]:
    """A move, and a sentence that says why."""
    seen = state.sample(mover(state), rng)
    move = game.engine.analyse(seen, HINT, rng).move
    return move, game.coach.reason(seen, move)


def is_a_choice(game: Game, state: State, event: Event) -> bool:
    """Only a move that somebody chose is reviewed."""
    return isinstance(event, str) and not (
        state.result is None and game.presenter.forced_move(state)
    )


def judge(
    game: Game, state: State, move: str, rng: random.Random, budget: Budget = REVIEW
) -> Judgement:
    seat = mover(state)
    seen = state.sample(seat, rng)
    best, score = _appraise(game, seen, move, budget, rng)
    judgement = Judgement(seat, move, _chance(max(best.score, score)), _chance(score))
    # The rules are asked about the end of a game: one that was lost anyway has no chances to fall.
    win, warning = game.presenter.missed_win(seen, move), game.presenter.warning(seen, move)
    decisive = win or (warning and _escape(game, seen, best.move))
    if not decisive and judgement.loss < MISTAKE:
        return judgement
    better = decisive or best.move
    punishment, reply = _play_out(game, seen, move, budget, rng)
    harm = msg("This misses a win.") if win else game.coach.drawback(seen, move)
    if win and not warning:
        reply = None  # the harm is the win that went, whatever the rival does next
    played = _remark(game, "played", seen, move, harm or warning)
    why = game.coach.reason(seen, better)
    if win and seen.play(win).result is None:
        why = msg("This leads to a win in the same turn.")
    advice = _remark(game, "better", seen, better, why)
    return replace(
        judgement,
        better=better,
        plain=bool(decisive) or _is_plain(game, seen, judgement, rng),
        decisive=bool(decisive),
        remarks=(played, reply, advice) if reply else (played, advice),
        punishment=punishment,
        seen=seen,
    )


def worst(judgements: dict[int, Judgement]) -> list[int]:
    """The numbers of the mistakes that a review leads with, in the order played."""
    plain = [number for number, judgement in judgements.items() if judgement.plain]
    gravest = sorted(plain, key=lambda number: -judgements[number].loss)[:MISTAKES_SHOWN]
    return sorted(number for number in plain if number in gravest or judgements[number].decisive)


def _remark(game: Game, role: Role, state: State, move: str, why: Text | None) -> Remark:
    return Remark(role, state, move, game.presenter.name_move(state, move), why)


def _escape(game: Game, state: State, likeliest: str) -> str | None:
    """A move that does not lose at once."""
    moves = (likeliest, *state.some_moves())
    return next((move for move in moves if not game.presenter.warning(state, move)), None)


def _is_plain(game: Game, state: State, judged: Judgement, rng: random.Random) -> bool:
    best, score = _appraise(game, state, judged.move, game.coach.SHORT_SEARCH, rng)
    return _chance(best.score) - _chance(score) >= min(judged.loss / 2, MISTAKE)


def _play_out(
    game: Game, state: State, move: str, budget: Budget, rng: random.Random
) -> tuple[tuple[str, ...], Remark | None]:
    """The moves that could follow `move`, and a remark on the first that a rival chooses."""
    line, reply, played = list[str](), None, state.play(move)
    while played.result is None and (reply is None or len(line) < _PUNISHMENT_MOVES):
        best = game.engine.analyse(played, Budget(max((budget.ms or 0) // 4, 1)), rng).move
        is_rivals = played.to_move != state.to_move
        if reply is None and is_rivals and not game.presenter.forced_move(played, open_hands=True):
            reply = _remark(game, "reply", played, best, game.coach.reason(played, best))
        line.append(best)
        played = played.play(best)
    return tuple(line), reply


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
