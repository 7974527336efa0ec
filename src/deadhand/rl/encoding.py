"""Views as arrays, and moves as numbers."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deadhand.bots.arrays import Array
from deadhand.core.game import View
from deadhand.core.options import whole_number
from deadhand.games import settle_options
from deadhand.rl.adapter import Adapter


class Encoding:
    """The encoding that all our environments share. It depends on the game, the players and its `version` alone.

    `moves[action]` spells an action. `fields` maps each part of an observation to its slice, and `high` gives the
    highest value of each entry under any options. Version 2 adds Troublez's option `joins` at the end of version 1.
    """

    version = 1

    def __init__(self, name: str, players: int = 2, *, version: int = 1) -> None:
        settle_options(name, players, None)
        if whole_number(version) not in (1, 2):
            raise ValueError(f"the encoding's version is 1 or 2, not {version!r}")
        self.version = int(version)
        self._adapter, self._made_for = Adapter(name), (name, players)
        self.moves = tuple(self._adapter.moves)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self.fields: dict[str, slice] = {}
        highs: list[int] = []
        for field, (shape, high) in self._adapter.fields(players, version).items():
            self.fields[field] = slice(len(highs), len(highs) + math.prod(shape))
            highs += [high] * math.prod(shape)
        self.high: Array = np.array(highs, self._adapter.dtype)

    def bounds(self, options: Mapping[str, Any] | None = None) -> Array:
        """Like `high`, but as tight as these options and their deck allow. No bound is 0, so one can divide by them."""
        name, players = self._made_for
        bounds = self.high.copy()
        for field, most in self._adapter.bounds(players, settle_options(name, players, options)).items():
            bounds[self.fields[field]] = np.maximum(most, 1)
        return bounds

    def observe(self, view: View) -> Array:
        """A flat array of small whole numbers, made from a seat's view alone."""
        if (view.game, view.players) != self._made_for or view.seat is None:
            raise ValueError("this encoding takes a seat's view of {} for {} players".format(*self._made_for))
        observation = np.empty_like(self.high)
        self._adapter.observe(self._adapter.state_of(view), view.seat, observation)
        return observation

    def mask(self, view: View) -> NDArray[np.int8]:
        """1 for each legal action."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in view.legal_moves]] = 1
        return mask

    def action(self, move: str) -> int:
        """The number of a move, spelled as in `legal_moves`."""
        if move not in self._actions:
            raise ValueError(f"{move!r} is not a move of {self._made_for[0]}")
        return self._actions[move]

    def move(self, action: object) -> str:
        """The move that an action stands for."""
        number = whole_number(action)
        if number is None or not 0 <= number < len(self.moves):
            raise ValueError(f"an action is a whole number from 0 to {len(self.moves) - 1}, not {action!r}")
        return self.moves[number]
