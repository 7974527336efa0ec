"""Cards and moves as the terminal shows them. Whatever is shown can be typed back."""

from collections.abc import Iterable

from rich.text import Text

from deadhand.cli.terminal.parts import words_of
from deadhand.cli.terminal.screen import LIGHT_CARD, Screen
from deadhand.games import ruleset_of

_NAMED_CARD = LIGHT_CARD.format(223)


def label(screen: Screen, game: str, card: str) -> str:
    """A card's code, or its name where that is what the players would type."""
    language = screen.speaker.language
    named = language == "zh" or (language == "ru" and not card[-1].isdigit())
    return screen.words(f"card.{game}", card=card) if named else card


def face(screen: Screen, game: str, card: str, *, covered: bool = False) -> Text:
    """A card on its colour, or in brackets without colour. A covered zombie stands in parentheses."""
    name = label(screen, game, card)
    if covered:
        return Text.assemble((f"({name})", "dim strike"))
    if not screen.has_colour:
        return Text(f"[{name}]")
    style = words_of(game).card_styles.get(card.rstrip("0123456789"), _NAMED_CARD)
    return Text.assemble((f" {name}" if card.endswith("10") else f" {name} ", style))


def faces(screen: Screen, game: str, cards: Iterable[str], covered: int | None = None) -> list[Text]:
    return [face(screen, game, card, covered=place == covered) for place, card in enumerate(cards)]


def spelled(screen: Screen, game: str, move: str) -> str:
    """A move in the reader's language."""
    return screen.speaker.word(ruleset_of(game).start.typed(move))
