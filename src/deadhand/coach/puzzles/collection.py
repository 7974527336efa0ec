"""Files of puzzles, the shipped ones among them, and the puzzle of the day. docs/coach.md describes the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from datetime import date
from functools import cache
from pathlib import Path

from deadhand.coach.interface import coached_games
from deadhand.coach.puzzles.attempt import Attempt, kinds_of, solution
from deadhand.coach.puzzles.puzzle import ALL_LEVELS, Puzzle
from deadhand.coach.search import TooDeepError
from deadhand.core.dealer import derive_seed
from deadhand.core.errors import InputError
from deadhand.core.files import read_text
from deadhand.core.message import say
from deadhand.core.userjson import read_json
from deadhand.core.usertext import excerpt

FORMAT = "deadhand puzzles"
VERSION = 2
"""It added `chances`. A file with no judgement puzzle is still written as version 1."""
MAX_FILE = 2_000_000

_COACH = Path(__file__).parents[1]


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Each game's puzzles, from easy to hard, and then those of judgement."""
    return _files("puzzles.json") + _files("puzzles-judgement.json")


@cache
def retired() -> tuple[Puzzle, ...]:
    """The puzzles that earlier releases offered. Links to them still open, and whoever solved one keeps the credit."""
    return _files("puzzles-retired.json")


def _files(name: str) -> tuple[Puzzle, ...]:
    paths = (_COACH / game / name for game in coached_games())
    return tuple(puzzle for path in paths if path.exists() for puzzle in read_puzzles(path))


def daily(day: date) -> Puzzle:
    """The same for everyone. It goes through all that the rules settle, shuffled, before any comes again."""
    order = sorted(
        (puzzle for puzzle in shipped() if not puzzle.chances), key=lambda puzzle: derive_seed(puzzle.id, "daily")
    )
    return order[day.toordinal() % len(order)]


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    """The text of a file: one puzzle to a line, by level, with the kinds mixed."""
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.level, derive_seed(puzzle.id, "order")))
    fields = ({key: value for key, value in asdict(each).items() if value or key != "chances"} for each in ordered)
    lines, version = ",\n".join(map(json.dumps, fields)), VERSION if any(each.chances for each in ordered) else 1
    return f'{{"format": "{FORMAT}", "version": {version}, "puzzles": [\n{lines}\n]}}\n'


def read_puzzles(path: Path) -> list[Puzzle]:
    name, text = excerpt(path, 200), read_text(path, MAX_FILE)
    try:
        data = read_json(text)
    except InputError as error:
        raise InputError(
            say("game.sentences", parts=(say("puzzle.error.not-puzzles", path=name), error.reason))
        ) from None
    try:
        if data["format"] == FORMAT and data["version"] > VERSION:
            raise InputError(say("puzzle.error.newer", path=name))
        puzzles = [Puzzle(**fields) for fields in data["puzzles"]]
        kinds = {game: kinds_of(game) for game in coached_games()}
        if all(isinstance(p.id, str) and p.level in ALL_LEVELS and p.kind in kinds[p.game] for p in puzzles):
            return puzzles
    except (LookupError, TypeError):
        pass
    raise InputError(say("puzzle.error.not-puzzles", path=name))


def check_puzzle(puzzle: Puzzle) -> None:
    """Refuse a puzzle from someone's file that cannot be set up or solved."""
    try:
        if solution(puzzle) and (not puzzle.chances or {*puzzle.chances} == {*Attempt(puzzle).game.legal_moves()}):
            return
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError, TooDeepError):
        pass
    raise InputError(say("puzzle.error.damaged", id=excerpt(puzzle.id)))
