"""Trains a small policy for Spires from nothing, by playing itself, until it beats Easy.

    .venv/bin/python examples/train_policy.py trained
    ./clifftop match spires trained/bot.py:Bot easy

The method is REINFORCE: play many games, and make the winners' actions likelier and the losers'
less likely. Easy only measures it. The saved bot is a copy of this file, beside its weights.
"""

import argparse
import math
from contextlib import suppress
from pathlib import Path

import numpy as np

import clifftop
from clifftop.adapters.batch import SpiresBatch

Weights = dict[str, np.ndarray]

GAMES, STEPS = 128, 32  # played for each update
UPDATES_IN_A_ROUND = 25
LEARNING_RATE, DISCOUNT = 0.01, 0.85
GOAL = 0.95  # the share of wins against Easy at which training stops

# One small network looks at each square in turn: at what is on it, and at what is beside it. It
# gives nine scores: for moving there from each level, for building there from each level, and for
# placing a builder there. A turn's score is that of its move plus that of its build.
KINDS, HIDDEN, SCORES = 16, 32, 9
MOVE, BUILD, PLACE = 0, 4, 8
DIRECTIONS = np.array([-6, -5, -4, -1, 1, 4, 5, 6])
SQUARES = np.array([divmod(square, 5) for square in range(25)])
BESIDE = (np.abs(SQUARES[:, None] - SQUARES).max(2) == 1).astype(np.float32)


def new_weights(rng: np.random.Generator) -> Weights:
    return {
        "hidden": rng.normal(0, 0.3, (2 * KINDS, HIDDEN)).astype(np.float32),
        "scores": rng.normal(0, 0.01, (HIDDEN, SCORES)).astype(np.float32),
    }


def look(games: SpiresBatch) -> tuple[np.ndarray, np.ndarray]:
    """The network's input for every square, and where each action finds its two scores."""
    *levels, caps, own, rivals = games.observations.reshape(-1, 6, 25).swapaxes(0, 1)
    heights, game = sum(levels), np.arange(len(own))[:, None]
    kinds = np.eye(KINDS, dtype=np.float32)[heights + 4 * (caps + 2 * own + 3 * rivals)]
    seen = np.concatenate([kinds, BESIDE @ kinds / 2], 2).reshape(-1, 2 * KINDS)
    # Steps off the board lead anywhere, as the masks forbid them.
    sources = np.stack([own.argmax(1), 24 - own[:, ::-1].argmax(1)], 1).repeat(8, 1)
    targets = (sources + np.tile(DIRECTIONS, 2)).clip(0, 24)
    sites = (targets.repeat(8, 1) + np.tile(DIRECTIONS, 16)).clip(0, 24)
    moves = (SCORES * targets + MOVE + heights[game, sources]).repeat(8, 1)
    builds = SCORES * sites + BUILD + heights[game, targets].repeat(8, 1)
    places = np.tile(SCORES * np.arange(25) + PLACE, (len(own), 1))
    parts = np.stack([np.hstack([moves, places]), np.hstack([builds, places])])
    return seen, parts + 25 * SCORES * game


def policy(weights: Weights, games: SpiresBatch) -> tuple[np.ndarray, ...]:
    """The chance of each action in each game, and the workings that the gradient needs."""
    seen, parts = look(games)
    hidden = np.maximum(seen @ weights["hidden"], 0)
    logits = np.where(games.masks, (hidden @ weights["scores"]).take(parts).sum(0), -np.inf)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), seen, parts, hidden


def gradient(weights: Weights, games: SpiresBatch, rng: np.random.Generator) -> Weights:
    """Plays on in every game, and returns the direction in which the weights should change."""
    steps = []
    for _ in range(STEPS):
        chances, *workings = policy(weights, games)
        totals = chances.cumsum(1)
        actions = (totals <= rng.random((GAMES, 1)) * totals[:, -1:]).sum(1)
        steps.append((chances, *workings, actions, games.step(actions)))
    total = {name: np.zeros_like(array) for name, array in weights.items()}
    value = np.zeros(GAMES, np.float32)
    for chances, seen, parts, hidden, actions, won in reversed(steps):
        # A win is worth 1, and any other action the opposite of the rival's reply, a little less.
        value = np.where(won, 1, -DISCOUNT * value)
        by_logit = -value[:, None] * chances
        by_logit[np.arange(GAMES), actions] += value
        by_score = np.bincount(parts.ravel(), np.tile(by_logit.ravel(), 2))
        by_score = by_score.astype(np.float32).reshape(-1, SCORES)
        total["scores"] += hidden.T @ by_score
        total["hidden"] += seen.T @ (by_score @ weights["scores"].T * (hidden > 0))
    return total


class Bot:
    """Plays the policy's likeliest action, with no search."""

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or dict(np.load(Path(__file__).with_name("weights.npz")))

    def choose(self, state: clifftop.State) -> str:
        game = SpiresBatch(1, positions=state)
        return game.move(0, policy(self.weights, game)[0].argmax())


def share_of_wins(bot: Bot, games: int, rng: np.random.Generator) -> float:
    """Against Easy, from each side in turn."""
    wins = 0
    for number in range(games):
        easy = clifftop.bot("spires", "easy", seed=int(rng.integers(2**32)))
        state, seat = clifftop.new("spires"), number % 2
        while state.result is None:
            state = state.play((bot if state.to_move == seat else easy).choose(state))
        wins += state.result.winner == seat
    return wins / games


def train(weights: Weights, rounds: int, rng: np.random.Generator) -> None:
    games, squares = SpiresBatch(GAMES), dict.fromkeys(weights, 0.0)
    for number in range(rounds + 1):
        share = share_of_wins(Bot(weights), 50, rng)
        played = number * UPDATES_IN_A_ROUND * STEPS * GAMES
        print(f"After {played:,} actions, it wins {share:.0%} of 50 games.", flush=True)
        if share >= GOAL or number == rounds:
            return
        for _ in range(UPDATES_IN_A_ROUND):
            for name, slope in gradient(weights, games, rng).items():  # RMSProp
                squares[name] = 0.9 * squares[name] + 0.1 * slope**2
                weights[name] += LEARNING_RATE * slope / (np.sqrt(squares[name]) + 1e-6)


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    pull = 1.96**2 / games
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (share + pull / 2 - margin) / (1 + pull), (share + pull / 2 + margin) / (1 + pull)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default="trained", help="for the bot")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=30, help="of training, at most")
    parser.add_argument("--games", type=int, default=400, help="for the last measure")
    given = parser.parse_args()
    if min(given.seed, given.rounds) < 0 or given.games < 1:
        parser.error("--seed and --rounds are 0 or more, and --games is 1 or more")
    given.folder.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(given.seed)
    weights = new_weights(rng)
    with suppress(KeyboardInterrupt):  # Ctrl-C ends the training, and keeps what it has learnt.
        train(weights, given.rounds, rng)
    np.savez(given.folder / "weights.npz", **weights)
    (given.folder / "bot.py").write_bytes(Path(__file__).read_bytes())
    print(f"Saved {given.folder / 'bot.py'}:Bot. It now plays {given.games} new games.", flush=True)
    share = share_of_wins(Bot(weights), given.games, rng)
    low, high = interval(share, given.games)
    print(f"It wins {share:.1%} against Easy (95% interval: {low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main()
