"""Whole games of `easy` and `medium`, which show any change in their play or in the rules.

Each paragraph of `playthroughs.txt` is the game, the seats and the options, and then the moves. The game's seed is 1,
and each bot's is its seat. The games of Lawn and those under `right-end` are as release 0.1.0 played them.
"""

from pathlib import Path

import pytest

import deadhand
from deadhand.bots.registry import bot_for
from deadhand.core.options import read_option

TEXT = Path(__file__).with_name("playthroughs.txt").read_text(encoding="utf-8")
PLAYTHROUGHS = dict(paragraph.split("\n", 1) for paragraph in TEXT.split("\n\n"))


@pytest.mark.parametrize("title", PLAYTHROUGHS)
def test_the_bots_play_the_committed_game(title):
    name, seats, *options = title.split()
    bots = [bot_for(name, level, seat) for seat, level in enumerate(seats.split(","))]
    game = deadhand.new_game(name, len(bots), 1, dict(map(read_option, options)))
    while not game.is_over:
        game.play(bots[game.to_act].choose(game.view(game.to_act)))
    assert [move for _, move in game.history] == [move.strip() for move in PLAYTHROUGHS[title].split(",")]
