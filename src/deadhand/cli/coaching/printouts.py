"""A game's rules aid and score sheet, to print."""

from rich.text import Text

from deadhand.cli.terminal.cards import faces
from deadhand.cli.terminal.folding import fit
from deadhand.cli.terminal.screen import Screen
from deadhand.cli.terminal.setup import named_game
from deadhand.coach.interface import coach_of
from deadhand.core.message import say
from deadhand.games import settle_options

_SHEET_GAMES = 10
_FIRST_COLUMN = 8


def show_aid(name: str) -> None:
    screen, game = Screen(), named_game(name).name
    sections = coach_of(game).aid
    screen.tell(say("aid.title", game=game), "bold")
    for section, lines in sections.items():
        screen.heading(screen.speaker(f"aid.{game}.{section}"))
        for line, cards in lines.items():
            examples = faces(screen, game, [card for card in cards.split() if card[-1].isdigit()])
            screen.tell(say(f"aid.{game}.{section}.{line}"), lead=Text(" ").join([*examples, Text()]))


def show_sheet(name: str, players: int) -> None:
    screen, game = Screen(), named_game(name).name
    coach_of(game)
    settle_options(game, players, {})
    width = min((screen.width - _FIRST_COLUMN - 2) // players - 1, 20)
    rule = Text("+".join(["", "-" * _FIRST_COLUMN, *["-" * width] * players, ""]))
    screen.tell(say("referee.sheet.title", game=game), "bold")
    screen.tell(say(f"referee.sheet.{game}"))
    titles = [screen.speaker("referee.sheet.game"), *range(1, _SHEET_GAMES + 1), screen.speaker("referee.sheet.total")]
    for title in titles:
        screen.show([rule, Text.assemble("|", fit(Text(f" {title}"), _FIRST_COLUMN), "|", f"{' ' * width}|" * players)])
    screen.show([rule])
