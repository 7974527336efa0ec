"""The rule book in a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.cards import face, faces
from deadhand.cli.terminal.screen import CAUTION, FAINT, Screen
from deadhand.core.book import Block, Section
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy
from deadhand.games.rulebook import book_of

_INDENT = "    "


def show_book(screen: Screen, game: str, topic: str | None = None) -> None:
    """The whole book, or one `topic`: `intro`, `full`, `strategy`, or a section's id or title."""
    book = book_of(game)
    parts = {"intro": book.intro, "full": book.rules, "strategy": book.strategy}
    wanted = tidy(topic or "").lower()
    titles = {name: screen.speaker(f"rules.{name}").lower() for name in parts}
    wanted = next((name for name, title in titles.items() if wanted and title.startswith(wanted)), wanted)
    if wanted and wanted not in parts:
        _section(screen, game, _find(screen, book.rules, wanted))
        return
    for name in [wanted] if wanted else parts:
        screen.heading(f"{screen.speaker(f'game.name.{game}')} · {screen.speaker(f'rules.{name}')}")
        for section in parts[name]:
            _section(screen, game, section)


def explain_card(screen: Screen, game: str, card: str) -> None:
    """One sentence on what a special or action card does. Other cards need none."""
    for section in book_of(game).rules:
        if section.card == card:
            screen.tell(section.blocks[0].text, FAINT, face(screen, game, card) + " ")


def _find(screen: Screen, sections: Sequence[Section], wanted: str) -> Section:
    """The section with this id, or else the one with the shortest title that holds these words."""
    titles = {section.id: screen.speaker.word(section.title).lower() for section in sections}
    found = [section for section in sections if section.id.lower() == wanted]
    found += sorted((each for each in sections if wanted in titles[each.id]), key=lambda each: len(titles[each.id]))
    if not found:
        topics = ["intro", "full", "strategy", *(section.id for section in sections)]
        raise InputError(say("terminal.no-such-topic", topic=excerpt(wanted), known=topics))
    return found[0]


def _section(screen: Screen, game: str, section: Section) -> None:
    title = Text.assemble((screen.speaker.word(section.title), "bold underline"))
    screen.show([Text(), title + " " + face(screen, game, section.card) if section.card else title])
    for place, block in enumerate(section.blocks):
        if place or block.kind == "example":
            screen.blank()
        if block.kind == "example":
            _example(screen, game, block)
        else:
            lead = Text.assemble((screen.words("ruling"), CAUTION), " ") if block.kind == "ruling" else None
            screen.tell(block.text, lead=lead)


def _example(screen: Screen, game: str, block: Block) -> None:
    labels = [_INDENT + screen.speaker.word(row.label) for row in block.rows]
    column = max(map(cell_len, labels)) + 2
    for title, row in zip(labels, block.rows, strict=True):
        screen.listing(title, faces(screen, game, row.cards, row.covered), column=column)
    screen.tell(block.text, "italic", Text(_INDENT))
