"""Makes the engine's networks: self-play into shards, and shards into a network."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clifftop.core.bots import Bot, Budget
from clifftop.core.options import Options
from clifftop.core.ruleset import FIRST_RULES
from clifftop.engine.nnue.network import Network
from clifftop.engine.nnue.shards import Shard, load_shards, write_shard
from clifftop.engine.nnue.trainer import Trainer
from clifftop.games.empire import GAME, rules
from clifftop.games.empire.bots import Hard
from clifftop.games.empire.engine import bridge, search, selfplay, tuning
from clifftop.games.empire.engine.game import ROOT
from clifftop.games.empire.engine.nnue import shape
from clifftop.games.empire.engine.nnue.features import SAMPLE, EmpireFeatures, are_sound
from clifftop.games.empire.rules.ruleset import EmpireRuleset

_LONGEST_GAME = 6000  # in notes


def shipped_path(variant: str) -> Path:
    return shape.NETWORKS.shipped_path(variant)


def options(variant: str) -> Options:
    return {"rules": FIRST_RULES if variant == "base" else GAME.newest_rules}


def play(network: bytes | None, variant: str, seed: int, positions: int, nodes: int) -> bytes:
    loaded = shape.NETWORKS.read(network) if network else Network.blank(shape.SHAPE)
    rng = random.Random(seed)
    s, moves = search.new_search(loaded, nodes if network else 1, rng), search.room_for_moves()
    starts, shares = _starts(rules.RULESETS[int(str(options(variant)["rules"]))])
    played, count = np.zeros(positions + _LONGEST_GAME, selfplay.NOTE), 0
    while count < positions:
        games, room = rng.choices(starts, shares)[0].copy(), played[count : count + _LONGEST_GAME]
        selfplay.shuffle_all(games[ROOT], rng.getrandbits(search.SEED_BITS))
        count += selfplay.play_game(s, games, moves, not network, room)
    samples = np.zeros(positions, SAMPLE)
    for field in ("target", "luck", "facts"):
        samples[field] = played[field][:positions]
    return write_shard(Shard(GAME.name, samples))


def trainer(shards: Sequence[Path], start: bytes | None, seed: int) -> Trainer:
    shard = load_shards(shards, Shard(GAME.name, np.zeros(0, SAMPLE)), are_sound)
    shard.samples["target"] -= shard.samples["luck"]
    return Trainer(
        EmpireFeatures(), shard.samples, shape.NETWORKS.read(start) if start else None, seed
    )


def player(network: bytes, rng: random.Random, budget: Budget) -> Bot:
    shape.NETWORKS.read(network)
    return Hard(rng, budget, network)


def _starts(ruleset: EmpireRuleset) -> tuple[list[NDArray[Any]], list[float]]:
    """A game of each set-up, and how often to play it."""
    starts, shares = [], []
    for players, table_share in tuning.TABLE_SHARES.items():
        layouts = ruleset.layouts_for(players)
        odds = [tuning.DEFAULT_LAYOUT_ODDS, *[1] * (len(layouts) - 1)]
        even = tuning.EVEN_START_SHARE * (players == 2)
        for layout, layout_odds in zip(layouts, odds, strict=True):
            for difficulty, share in tuning.DIFFICULTY_SHARES.items():
                for even_start in (False, True)[: 1 + bool(even)]:
                    chosen: Options = {"players": players, "layout": layout, "first": 0}
                    chosen |= {"difficulty": difficulty, "even_start": even_start}
                    starts.append(bridge.load(rules.new(ruleset, chosen, 0), 0))
                    start_share = even if even_start else 1 - even
                    shares.append(table_share * share * start_share * layout_odds / sum(odds))
    return starts, shares
