"""One run of training, with a checkpoint after each epoch."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.parts import Training
from clifftop.core.system.files import write_whole


@dataclass(frozen=True, slots=True)
class TrainingRun:
    training: Training
    shards: list[Path]
    start: bytes | None
    epochs: int
    seed: int
    out: Path

    def run(self, progress: Callable[[float], None]) -> float:
        """Writes the network, and returns its validation error."""
        self.out.parent.mkdir(parents=True, exist_ok=True)
        checkpoint = self._checkpoint()
        trainer = self.training.trainer(self.shards, self.start, self.seed)
        try:
            done = trainer.restore(checkpoint.read_bytes()) if checkpoint.exists() else 0
        except ValueError:
            raise InvalidInput(
                msg(
                    "{file} is damaged, or from another version. Delete it to start anew.",
                    file=checkpoint,
                )
            ) from None
        for epoch in range(done, self.epochs):
            for share in trainer.train_epoch(epoch, self.epochs):
                progress(share)
            write_whole(checkpoint, trainer.checkpoint(epoch + 1))
        write_whole(self.out, trainer.network())
        checkpoint.unlink()
        return trainer.validation_error()

    def _checkpoint(self) -> Path:
        """Named for the run, so that another one never resumes from it."""
        facts = repr(([path.name for path in self.shards], self.epochs, self.seed)).encode()
        name = hashlib.sha256(facts + (self.start or b"")).hexdigest()[:10]
        return self.out.with_name(f"{self.out.name}.{name}.checkpoint")
