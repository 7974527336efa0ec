from collections import Counter
from dataclasses import replace

import pytest

from deadhand import new_game
from deadhand.coach.chances import percent
from deadhand.coach.interface import coach_of
from deadhand.games.lawn import positions as lawn
from deadhand.games.troublez import positions as troublez
from tests.playing import random_play


def odds(view):
    return coach_of(view.game).odds(view)


def counted(view):
    """The share of the next cards that can go to each row, or to none, found by flipping each one in a real game."""
    source, places = view.deck or view.discards, Counter()
    for card, copies in source.items():
        (game := replace(view, deck={card: 1}).deal(0)).play("flip")
        rows = {move.split()[1] for move in game.legal_moves()} if game.view(None).step == "place" else {"deck"}
        places.update(dict.fromkeys(rows, copies))
    return {place: count / sum(source.values()) for place, count in places.items()}


@pytest.mark.parametrize("joins", ["either-end", "right-end"])
@pytest.mark.parametrize(("players", "colours"), [(2, "once-per-row"), (4, "not-adjacent"), (6, "free")])
def test_the_odds_of_a_flip_are_those_of_counting(players, colours, joins):
    risky = 0
    games = (new_game("troublez", players, seed, {"colours": colours, "joins": joins}) for seed in (8, 9, 10))
    for game in (each for start in games for each in random_play(start, 8)):
        if "flip" in game.legal_moves():
            view = game.view(game.to_act)
            assert {place: chance for place, chance in odds(view).chances.items() if chance} == counted(view)
            risky += "deck" in counted(view)
    assert risky


def test_an_empty_deck_takes_its_odds_from_the_discards():
    game = troublez.position(["R5", "G5", "B5"], last=True, discards="R5 AXE AXE NET", passes_left=1)
    assert odds(game.view(0)).chances["deck"] == 0.25


@pytest.mark.parametrize(
    ("joins", "risks"), [("right-end", {"1": 0.75, "2": 0.25}), ("either-end", {"1": 0.0, "2": 0.0})]
)
def test_while_a_card_waits_each_row_shows_the_risk_that_it_would_leave(joins, risks):
    game = troublez.position(["R1", "G3", "B5"], deck="B4 G2 G2 R5 R1", last=True, options={"joins": joins})
    game.play("flip")
    assert odds(game.view(0)).chances == risks


def test_lane_odds_follow_the_cards_and_skip_eaten_lanes():
    lanes = {1: "G8 G9 G10 | A1 Y3", 2: "B1 P3 | O8 O9 O10", 3: "P8 P9 P10 |"}
    chances = odds(lawn.position(lanes, ["Y1 Y2 B5", "A2 A3 A4"], eaten={3: 0}).view(0)).chances
    assert list(chances) == ["1", "2", "4", "5", "6", "7", "8", "9"]
    assert chances["1"] > 0.75 > chances["5"] > 0.25 > chances["2"]


def test_only_a_certainty_is_shown_as_one():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
