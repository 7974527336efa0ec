"""The PettingZoo environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from deadhand.bots.arrays import Array
from deadhand.rl.episodes import RENDER_MODES, Episodes
from deadhand.rl.rewards import rewards


class TableEnv(Episodes, AECEnv):  # type: ignore[misc]
    """Every seat is an agent. An illegal action raises `MoveError` and changes nothing."""

    def __init__(
        self, name: str, players: int, options: Mapping[str, Any] | None, render_mode: str | None, version: int
    ) -> None:
        super().__init__(name, players, options, render_mode, version)
        title = f"deadhand_{name}_v{self.encoding.version}"
        self.metadata = {"name": title, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.encoding.moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        high = np.tile(self.encoding.high, players)
        self.state_space = spaces.Box(np.zeros_like(high), high, dtype=high.dtype.type)
        self._rng = np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a new game. The game's options are those given at the start; `options` here are not used."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._deal(self._rng)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._skip_agent_selection = None
        self._follow_game()

    def observe(self, agent: str) -> dict[str, Array]:
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": self.encoding.observe(view), "action_mask": self.encoding.mask(view)}

    def state(self) -> Array:
        """For a centralised critic: each seat's observation in turn, from seat 0. So it shows every hand."""
        return np.concatenate([self.encoding.observe(self.game.view(seat)) for seat in range(self.game.players)])

    def step(self, action: int | None) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self.game.play(self.encoding.move(action))
        self._follow_game()
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        return self._render(self.game.to_act)

    def close(self) -> None:
        """There is nothing to release."""

    def _follow_game(self) -> None:
        game = self.game
        self.rewards = dict(zip(self.agents, rewards(game.winners, game.players), strict=True))
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.infos = {
            agent: {"score": score} if game.is_over else {}
            for agent, score in zip(self.agents, game.scores, strict=True)
        }
        self.agent_selection = self.agents[game.to_act or 0]
        if self.render_mode == "human":
            self.render()

    def _new_observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self.encoding.moves),), np.int8)
        return spaces.Dict({"observation": self._observation_box(), "action_mask": mask})
