"""Fits the weights of Empire's evaluation, by softmax regression on the policy's own games."""

import argparse
import random

import numpy as np

import clifftop
from clifftop.core.ruleset import FIRST_RULES
from clifftop.games.empire.engine import bridge, codes, evaluation, playing, policy
from clifftop.games.empire.engine.game import MOST_MOVES
from clifftop.games.empire.engine.tuning import WEIGHTS, Features

GAMES = 8000


def turns_of(rules: int, players: int, rng: random.Random) -> list[tuple[list[Features[int]], int]]:
    """Every seat's features at the start of some turns of one game, with its winner."""
    state = clifftop.new("empire", rules=rules, players=players, seed=rng.getrandbits(64))
    game, room = bridge.load(state, rng.getrandbits(62))[0], np.zeros(MOST_MOVES, np.int64)
    seen, active = [], None
    while not game["winners"]:
        if game["active"] != active and game["phase"] != codes.SETUP and rng.random() < 0.4:
            seen.append([evaluation.features(game, seat) for seat in range(players)])
        active = game["active"]
        playing.play(game, policy.choose(game, room))
    return [(features, int(game["winners"]).bit_length() - 1) for features in seen]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=FIRST_RULES)
    rules = parser.parse_args().rules
    rng, samples = random.Random(1), []
    for players, games in ((2, GAMES), (4, GAMES // 8)):
        features, winners = zip(
            *(turn for _ in range(games) for turn in turns_of(rules, players, rng)), strict=True
        )
        samples.append((np.array(features, float), np.eye(players)[list(winners)]))
    weights = np.zeros(len(WEIGHTS))
    for _ in range(8):
        slope, curvature = -weights, np.eye(len(weights))
        for features, won in samples:
            chances = np.exp(features @ weights)
            chances /= chances.sum(axis=1, keepdims=True)
            centred = features - np.einsum("ns,nsf->nf", chances, features)[:, None]
            slope += np.einsum("ns,nsf->f", won, centred)
            curvature += np.einsum("ns,nsf,nsg->fg", chances, centred, centred, optimize=True)
        weights += np.linalg.solve(curvature, slope)
    print("WEIGHTS =", Features(*weights.round(2).tolist()))


if __name__ == "__main__":
    main()
