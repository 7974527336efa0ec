"""Thousands of games at once, on the compiled kernels."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from deadhand.bots.arrays import Array
from deadhand.bots.seating import read_entrant
from deadhand.core.options import whole_number
from deadhand.games import settle_options
from deadhand.rl.adapter import Adapter, Opponents
from deadhand.rl.encoding import Encoding
from deadhand.rl.rewards import reward

MAX_SIZE = 1 << 17
NEW_GAME = -1
"""In place of an action, this makes the kernel deal again."""
ANY_SEAT = -1


class Step(NamedTuple):
    """New arrays, with one row for each game. Where a game is `done`, all but `rewards` already show the next."""

    observations: Array
    """What the seat in `to_act` sees."""
    masks: NDArray[np.int8]
    to_act: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """One column for each seat."""
    done: NDArray[np.bool_]


class BatchEnv:
    """`size` games that each take one move a step, from whichever seat is to act. A finished game starts again.

    With `opponents="hard"`, that bot plays all seats but the agent's, which is `seat` or is drawn for each game.
    """

    def __init__(
        self,
        name: str,
        size: int,
        players: int = 2,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        *,
        version: int = 1,
        opponents: str | None = None,
        seat: int | None = None,
    ) -> None:
        if not 1 <= (whole_number(size) or 0) <= MAX_SIZE:
            raise ValueError(f"size is a whole number from 1 to {MAX_SIZE}, not {size!r}")
        settled = settle_options(name, players, options)
        self.size, self.players, self.encoding = size, players, Encoding(name, players, version=version)
        self._adapter, self._rows, self._rng = Adapter(name), np.arange(size), np.random.default_rng(seed)
        self._opening = self._adapter.opening_of(players, settled)
        self._states, self._generator = np.tile(self._opening, (size, 1)), np.zeros(1, np.int64)
        self._legal, self._counts = np.zeros((size, self._adapter.most_moves), np.int16), np.zeros(size, np.int64)
        self._moves = np.zeros(self._adapter.most_moves, self._opening.dtype)
        self.bounds = self.encoding.bounds(settled)
        if seat is not None and (opponents is None or whole_number(seat) not in range(players)):
            raise ValueError(f"seat needs opponents, and is None or from 0 to {players - 1}, not {seat!r}")
        self._seat = ANY_SEAT if seat is None else int(seat)
        self._opponents = None if opponents is None else Opponents(name, self._opening, _weights_of(opponents))

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game anew."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._generator[0] = self._rng.integers(2**63)
        return self._advance(np.full(self.size, NEW_GAME))

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in each game. If any is illegal, this raises a `ValueError` and changes no game."""
        from deadhand.rl.batch_arrays import first_illegal  # Importing `deadhand.rl` should not load Numba.

        chosen = np.asarray(actions)
        if chosen.shape != (self.size,) or chosen.dtype.kind not in "iu":
            raise ValueError(f"actions must be {self.size} whole numbers, not {chosen.dtype} of shape {chosen.shape}")
        self._require_games()
        chosen = np.ascontiguousarray(chosen, np.int64)
        if (row := first_illegal(self._legal, self._counts, chosen)) >= 0:
            raise ValueError(f"action {chosen[row]} is not legal in game {row}")
        return self._advance(chosen)

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        self._require_games()
        return self._legal[self._rows, (self._rng.random(self.size) * self._counts).astype(np.int64)].astype(np.int64)

    def _require_games(self) -> None:
        if not self._counts[0]:
            raise ValueError("no games have been dealt: call reset() first")

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        # The kernel clears each row as it gets to it, while the row is in the cache anyway.
        observations = np.empty((self.size, len(self.encoding.high)), self.encoding.high.dtype)
        masks = np.empty((self.size, len(self.encoding.moves)), np.int8)
        to_act, shares = np.zeros(self.size, np.int64), np.zeros((self.size, self.players), np.float32)
        kept = (self._opening, self._generator, self._moves, self._states, self._legal, self._counts)
        done = np.zeros(self.size, np.bool_)
        batch = (*kept, observations, masks, to_act, shares, done)  # As in `batch_arrays.Batch`.
        if self._opponents is None:
            self._adapter.advance(batch, actions)
        elif not self._opponents.advance(batch, actions, self._seat, self._opponents.mind):
            self._counts[:] = 0
            raise ValueError("under these options, games end before the agent's seat has a move")
        shares[done] = reward(shares[done], self.players)
        return Step(observations, masks, to_act, shares, done)


def _weights_of(opponents: str) -> Path | None:
    entrant = read_entrant(opponents) if isinstance(opponents, str) else None
    if entrant is None or entrant.bot != "hard":
        raise ValueError(f'opponents is None, "hard" or "hard@weights=FILE", not {opponents!r}')
    return Path(str(entrant.arguments["weights"])) if entrant.arguments else None
