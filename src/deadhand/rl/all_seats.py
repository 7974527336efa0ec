"""The PettingZoo environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from deadhand.bots.arrays import Array
from deadhand.games import new_game
from deadhand.rl import episodes
from deadhand.rl.encoding import Encoding
from deadhand.rl.rewards import rewards


class TableEnv(AECEnv):  # type: ignore[misc]
    """Every seat is an agent. An illegal action raises `MoveError` and changes nothing. `game` is the current game."""

    def __init__(self, name: str, players: int, options: Mapping[str, Any] | None, render_mode: str | None) -> None:
        super().__init__()
        self.game = new_game(name, players, options=options)
        self.encoding = Encoding(name, players)
        self.render_mode = episodes.checked_mode(render_mode)
        self.metadata = {
            "name": f"deadhand_{name}_v{Encoding.version}",
            "render_modes": episodes.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.encoding.moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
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
        self.game = episodes.next_game(self.game.name, self.game.players, self.game.options, self._rng)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._skip_agent_selection = None
        self._follow_game()

    def observe(self, agent: str) -> dict[str, Array]:
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": self.encoding.observe(view), "action_mask": self.encoding.mask(view)}

    def step(self, action: int | None) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self.game.play(self.encoding.move(action))
        self._follow_game()
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        return episodes.render(self.game.view(self.game.to_act), self.render_mode)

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
        return spaces.Dict({"observation": episodes.observation_box(self.encoding), "action_mask": mask})
