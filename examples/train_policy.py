"""Trains a small policy for Spires from nothing, by playing itself, until it beats Easy.

    .venv/bin/python examples/train_policy.py trained
    ./clifftop match spires trained/bot.py:Bot easy

The method is REINFORCE: play many games, and make the winners' actions likelier and the losers'
less likely. Easy only measures it. The saved bot is a copy of this file, beside its weights.
"""

import argparse
import math
import shutil
from contextlib import suppress
from pathlib import Path

import numpy as np

import clifftop
from clifftop.adapters.batch import SpiresBatch

Weights = dict[str, np.ndarray]

GAMES, STEPS = 256, 32  # played for each update
UPDATES_IN_A_ROUND = 50
HIDDEN, LEARNING_RATE, DISCOUNT = 96, 0.003, 0.9
EXPLORATION = 0.01  # the reward for keeping an open mind: the policy's entropy
GOAL = 0.8  # the share of wins against Easy at which training stops

# The network judges each builder's 64 turns from the 7×7 squares around it, so what it learns in
# one corner of the board holds in the others. A seventh plane marks the squares on the board.
SIGHT = 7 * 7 * 7


def new_weights(rng: np.random.Generator) -> Weights:
    return {
        "hidden": rng.normal(0, SIGHT**-0.5, (SIGHT, HIDDEN)).astype(np.float32),
        "turns": np.zeros((HIDDEN, 64), np.float32),
        "places": np.zeros(25, np.float32),
    }


def sights(planes: np.ndarray) -> np.ndarray:
    """What the mover's builders see: two rows for each game."""
    padded = np.zeros((len(planes), 11, 11, 7), np.uint8)
    padded[:, 3:8, 3:8, :6], padded[:, 3:8, 3:8, 6] = planes.transpose(0, 2, 3, 1), 1
    own = planes[:, 4].reshape(-1, 25)
    ranks, files = np.divmod(np.stack([own.argmax(1), 24 - own[:, ::-1].argmax(1)], 1), 5)
    windows = np.lib.stride_tricks.sliding_window_view(padded, (7, 7, 7), (1, 2, 3))
    seen = windows[np.arange(len(planes))[:, None], ranks, files]
    return seen.reshape(-1, SIGHT).astype(np.float32)


def policy(weights: Weights, games: SpiresBatch) -> tuple[np.ndarray, ...]:
    """The chance of each action in each game, and the two layers that gave it."""
    seen = sights(games.observations)
    hidden = np.maximum(seen @ weights["hidden"], 0)
    turns = (hidden @ weights["turns"]).reshape(-1, 128)
    logits = np.hstack([turns, np.tile(weights["places"], (len(turns), 1))])
    logits = np.where(games.masks, logits, -np.inf)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), hidden, seen


def gradient(weights: Weights, games: SpiresBatch, rng: np.random.Generator) -> Weights:
    """Plays on in every game, and returns the direction in which the weights should change."""
    steps = []
    for _ in range(STEPS):
        chances, hidden, seen = policy(weights, games)
        totals = chances.cumsum(1)
        actions = (totals <= rng.random((GAMES, 1)) * totals[:, -1:]).sum(1)
        steps.append((chances, hidden, seen, actions, games.step(actions)))
    total, value = {name: np.zeros_like(array) for name, array in weights.items()}, np.zeros(GAMES)
    for chances, hidden, seen, actions, won in reversed(steps):
        # A win is worth 1, and any other action the opposite of the rival's reply, a little less.
        value = np.where(won, 1, -DISCOUNT * value).astype(np.float32)
        surprise = -np.log(chances + 1e-9)
        entropy = (chances * surprise).sum(1, keepdims=True)
        by_logit = chances * (EXPLORATION * (surprise - entropy) - value[:, None])
        by_logit[np.arange(GAMES), actions] += value
        by_turn = by_logit[:, :128].reshape(-1, 64)
        total["places"] += by_logit[:, 128:].sum(0)
        total["turns"] += hidden.T @ by_turn
        total["hidden"] += seen.T @ (by_turn @ weights["turns"].T * (hidden > 0))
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
    for number in range(1, rounds + 1):
        for _ in range(UPDATES_IN_A_ROUND):
            for name, slope in gradient(weights, games, rng).items():  # RMSProp
                squares[name] = 0.9 * squares[name] + 0.1 * slope**2
                weights[name] += LEARNING_RATE * slope / (np.sqrt(squares[name]) + 1e-6)
        share = share_of_wins(Bot(weights), 50, rng)
        played = number * UPDATES_IN_A_ROUND * STEPS * GAMES
        print(f"After {played:,} actions, it wins {share:.0%} of 50 games.", flush=True)
        if share >= GOAL:
            return


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    pull = 1.96**2 / games
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (share + pull / 2 - margin) / (1 + pull), (share + pull / 2 + margin) / (1 + pull)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default="trained", help="for the bot")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=40, help="of training, at most")
    parser.add_argument("--games", type=int, default=400, help="for the last measure")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(given.seed)
    weights = new_weights(rng)
    with suppress(KeyboardInterrupt):  # Ctrl-C ends the training, and keeps what it has learnt.
        train(weights, given.rounds, rng)
    np.savez(given.folder / "weights.npz", **weights)
    shutil.copy(__file__, given.folder / "bot.py")
    print(f"Saved {given.folder / 'bot.py'}:Bot. It now plays {given.games} new games.", flush=True)
    share = share_of_wins(Bot(weights), given.games, rng)
    low, high = interval(share, given.games)
    print(f"It wins {share:.1%} against Easy (95% interval: {low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main()
