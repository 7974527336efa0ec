"""Importing this registers `deadhand_lawn` and `deadhand_troublez` with OpenSpiel."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from deadhand.core.game import View
from deadhand.core.options import Options, read_option
from deadhand.games import GAMES, settle_options
from deadhand.rl.adapter import Adapter, has_adapter, needs_extra
from deadhand.rl.chance import Unfolding
from deadhand.rl.encoding import Encoding
from deadhand.rl.rewards import reward, rewards

with needs_extra("openspiel"):
    import pyspiel

__all__: list[str] = []

_NOT_OPTIONS = {"players": 2, "version": 1}


class _State(pyspiel.State):  # type: ignore[misc]
    """Chance actions number the game's cards; players' actions are those of `Encoding`."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.unfolding: Unfolding = game.adapter.unfolding(game.num_players(), game.options)

    def view(self, player: int) -> View:
        """The player's view, for a Deadhand bot."""
        return self.unfolding.view(player)

    def current_player(self) -> int:
        to_act = self.unfolding.state.to_act
        if to_act is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.unfolding.odds() else to_act

    def is_terminal(self) -> bool:
        return self.unfolding.state.to_act is None

    def returns(self) -> list[float]:
        return rewards(self.unfolding.state.winners, self.unfolding.players)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = self.unfolding.odds()
        total = sum(odds.values())
        return [(action, odds[card] / total) for action, card in enumerate(self.unfolding.cards) if card in odds]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        game = self.get_game()
        twin = _State(game)
        for what, _, chance, _ in self.unfolding.resampled(player, random.Random(sampler())):
            twin.apply_action(self.unfolding.cards.index(what) if chance else game.encoding.action(what))
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.get_game().encoding.action, self.unfolding.state.legal_moves()))

    def _apply_action(self, action: int) -> None:
        unfolding = self.unfolding
        odds = unfolding.odds()
        if odds and 0 <= action < len(unfolding.cards) and unfolding.cards[action] in odds:
            unfolding.reveal(unfolding.cards[action])
        elif not odds and not self.is_terminal() and self._move(action) in unfolding.state.legal_moves():
            unfolding.play(self._move(action))
        else:
            raise ValueError(f"action {action} is not legal here")

    def _action_to_string(self, player: int, action: int) -> str:
        return self.unfolding.cards[action] if player == pyspiel.PlayerId.CHANCE else self._move(action)

    def _move(self, action: int) -> str:
        encoding: Encoding = self.get_game().encoding
        return encoding.move(action)

    def __str__(self) -> str:
        return ", ".join(happening.as_seen_by(happening.seat) for happening in self.unfolding.happenings)


class _Recall:
    """An information state: all that a player has seen happen, in order. It has no tensor."""

    tensor = None
    dict: Mapping[str, Any] = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: _State, player: int) -> str:
        return f"p{player + 1}: " + ", ".join(happening.as_seen_by(player) for happening in state.unfolding.happenings)


class _Observer:
    """An observation: the player's view now."""

    def __init__(self, game: _Game) -> None:
        self._encoding, self._describe = game.encoding, game.adapter.describe
        self.tensor = np.zeros(len(game.encoding.high), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.view(player))

    def string_from(self, state: _State, player: int) -> str:
        return self._describe(state.view(player))


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = _parameters(self.name) | dict(params or {})
        players = given["players"]
        self.options = settle_options(self.name, players, _options(self.name, given))
        self.adapter, self.encoding = Adapter(self.name), Encoding(self.name, players, version=given["version"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.moves),
            max_chance_outcomes=len(self.adapter.unfolding.cards),
            num_players=players,
            min_utility=reward(0.0, players),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.adapter.unfolding(players, self.options).longest(),
        )
        super().__init__(_game_type(self.name), info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickling restores the C++ half alone."""
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, kind: Any = None, params: Mapping[str, Any] | None = None) -> _Recall | _Observer:
        if isinstance(kind, Mapping):  # OpenSpiel passes the parameters alone when it wants the default.
            kind, params = None, kind
        if params or (kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)):
            raise ValueError("an observer shows what one player sees, and takes no parameters")
        return _Recall() if kind and kind.perfect_recall else _Observer(self)


def _parameters(name: str) -> dict[str, Any]:
    """The defaults. OpenSpiel has no maps, so an option that is one is text such as `R1:4;AXE:2`, empty by default."""
    defaults = settle_options(name, 2, None)
    return _NOT_OPTIONS | {option: "" if isinstance(value, Mapping) else value for option, value in defaults.items()}


def _options(name: str, given: Mapping[str, Any]) -> Options:
    """The options among the parameters. One that is at its default is left out, as the default may follow `players`."""
    defaults = _parameters(name)
    options = {key: value for key, value in given.items() if key not in _NOT_OPTIONS and value != defaults.get(key)}
    for option, value in options.items():
        if defaults.get(option) == "":
            options[option] = dict(read_option(pair.replace(":", "=")) for pair in str(value).split(";"))
    return options


def _game_type(name: str) -> Any:
    kinds, counts = pyspiel.GameType, GAMES[name].player_counts
    return pyspiel.GameType(
        short_name=f"deadhand_{name}",
        long_name=f"Deadhand {name.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=counts[0],
        max_num_players=counts[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(name),
    )


def _register(name: str) -> None:
    kind = type(f"_{name.title()}Game", (_Game,), {"name": name, "__module__": __name__})
    globals()[kind.__name__] = kind  # So that pickle can find it.
    pyspiel.register_game(_game_type(name), kind)


for _name in filter(has_adapter, GAMES):
    _register(_name)
