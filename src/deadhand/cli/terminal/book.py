"""The rule book in a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.cards import face, faces
from deadhand.cli.terminal.screen import CAUTION, FAINT, Screen
from deadhand.core.book import Section, Strip, Thing
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.usertext import excerpt, tidy
from deadhand.games.rulebook import book_of

_INDENT = "    "
_SHAPES = {"pile": "[▒▒]]", "hand": "[▒]", "brains": " ● ", "space": "[  ]"}


def show_book(screen: Screen, game: str, topic: str | None, players: int | None, options: Options) -> None:
    """The book of the game under these options. A `topic` is a part, or a section's id or title."""
    book = book_of(game, players, options)
    parts = {"intro": book.intro, "full": book.rules, "strategy": book.strategy}
    wanted = tidy(topic or "").lower()
    titles = {name: screen.speaker(f"rules.{name}").lower() for name in parts}
    wanted = next((name for name, title in titles.items() if wanted and title.startswith(wanted)), wanted)
    if wanted and wanted not in parts:
        _section(screen, game, _find(screen, book.rules, wanted, titles))
        return
    for name in [wanted] if wanted else parts:
        screen.heading(f"{screen.speaker(f'game.name.{game}')} · {screen.speaker(f'rules.{name}')}")
        for section in parts[name]:
            _section(screen, game, section)


def tell_house_rules(screen: Screen, view: View) -> None:
    if rules := book_of(view.game, view.players, view.options).house_rules:
        screen.note("house-rules", FAINT, rules=rules)


def explain_card(screen: Screen, view: View, card: str) -> None:
    """One sentence on what a special or action card does. Other cards need none."""
    for section in book_of(view.game, view.players, view.options).rules:
        if section.card == card:
            screen.tell(section.blocks[0].text, FAINT, face(screen, view.game, card) + " ")


def _find(screen: Screen, sections: Sequence[Section], wanted: str, parts: dict[str, str]) -> Section:
    """The section with this id, or else the one with the shortest title that holds these words."""
    titles = {section.id: screen.speaker.word(section.title).lower() for section in sections}
    found = [section for section in sections if section.id.lower() == wanted]
    found += sorted((each for each in sections if wanted in titles[each.id]), key=lambda each: len(titles[each.id]))
    if not found:
        topics = [key if screen.speaker.language == "en" else title for key, title in (parts | titles).items()]
        raise InputError(say("terminal.no-such-topic", topic=excerpt(wanted), known=topics))
    return found[0]


def _section(screen: Screen, game: str, section: Section) -> None:
    title = Text.assemble((screen.speaker.word(section.title), "bold underline"))
    screen.show([Text(), title + " " + face(screen, game, section.card) if section.card else title])
    for place, block in enumerate(section.blocks):
        if place or block.rows or block.lines:
            screen.blank()
        if block.rows or block.lines:
            _picture(screen, block.lines)
            _example(screen, game, block.rows)
            screen.tell(block.text, "italic", Text(_INDENT))
        else:
            lead = Text.assemble((screen.words("ruling"), CAUTION), " ") if block.kind == "ruling" else None
            screen.tell(block.text, lead=lead)


def _example(screen: Screen, game: str, rows: Sequence[Strip]) -> None:
    labels = [_INDENT + screen.speaker.word(row.label) for row in rows]
    column = max(map(cell_len, labels), default=0) + 2
    for title, row in zip(labels, rows, strict=True):
        screen.listing(title, faces(screen, game, row.cards, row.covered), column=column)


def _picture(screen: Screen, lines: Sequence[Sequence[Thing]]) -> None:
    """Things side by side, each over its label, in the middle of the screen. A line that is too wide is split."""
    for line in lines:
        pairs = [(_SHAPES[thing.shape] * thing.count, screen.speaker.word(thing.label)) for thing in line]
        fits = sum(max(map(cell_len, pair)) + 2 for pair in pairs) <= screen.width
        for group in [pairs] if fits else [[pair] for pair in pairs]:
            for level, style in enumerate(("", FAINT)):
                cells = (_centred(pair[level], max(map(cell_len, pair))) for pair in group)
                screen.show([Text(_centred("  ".join(cells), screen.width), style)])


def _centred(text: str, width: int) -> str:
    return text.center(width - cell_len(text) + len(text))
