"""What the PettingZoo and Gymnasium environments share: spaces, games in turn, and rendering."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from deadhand.core.game import Game
from deadhand.core.view import View
from deadhand.games import new_game
from deadhand.rl.adapter import adapter_of
from deadhand.rl.encoding import Encoding

RENDER_MODES = ["ansi", "human"]


def observation_box(encoding: Encoding) -> spaces.Box:
    return spaces.Box(np.zeros_like(encoding.high), encoding.high, dtype=encoding.high.dtype.type)


def next_game(name: str, players: int, options: Mapping[str, Any] | None, rng: np.random.Generator) -> Game:
    return new_game(name, players, int.from_bytes(rng.bytes(16)), options)


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode


def render(view: View, mode: str | None) -> str | None:
    """Return the view as text in the mode `ansi`; print it in the mode `human`."""
    text = adapter_of(view.game).describe(view)
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None
