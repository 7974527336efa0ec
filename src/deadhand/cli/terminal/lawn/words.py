"""What the terminal says of Lawn, and in which colours."""

from deadhand.cli.terminal.parts import Words
from deadhand.cli.terminal.screen import DARK_CARD, LIGHT_CARD
from deadhand.core.message import say
from deadhand.games.lawn.victory import brains_to_win


def _kind_of_move(move: str) -> list[str]:
    """A move's verb, and its card if that is a special which is played."""
    verb, *rest = move.split()
    return [verb, rest[0]] if verb == "play" and rest[0].isalpha() else [verb]


WORDS = Words(
    aim=lambda view: say("terminal.lawn.aim", n=brains_to_win(view.players)),
    keys=say("terminal.help.lawn"),
    kind_of_move=_kind_of_move,
    card_styles={
        **{letter: LIGHT_CARD.format(colour) for letter, colour in {"G": 77, "Y": 226, "O": 208, "A": 250}.items()},
        **{letter: DARK_CARD.format(colour) for letter, colour in {"P": 92, "B": 94}.items()},
    },
    event_styles={"lawn.claimed": "bold", "lawn.settled": "bold"},
)
