"""One-page rules aids, to lie beside the real cards."""

from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.games import ruleset_of

# Each section's lines, with the cards that are drawn beside them. The keys name messages in catalogue/aid.toml.
_AIDS = {
    "lawn": {
        "aim": {"deal": "", "win": "", "three": ""},
        "turn": {"play": "", "claim": "", "draw": "", "pass": ""},
        "formations": {
            "straight-flush": "P5 P6 P7",
            "set": "Y4 O4 B4",
            "flush": "G2 G7 G9",
            "straight": "A3 G4 O5",
            "scraps": "B1 Y8 P10",
            "ties": "",
        },
        "proof": {"rule": "", "unseen": ""},
        "specials": {
            "limit": "",
            "characters": "DAVE ZOMBOSS",
            **{card: card for card in ("SUN", "TWIN", "FOG", "POOL", "PLANTERN", "SHOVEL", "GLOVE", "BARROW")},
        },
    },
    "troublez": {
        "turn": {"flip": "", "choose": "", "bust": "", "others": ""},
        "rows": {"zombies": "G1 R3 B4", "actions": "", "BARRICADE": "BARRICADE"},
        "taking": {"stock": "", "AXE": "AXE", "NET": "NET", "SHOTGUN": "SHOTGUN"},
        "hordes": {"four": "R2 G2 B2 G2", "run": "B1 R2 R3 G4 B5", "when": ""},
        "end": {"deck": "", "score": ""},
    },
}


class Line(NamedTuple):
    text: Message
    cards: list[str]


class Section(NamedTuple):
    title: Message
    lines: list[Line]


def rules_aid(game: str) -> list[Section]:
    """The rules under the standard options, in as few words as will do."""
    return [
        Section(
            say(f"aid.{game}.{section}"),
            [Line(say(f"aid.{game}.{section}.{line}"), cards.split()) for line, cards in lines.items()],
        )
        for section, lines in _AIDS[ruleset_of(game).name].items()
    ]
