"""Troublez for the environments. Internal."""

import numpy as np

from deadhand.bots.troublez.kernel.convert import MOVE_NAMES, opening_of, state_of
from deadhand.bots.troublez.kernel.layout import MAX_LEGAL
from deadhand.games.troublez.view import TroublezView
from deadhand.rl.adapter import Adapter
from deadhand.rl.troublez.chance import TroublezUnfolding
from deadhand.rl.troublez.encoding import advance, fields, observe

__all__: list[str] = []


def _describe(view: TroublezView) -> str:
    lines = [
        f"row {number}: "
        + " ".join(f"[{card}]" if place == row.covered else card for place, card in enumerate(row.cards))
        for number, row in enumerate(view.rows, 1)
    ]
    for seat, stock in enumerate(view.stocks):
        zombies = "".join(pile_card[1] for pile in stock for pile_card in pile)
        lines.append(f"p{seat + 1}: score {view.scores[seat]}, hordes {view.hordes[seat]}, stock {zombies}")
    lines.append(f"deck: {sum(view.deck.values())} cards, passes left: {view.passes_left}")
    return "\n".join([*lines, str(view.prompt)])


ADAPTER = Adapter(
    moves=MOVE_NAMES,
    dtype=np.int16,
    fields=fields,
    state_of=state_of,
    observe=observe,
    opening=opening_of,
    advance=advance,
    dice=np.uint64,
    most_legal=MAX_LEGAL,
    describe=_describe,
    unfolding=TroublezUnfolding,
)
