"""Lawn for the environments. Internal."""

import numpy as np

from deadhand.bots.arrays import Array
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import MOVE_NAMES, blank_state, state_of
from deadhand.bots.lawn.kernel.moves import MOST_MOVES
from deadhand.core.options import Options
from deadhand.games.lawn.view import LawnView
from deadhand.rl.adapter import Adapter
from deadhand.rl.lawn.chance import LawnUnfolding
from deadhand.rl.lawn.encoding import advance, fields, observe

__all__: list[str] = []


def _opening(players: int, options: Options) -> Array:
    state = blank_state(players, options)
    state[at.TO_ACT] = options["first"]
    return state


def _describe(view: LawnView) -> str:
    lines = []
    for number, lane in enumerate(view.lanes, 1):
        sides = " | ".join(f"{' '.join(side.cards + side.scenes):14}" for side in lane.sides)
        lines.append(f"lane {number}: {sides}{'' if lane.owner is None else f' eaten by p{lane.owner + 1}'}".rstrip())
    lines.append(f"decks: {view.decks['troop']} troops, {view.decks['special']} specials")
    lines.append(f"discards: {' '.join(view.discards)}")
    if view.seat is not None:
        lines.append(f"hand of p{view.seat + 1}: {' '.join(view.hand)}")
    return "\n".join([*lines, str(view.prompt)])


ADAPTER = Adapter(
    moves=MOVE_NAMES,
    dtype=np.int8,
    fields=fields,
    state_of=state_of,
    observe=observe,
    opening=_opening,
    advance=advance,
    dice=np.int64,
    most_legal=MOST_MOVES,
    describe=_describe,
    unfolding=LawnUnfolding,
)
