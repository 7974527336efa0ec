"""The Gymnasium environment: one seat against bots."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from deadhand.bots.arrays import Array
from deadhand.bots.base import Bot
from deadhand.bots.seating import Entrant, read_entrant
from deadhand.rl.episodes import RENDER_MODES, Episodes
from deadhand.rl.reseeding import reseed
from deadhand.rl.rewards import rewards

FORFEIT = -1.0


class SeatEnv(Episodes, gymnasium.Env[Array, np.int64]):
    """An illegal action forfeits the game, since Gymnasium's own tools step without looking at a mask."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        opponents: Sequence[str | Bot],
        options: Mapping[str, Any] | None,
        seat: int | None,
        render_mode: str | None,
        version: int,
    ) -> None:
        super().__init__(name, len(opponents) + 1, options, render_mode, version)
        self.game.view(seat)  # Refuses a seat that does not exist.
        self.seat = seat or 0
        self.observation_space = self._observation_box()
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.moves))
        self._opponents = [read_entrant(each) if isinstance(each, str) else each for each in opponents]
        self._bots, self._draws_seat = [self._bot(opponent) for opponent in self._opponents], seat is None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._deal(self.np_random)
        if self._draws_seat:
            self.seat = int(self.np_random.integers(self.game.players))
        self._bots = [self._bot(opponent) for opponent in self._opponents]
        return self._await_turn()

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        move = self.encoding.move(action)
        legal = move in self.game.legal_moves()
        if legal:
            self.game.play(move)
        observation, info = self._await_turn()
        if not legal and not self.game.is_over:
            return observation, FORFEIT, True, False, info | {"illegal": move}
        return observation, rewards(self.game.winners, self.game.players)[self.seat], self.game.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib looks for."""
        return self.encoding.mask(self.game.view(self.seat)).astype(bool)

    def render(self) -> Any:
        return self._render(self.seat)

    def _bot(self, opponent: Entrant | Bot) -> Bot:
        seed = int(self.np_random.integers(2**63))
        if isinstance(opponent, Entrant):
            return opponent.make(self.game.name, seed)
        reseed(opponent, seed)
        return opponent

    def _await_turn(self) -> tuple[Array, dict[str, Any]]:
        """Let the opponents, who sit in order after the agent, move until it is the agent's turn."""
        game = self.game
        while game.to_act is not None and game.to_act != self.seat:
            game.play(self._bots[(game.to_act - self.seat - 1) % game.players].choose(game.view(game.to_act)))
        if self.render_mode == "human":
            self.render()
        view = game.view(self.seat)
        return self.encoding.observe(view), {"action_mask": self.encoding.mask(view), "seat": self.seat}
