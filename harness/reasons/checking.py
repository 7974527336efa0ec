"""Positions from play under all options, and the reasons in them that are false."""

import random
from itertools import count, islice, product

from deadhand import new_game
from deadhand.bots.registry import bot_for
from deadhand.coach.interface import coach_of
from deadhand.games.lawn.options import choices as lawn_choices
from deadhand.games.troublez.options import choices as troublez_choices
from harness.reasons import lawn, troublez

CHECKERS = {"lawn": lawn.Truth, "troublez": troublez.Truth}
_SMALL_DECK = {"R1": 4, "G1": 3, "G2": 4, "B3": 3, "R4": 2, "B5": 2, "BARRICADE": 2, "AXE": 3, "NET": 3, "SHOTGUN": 2}


def setups(name):
    """Every mix of players and options, shuffled. Who starts does not matter; Troublez has a small deck too."""
    counts, choices = ((2, 3), lawn_choices) if name == "lawn" else (range(2, 7), troublez_choices)
    found = []
    for players in counts:
        offered = {option: values for option, values in choices(players).items() if option != "first"}
        found += [(players, dict(zip(offered, values, strict=True))) for values in product(*offered.values())]
    random.Random(0).shuffle(found)
    small = name == "troublez"
    return [
        (n, options | {"deck": _SMALL_DECK} if small and at % 4 == 3 else options)
        for at, (n, options) in enumerate(found)
    ]


def positions(name, total, each_game=60):
    """The mover's views in games of `easy`, with one move in four at random so that every sort of card is played."""

    def of_game(seed, players, options):
        game, bot, rng, views = (
            new_game(name, players, seed, options),
            bot_for(name, "easy", seed),
            random.Random(seed),
            [],
        )
        while not game.is_over:
            views.append(view := game.view(game.to_act))
            game.play(rng.choice(view.legal_moves) if rng.random() < 0.25 else bot.choose(view))
        return rng.sample(views, min(each_game, len(views)))

    mixes = setups(name)
    return islice((view for seed in count() for view in of_game(seed, *mixes[seed % len(mixes)])), total)


def verdicts(view, move, other=None):
    """Each reason for a move, set against `other` if one is given, with whether it is true."""
    coach, truth = coach_of(view.game), CHECKERS[view.game](view, move, other)
    for reason in (*coach.reasons(view, move), *(coach.contrast(view, move, other) if other else ())):
        yield reason, holds(truth, reason)


def holds(truth, reason):
    """A kind of reason that has no check is an error."""
    kind = "proof" if reason.code.startswith("lawn.proof.") or reason.code == "game.sentences" else reason.code
    return bool(getattr(truth, "is_" + kind.split(".")[-1].replace("-", "_").lower())(**reason.args))


def sampled(view, number, most=2):
    """Some moves of a view, each with another to set it against."""
    rng = random.Random(number)
    moves = rng.sample(view.legal_moves, min(most, len(view.legal_moves)))
    return zip(moves, moves[1:] + moves[:1], strict=True)
