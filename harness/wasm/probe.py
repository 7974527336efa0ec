"""The questions. This file runs on both sides, and takes and gives only JSON's types.

A *course* is a game's name, players, seed and options, its moves, and the numbers of the moves to stop before.
"""

from deadhand import new_game
from deadhand.bots.lawn.evaluation.heuristics import Planner
from deadhand.bots.lawn.evaluation.stakes import stakes
from deadhand.bots.registry import COMPILED, TABLE_THINK, bot_for
from deadhand.coach.hints import hints
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles.attempt import solution
from deadhand.coach.puzzles.collection import shipped
from deadhand.coach.review import review


def views(courses):
    for *setup, moves, stops in courses:
        game = new_game(*setup)
        for number, move in enumerate(moves):
            if number in stops:
                yield game.view(game.to_act)
            game.play(move)


def opinions(courses):
    """For each position and level: the chance of each move, that of each seat, and the move that is chosen."""

    def opinion(view, level):
        bot = bot_for(view.game, level, seed=1, budget=coach_of(view.game).budget)
        return {"moves": bot.weigh(view), "seats": bot.chances(view), "choice": bot.choose(view)}

    return [{level: opinion(view, level) for level in COMPILED} for view in views(courses)]


def plans(courses):
    """For each position of Lawn, what `medium` holds that each play gains."""

    def gains(view):
        plays = [move for move in view.legal_moves if move.startswith("play ") and move != "play PLANTERN"]
        return dict(zip(plays, map(Planner(view, view.seat, stakes).gain, plays), strict=True))

    return [gains(view) for view in views(courses)]


def reviewed(course):
    """The review of the whole game."""
    *setup, moves, _ = course
    game = new_game(*setup)
    for move in moves:
        game.play(move)
    return review(game)


def advice(courses):
    """The coach's hints and odds."""
    return [
        {"hints": [hint.to_dict() for hint in hints(view)], "odds": coach_of(view.game).odds(view).chances}
        for view in views(courses)
    ]


def solutions(step):
    """The solutions of every so many of the puzzles."""
    return [solution(puzzle) for puzzle in shipped()[::step]]


def search(courses, budget):
    """Let `master` weigh each position, and return how many positions it visited."""
    visited = 0
    for view in views(courses):
        bot = bot_for(view.game, "master", seed=1, budget=budget)
        if view.game == "troublez":
            visited += bot._search(view).size
        else:
            allowance = bot._allowance()
            bot._allowance = lambda kept=allowance: kept
            bot.weigh(view)
            visited += allowance._spent
    return visited


def think(courses):
    """Let `master` take the time that it has at a table."""
    return [bot_for(view.game, "master", seed=1, think=TABLE_THINK).weigh(view) for view in views(courses)]


def attempt(source):
    """The error that some Python raises."""
    try:
        exec(source, {})
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None
