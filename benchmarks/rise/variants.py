"""Tries small changes to Rise's rules. For each, Hard learns by self-play and then plays itself."""

import random
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.common import arguments, print_table
from benchmarks.rise.endings import HEADS, endings
from clifftop.arena.training import TrainingRun
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget
from clifftop.games.rise import training
from clifftop.games.rise.rules import RULESETS, RiseState, new

# The network to start from, which also gives the variant, and the ruleset's changes.
CHANGES: dict[str, tuple[str, dict[str, Any]]] = {
    "Two layers finish a tower": ("base", {"layers": 2}),
    "One tower wins": ("base", {"towers": 1}),
    "Six workers must stay after a sacrifice": ("base", {"workers_kept": 6}),
    "The variant: a lead wins": ("towers", {}),
}
GENERATIONS, POSITIONS, GENERATIONS_KEPT, EPOCHS, LEARNING_NODES = 5, 150_000, 3, 3, 100
GAMES, PLAY = 100, Budget(None, 3000)


def learnt(variant: str) -> bytes:
    network, shards = training.shipped_path(variant).read_bytes(), []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(GENERATIONS):
            shards.append(Path(folder, f"{seed}.shard"))
            shards[-1].write_bytes(training.play(network, variant, seed, POSITIONS, LEARNING_NODES))
            out = Path(folder, "new.net")
            run = TrainingRun(training, shards[-GENERATIONS_KEPT:], network, EPOCHS, seed, out)
            run.run(lambda share: None)
            network = out.read_bytes()
    return network


def played_out(state: RiseState, network: bytes, seed: int) -> RiseState:
    hard = training.player(network, random.Random(seed), PLAY)
    while state.result is None:
        state = state.play(hard.choose(state))
    return state


def rows_of(name: str) -> list[tuple[object, ...]]:
    (variant, changes), number = CHANGES[name], max(RULESETS) + 1
    # Self-play follows the newest ruleset.
    ruleset = RULESETS[number] = replace(RULESETS[1], number=number, **changes)
    network, rows = learnt(variant), []
    for start in ruleset.starts:
        first = new(ruleset, training.options(variant) | {"start": start.name}, 0)
        ends = [played_out(first, network, seed) for seed in range(GAMES)]
        rows.append((name, start.name, *endings(ends)))
    return rows


def main() -> None:
    with open_workers(arguments(__doc__).parse_args().workers) as workers:
        rows = [row for some in workers.run(rows_of, list(CHANGES)) for row in some]
    print_table(("Change", "Start", *HEADS), rows)


if __name__ == "__main__":
    main()
