"""Games between bots, and what the coach's tests and benchmarks draw from them."""

import random
from itertools import count, islice

from deadhand import new_game
from deadhand.bots.registry import bot_for
from deadhand.coach.lawn.dispute import Dispute
from deadhand.coach.lawn.questions import CardQuestion, next_step
from deadhand.core.dealer import derive_seed
from deadhand.games.lawn.proof import Verdict


def bot_game(name, seats, seed, options=None):
    """A finished game between these bots, and the mover's view at each move. The seeds are the coach's own."""
    game, views = new_game(name, len(seats), derive_seed(seed, "coach's checks"), options), []
    bots = [bot_for(name, level, seed * 10 + seat) for seat, level in enumerate(seats)]
    while not game.is_over:
        views.append(game.view(game.to_act))
        game.play(bots[game.to_act].choose(views[-1]))
    return game, views


def disputes(total, each_game=20):
    """Lanes of real play, as (view, lane, seat): open, with the seat's side complete and some rival's not yet."""

    def of_game(seed):
        # `random` brings in the specials, and every fourth game has three players.
        seats = [("medium", "medium"), ("medium", "random"), ("easy", "medium"), ("easy",) * 3][seed % 4]
        found = [
            (view, lane, view.seat)
            for view in bot_game("lawn", seats, seed)[1]
            for lane in view.lanes
            if lane.owner is None and lane.is_complete(view.seat) and not all(map(lane.is_complete, range(len(seats))))
        ]
        return random.Random(seed).sample(found, min(each_game, len(found)))

    return list(islice((found for seed in count() for found in of_game(seed)), total))


def interview(view, lane, seat):
    """Answer the referee truthfully. Gives its verdict, and each question with the dispute that led to it."""
    dispute, asked = Dispute(tuple(side.cards for side in lane.sides), lane.fog, lane.need == 4), []
    while not isinstance(step := next_step(dispute, seat), Verdict):
        asked.append((dispute, step))
        if isinstance(step, CardQuestion):
            dispute = step.answered(dispute, step.card in view.face_up)
        else:
            dispute = Dispute(**vars(dispute) | {"first": min(step.sides, key=lane.completed_at)})
    return step, asked
