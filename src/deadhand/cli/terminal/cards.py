"""Cards and moves as the terminal shows them. Whatever is shown can be typed back."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.screen import Screen

_LIGHT = "bold color(16) on color({})"
_DARK = "bold color(231) on color({})"
_SPECIAL = _LIGHT.format(223)
_STYLES = {
    "lawn": {
        "G": _LIGHT.format(77),
        "Y": _LIGHT.format(226),
        "O": _LIGHT.format(208),
        "P": _DARK.format(92),
        "B": _DARK.format(94),
        "A": _LIGHT.format(250),
    },
    "troublez": {"R": _DARK.format(160), "G": _LIGHT.format(77), "B": _DARK.format(26)},
}


def label(screen: Screen, game: str, card: str) -> str:
    """A card's code, or its name where that is what the players would type."""
    language = screen.speaker.language
    named = language == "zh" or (language == "ru" and not card[-1].isdigit())
    return screen.words(f"card.{game}", card=card) if named else card


def chip(screen: Screen, game: str, card: str, *, covered: bool = False) -> Text:
    """A card on its colour, or in brackets without colour. A covered zombie stands in parentheses."""
    name = label(screen, game, card)
    if covered:
        return Text.assemble((f"({name})", "dim strike"))
    if not screen.has_colour:
        return Text(f"[{name}]")
    style = _STYLES[game][card[0]] if card[-1].isdigit() else _SPECIAL
    return Text.assemble((f" {name}" if card.endswith("10") else f" {name} ", style))


def chips(screen: Screen, game: str, cards: Iterable[str], covered: int | None = None) -> list[Text]:
    return [chip(screen, game, card, covered=place == covered) for place, card in enumerate(cards)]


def empty_place(screen: Screen) -> Text:
    """The room for one of Lawn's troops."""
    return Text.assemble((" ·".ljust(cell_len(label(screen, "lawn", "G1")) + 2), "dim"))


def spelled(screen: Screen, game: str, move: str) -> str:
    """A move in the reader's language."""

    def translated(word: str) -> str:
        if word[0].isupper():
            return label(screen, game, word)
        return word if word[-1].isdigit() else screen.words(f"word.{game}.{word}")

    return " ".join(map(translated, move.split()))
