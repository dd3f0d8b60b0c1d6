"""Fits the weights of Empire's `prospects`, and prints them."""

import random

import numpy as np

import clifftop
from clifftop.games.empire.engine import bridge, layout, playing, policy, prospects

GAMES = 8000


def turns_of(players: int, rng: random.Random) -> list[tuple[list[tuple[int, ...]], int]]:
    """Every seat's features at the start of some turns of one game, with its winner."""
    state = clifftop.new("empire", players=players, seed=rng.getrandbits(64))
    game, room = bridge.load(state, rng.getrandbits(62))[0], np.zeros(layout.MOST_MOVES, np.int64)
    seen, active = [], None
    while not game["winners"]:
        if game["active"] != active and game["phase"] != layout.SETUP and rng.random() < 0.4:
            seen.append([prospects.features(game, seat) for seat in range(players)])
        active = game["active"]
        playing.play(game, policy.favourite(game, room))
    return [(features, int(game["winners"]).bit_length() - 1) for features in seen]


def main() -> None:
    rng, tables = random.Random(1), []
    for players, games in ((2, GAMES), (4, GAMES // 8)):
        features, winners = zip(
            *(turn for _ in range(games) for turn in turns_of(players, rng)), strict=True
        )
        tables.append((np.array(features, float), np.eye(players)[list(winners)]))
    weights = np.zeros(len(prospects.WEIGHTS))
    for _ in range(8):
        slope, curvature = -weights, np.eye(len(weights))
        for features, won in tables:
            chances = np.exp(features @ weights)
            chances /= chances.sum(axis=1, keepdims=True)
            centred = features - np.einsum("ns,nsf->nf", chances, features)[:, None]
            slope += np.einsum("ns,nsf->f", won, centred)
            curvature += np.einsum("ns,nsf,nsg->fg", chances, centred, centred, optimize=True)
        weights += np.linalg.solve(curvature, slope)
    print("WEIGHTS =", tuple(weights.round(2).tolist()))


if __name__ == "__main__":
    main()
