"""What the PettingZoo and Gymnasium environments share: spaces, games in turn, and rendering."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from deadhand.games import new_game
from deadhand.rl.adapter import Adapter
from deadhand.rl.encoding import Encoding

RENDER_MODES = ["ansi", "human"]


class Episodes:
    """`game` is the current game. Each new one has the options of the first."""

    def __init__(
        self, name: str, players: int, options: Mapping[str, Any] | None, render_mode: str | None, version: int
    ) -> None:
        self.game, self.encoding = new_game(name, players, options=options), Encoding(name, players, version=version)
        self.bounds = self.encoding.bounds(options)
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {render_mode!r}")
        self.render_mode, self._describe = render_mode, Adapter(name).describe

    def _observation_box(self) -> spaces.Box:
        high = self.encoding.high
        return spaces.Box(np.zeros_like(high), high, dtype=high.dtype.type)

    def _deal(self, rng: np.random.Generator) -> None:
        self.game = new_game(self.game.name, self.game.players, int.from_bytes(rng.bytes(16)), self.game.options)

    def _render(self, seat: int | None) -> str | None:
        """Return a seat's view as text in the mode `ansi`; print it in the mode `human`."""
        text = self._describe(self.game.view(seat))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None
