"""How the bot's chances become the coach's."""

import pytest

import deadhand
from deadhand.bots.registry import bot_for
from deadhand.coach.chances import appraise


@pytest.mark.parametrize(("name", "players", "power"), [("lawn", 2, 1.12), ("lawn", 3, 1), ("troublez", 2, 1)])
def test_only_lawn_for_two_has_its_odds_sharpened(name, players, power):
    game = deadhand.new_game(name, players, seed=4)
    while len(game.history) < 12 or len(game.legal_moves()) < 2:
        game.play(game.legal_moves()[0])
    view = game.view(game.to_act)
    weighed = bot_for(name, "master", seed=0, budget=500).weigh(view)
    odds = {move: (chance / (1 - chance)) ** power for move, chance in weighed.items()}
    assert appraise(view, 500).chances == pytest.approx({move: it / (1 + it) for move, it in odds.items()}, abs=1e-4)
