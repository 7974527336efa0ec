"""A training run of any game: its rounds, and the checkpoint that lets it go on after a stop."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from deadhand.bots.weights import Arrays, load_arrays, save_arrays
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.training.trainer import Trainer


def trainer_of(game: str) -> type[Trainer]:
    """The trainer of one of `GAMES`."""
    if not find_spec(f"deadhand.training.{game}"):
        raise InputError(say("train.no-recipe", game=game))
    if missing := [library for library in ("jax", "optax") if not find_spec(library)]:
        raise InputError(say("train.no-extra", libraries=missing))
    kind: type[Trainer] = import_module(f"deadhand.training.{game}.recipe").Recipe
    return kind


def restore(trainer: Trainer, saved: Arrays) -> None:
    """Make a trainer go on from a state that was saved."""
    for name, array in trainer.state().items():
        array[...] = saved[name]


class Run:
    """Makes the file `out`. Until it is finished, a checkpoint lies beside it, from which the same run goes on."""

    def __init__(self, game: str, out: Path, seed: int, rounds: int | None, workers: int) -> None:
        kind = trainer_of(game)
        self.rounds, self.done = rounds or kind.rounds, 0
        self.out, self.checkpoint = out, out.with_name(f"{out.name}.checkpoint")
        self._command = f"deadhand train {game} --seed {seed} --rounds {self.rounds}"
        self._trainer = kind(seed, self.rounds, workers)
        if self.checkpoint.exists():
            self._resume()
        else:
            self._save()  # A folder that cannot be written is found before any work is done.

    def __iter__(self) -> Iterator[str]:
        """Run the rounds that are left, giving each one's status once it is safely stored."""
        while self.done < self.rounds:
            status = self._trainer.run_round(self.done)
            self.done += 1
            self._save()
            yield status
        save_arrays(self.out, self._trainer.weights())
        self.checkpoint.unlink()

    def _save(self) -> None:
        run = {"run.command": np.array(self._command), "run.done": np.array(self.done)}
        save_arrays(self.checkpoint, self._trainer.state() | run)

    def _resume(self) -> None:
        saved, path = load_arrays(self.checkpoint), excerpt(self.checkpoint, 200)
        command, done = saved.pop("run.command", None), saved.pop("run.done", np.array(-1))
        if command is not None and str(command) != self._command:
            raise InputError(say("train.other-run", path=path, command=excerpt(str(command), 200)))
        if _layout(saved) != _layout(self._trainer.state()) or done.tolist() not in range(self.rounds + 1):
            raise InputError(say("train.damaged", path=path))
        restore(self._trainer, saved)
        self.done = int(done)


def _layout(arrays: Arrays) -> dict[str, object]:
    return {name: (array.shape, array.dtype) for name, array in arrays.items()}
