"""Finding positions of self-play in which the best move leads by far, though no rule proves it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deadhand.bots.base import Weigher
from deadhand.bots.registry import bot_for
from deadhand.coach.chances import MOST_LIKELY, appraise
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles.finder import id_of
from deadhand.coach.puzzles.puzzle import JUDGEMENT, LEAD, Judgement, Puzzle, as_good
from deadhand.core.dealer import derive_seed
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.games import new_game

DEPTHS = (20, 40)
"""Of the two searches. Each has its own seed."""
_TRIAL, _TRIAL_LEAD = 2, 0.08
"""A shallow search comes first, and spares most positions the deep ones."""
_PLAYERS = "hard"


def find_judgements(game: str, names: Sequence[str], each: int, seed: int, games: int) -> Iterator[Puzzle]:
    """Up to `each` puzzles of each named kind, from at most `games` games and no more than one from any."""
    offered = {kind.name: kind for kind in coach_of(game).judgements}
    if not offered.keys() >= {*names}:
        raise InputError(say("puzzle.error.no-such-choice", choices=tuple(offered)))
    return _found(game, [kind for name, kind in offered.items() if name in names], each, seed, games)


def _found(game: str, kinds: Sequence[Judgement[Any]], each: int, seed: int, games: int) -> Iterator[Puzzle]:
    found: Counter[str] = Counter()
    answers: Counter[tuple[str, str]] = Counter()

    def candidates(own_seed: int) -> Iterator[Puzzle]:
        for view, best, lead in _choices(game, own_seed):
            for kind in kinds:
                puzzle = kind.suggest(view) if found[kind.name] < each and lead >= kind.promising else None
                # Guessing must not pay, so neither of two answers takes more than half.
                if puzzle and not (kind.either_or and 2 * answers[kind.name, best.rstrip(" 123")] >= each):
                    yield from _searched(puzzle, kind, best, own_seed)

    for index in range(games):
        if found.total() == each * len(kinds):
            return
        if puzzle := next(candidates(derive_seed(seed, f"judgement/{index}")), None):
            found[puzzle.kind] += 1
            answers[puzzle.kind, puzzle.answer[0].rstrip(" 123")] += 1
            yield puzzle


def _choices(name: str, seed: int) -> Iterator[tuple[View, str, float]]:
    """The decisions of one game, each with the move that looks best at a glance, and its lead."""
    game, bot = new_game(name, seed=seed), bot_for(name, _PLAYERS, seed)
    assert isinstance(bot, Weigher)
    while not game.is_over:
        view = game.view(game.to_act)
        if len(view.legal_moves) > 1 and "done" not in view.legal_moves:
            chances = bot.weigh(view)
            move = max(chances, key=chances.__getitem__)
            yield view, move, _lead(chances, as_good(chances))
        else:
            move = bot.choose(view)
        game.play(move)


def _searched(puzzle: Puzzle, kind: Judgement[Any], best: str, seed: int) -> Iterator[Puzzle]:
    """The puzzle with its chances, if both searches agree. They get the drawing, which is all that a solver gets."""
    view = kind.view(puzzle)
    if best not in view.legal_moves or not kind.is_about(view, best):
        return
    if (hint := appraise(view)).sure or best not in as_good(hint.chances):  # Late in a game, its search is exact.
        return
    trial = kind.search(view, seed, _TRIAL)
    if best not in as_good(trial) or _lead(trial, as_good(trial)) < _TRIAL_LEAD:
        return
    searches: list[Mapping[str, float]] = []
    for depth in DEPTHS:
        searches.append(kind.search(view, derive_seed(seed, str(depth)), depth))
        right = as_good(searches[0])
        if best not in right or as_good(searches[-1]) != right or _lead(searches[-1], right) < LEAD:
            return
    means = {move: sum(each[move] for each in searches) / len(searches) for move in view.legal_moves}
    chances = {move: round(min(means[move], MOST_LIKELY), 3) for move in sorted(means, key=lambda move: -means[move])}
    if as_good(chances) == right and _lead(chances, right) >= LEAD and all(kind.is_about(view, m) for m in right):
        yield replace(puzzle, id=id_of(puzzle), level=JUDGEMENT, answer=[next(iter(chances))], chances=chances)


def _lead(chances: Mapping[str, float], right: set[str]) -> float:
    """How far the best move is ahead of all that are not `right`. Nothing, if most moves are right."""
    wrong = [chance for move, chance in chances.items() if move not in right]
    return max(chances.values()) - max(wrong) if len(wrong) >= len(right) else 0.0
