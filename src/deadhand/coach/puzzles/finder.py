"""Finding puzzles in games that bots play against each other."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from deadhand.bots.registry import bot_for
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles.attempt import solution
from deadhand.coach.puzzles.puzzle import LEVELS, Kind, Puzzle
from deadhand.coach.search import TooDeepError
from deadhand.core.dealer import derive_seed
from deadhand.core.game import View
from deadhand.games import new_game

_PLAYERS = "medium"


def find_puzzles(game: str, each: int, seed: int, games: int) -> Iterator[Puzzle]:
    """Up to `each` puzzles of every kind and level, from at most `games` games and no more than one from any."""
    kinds = coach_of(game).puzzle_kinds
    found: Counter[tuple[str, int]] = Counter()
    answers: Counter[tuple[str, int, str]] = Counter()

    def is_wanted(puzzle: Puzzle) -> bool:
        """Guessing must not pay, so no answer takes more than half of a level."""
        slot = puzzle.kind, puzzle.level
        return found[slot] < each and 2 * answers[*slot, puzzle.answer[0]] < each

    for index in range(games):
        short = [kind for kind in kinds if any(found[kind.name, level] < each for level in LEVELS)]
        if not short:
            return
        views = _self_play(game, derive_seed(seed, f"puzzles/{index}"), index)
        candidates = (_puzzle_at(view, kind) for view in reversed(views) for kind in short)
        if puzzle := next((each_one for each_one in candidates if each_one and is_wanted(each_one)), None):
            found[puzzle.kind, puzzle.level] += 1
            answers[puzzle.kind, puzzle.level, puzzle.answer[0]] += 1
            yield puzzle


def _self_play(name: str, seed: int, number: int) -> list[View]:
    """What the player saw at each decision of one game."""
    game, bot, views = new_game(name, seed=seed), bot_for(name, _PLAYERS, seed), []
    while not game.is_over:
        views.append(view := game.view(game.to_act))
        game.play(coach_of(name).self_play(bot, view, number))
    return views


def _puzzle_at(view: View, kind: Kind[Any]) -> Puzzle | None:
    """The answer is proved on the drawing, which is all that a solver gets."""
    puzzle = kind.suggest(view)
    try:
        if puzzle is None or not (answer := solution(puzzle)):
            return None
        puzzle = replace(puzzle, answer=answer)
        level = kind.grade(puzzle)
    except TooDeepError:
        return None
    return replace(puzzle, level=level, id=id_of(puzzle)) if level else None


def id_of(puzzle: Puzzle) -> str:
    digest = hashlib.sha256(json.dumps([puzzle.position, puzzle.about], sort_keys=True).encode()).hexdigest()
    return f"{puzzle.kind}-{digest[:6]}"
