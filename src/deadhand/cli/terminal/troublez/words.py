"""What the terminal says of Troublez, and in which colours."""

from deadhand.cli.terminal.parts import Words
from deadhand.cli.terminal.screen import BAD, DARK_CARD, LIGHT_CARD
from deadhand.core.message import say
from deadhand.games.troublez.options import passes_for

WORDS = Words(
    aim=lambda view: say("terminal.troublez.aim", n=passes_for(view.players), **view.options),
    keys=say("terminal.help.troublez"),
    card_styles={"R": DARK_CARD.format(160), "G": LIGHT_CARD.format(77), "B": DARK_CARD.format(26)},
    event_styles={"troublez.bust": BAD} | {f"troublez.{name}": "bold" for name in ("horde", "horde-run", "last-card")},
)
