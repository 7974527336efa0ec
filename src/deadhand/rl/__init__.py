"""Environments for reinforcement learning. docs/research.md is the manual; only the names in `__all__` are public."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from deadhand.games import GAMES
from deadhand.rl.adapter import has_adapter, needs_extra
from deadhand.rl.batch import BatchEnv
from deadhand.rl.encoding import Encoding

if TYPE_CHECKING:
    from deadhand.bots.base import Bot
    from deadhand.rl.all_seats import TableEnv
    from deadhand.rl.one_seat import SeatEnv

__all__ = ["BatchEnv", "Encoding", "gymnasium_env", "pettingzoo_env"]


def pettingzoo_env(
    name: str,
    players: int = 2,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    version: int = 1,
) -> TableEnv:
    """A PettingZoo AEC environment, whose agents are `player_0`, `player_1` and so on."""
    with needs_extra("rl"):
        from deadhand.rl.all_seats import TableEnv
    return TableEnv(name, players, options, render_mode, version)


def gymnasium_env(
    name: str,
    opponents: str | Bot | Sequence[str | Bot] = "medium",
    options: Mapping[str, Any] | None = None,
    *,
    seat: int | None = None,
    render_mode: str | None = None,
    version: int = 1,
) -> SeatEnv:
    """A Gymnasium environment that plays one seat against bots. With no `seat`, each game draws one."""
    with needs_extra("rl"):
        from deadhand.rl.one_seat import SeatEnv
    seated = opponents if isinstance(opponents, Sequence) and not isinstance(opponents, str) else [opponents]
    return SeatEnv(name, seated, options, seat, render_mode, version)


def _register() -> None:
    """Give `gymnasium.make` and `make_vec` the ids `deadhand/Lawn-v1` and so on."""
    import gymnasium

    for name in filter(has_adapter, GAMES):
        gymnasium.register(f"deadhand/{name.title()}-v1", "deadhand.rl:gymnasium_env", kwargs={"name": name})


if find_spec("gymnasium"):
    _register()
