"""Self-play, written as numbered shards in a folder. A shard that is there is not played again."""

import functools
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from clifftop.arena.workers import Workers
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg, one_of
from clifftop.core.parts import Training
from clifftop.core.system.files import write_whole
from clifftop.core.text import quote
from clifftop.games import GAMES


def training_of(game: Game, variant: str | None = None) -> Training:
    if game.training is None:
        raise InvalidInput(msg("{game}’s engine has no network to train.", game=game.title))
    if variant is not None and variant not in game.engine.VARIANTS:
        raise InvalidInput(
            msg(
                "The variant is {variants}, not {given}.",
                variants=one_of(game.engine.VARIANTS),
                given=quote(variant),
            )
        )
    return game.training


@dataclass(frozen=True, slots=True)
class SelfPlay:
    game: str
    variant: str
    network: bytes | None
    seed: int
    positions: int  # in a shard
    nodes: int  # for a move

    def path(self, folder: Path, number: int) -> Path:
        """Named for everything that decides its content, so that runs can share a folder."""
        return folder / f"{self.variant}-{self._identity()}-{number:05}.shard"

    def missing(self, folder: Path, shards: int) -> list[int]:
        return [number for number in range(shards) if not self.path(folder, number).exists()]

    def write(self, folder: Path, numbers: list[int], workers: Workers) -> Iterator[Path]:
        folder.mkdir(parents=True, exist_ok=True)
        for number, shard in workers.run(functools.partial(_play_shard, self), numbers):
            write_whole(path := self.path(folder, number), shard)
            yield path

    def _identity(self) -> str:
        facts = repr((self.game, self.seed, self.positions, self.nodes)).encode()
        return hashlib.sha256(facts + (self.network or b"")).hexdigest()[:10]


def _play_shard(job: SelfPlay, number: int) -> tuple[int, bytes]:
    training, seed = training_of(GAMES[job.game]), job.seed * 1_000_000 + number
    return number, training.play(job.network, job.variant, seed, job.positions, job.nodes)
