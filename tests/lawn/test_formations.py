import random
from itertools import pairwise

import pytest

from deadhand.games import insights
from deadhand.games.lawn.cards import TROOPS, WILDS, mask_of
from deadhand.games.lawn.formations import filling_for, fillings, prospects, value_of
from deadhand.games.lawn.positions import position


def worth(side, **scenes):
    value = value_of(side.split(), **scenes)
    return f"{value.formation.code} {value.total}"


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        ("P6 P4 P5", "straight-flush 15"),
        ("G2 A2 O2", "set 6"),
        ("B1 B4 B9", "flush 14"),
        ("Y3 G5 A4", "straight 12"),
        ("G7 Y7 G1", "scraps 15"),
        ("G4 Y4 O6", "scraps 14"),
    ],
)
def test_three_cards_make_their_formation_in_any_order(side, expected):
    assert worth(side) == expected


def test_a_stronger_formation_beats_any_sum():
    ladder = ["G1 G2 G3", "G1 Y1 O1", "G10 G9 G7", "G10 Y9 O8", "G10 Y10 O9"]
    assert all(value_of(high.split()) > value_of(low.split()) for high, low in pairwise(ladder))


def test_between_equal_formations_the_higher_sum_wins():
    assert value_of(["G2", "G5", "G8"]) > value_of(["Y1", "Y3", "Y10"])


def test_ten_and_one_are_not_consecutive():
    assert worth("G9 Y10 O1") == "scraps 20"
    assert worth("G10 G1 G2") == "flush 13"


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        ("DAVE G5 G6", "straight-flush 18"),
        ("ZOMBOSS G9 G10", "straight-flush 27"),
        ("DAVE G5 Y5", "set 15"),
        ("SUN G4 G5", "straight-flush 12"),
        ("SUN G5 G6", "flush 14"),
        ("SUN G2 Y2", "set 6"),
        ("TWIN G6 Y7", "straight 21"),
        ("TWIN G1 Y2", "scraps 11"),
        ("SUN TWIN DAVE", "flush 21"),
    ],
)
def test_a_wild_takes_the_value_that_is_best_for_its_side(side, expected):
    assert worth(side) == expected


def test_a_wild_may_copy_a_card_that_lies_beside_it():
    assert worth("G1 G10 DAVE") == "flush 21"


def test_under_fog_only_sums_count():
    assert worth("G1 G2 G3", fog=True) == "sum 6"
    assert worth("SUN DAVE G3", fog=True) == "sum 16"


def test_beside_the_pool_the_formation_is_made_of_all_four():
    assert worth("G1 G2 G3 G4", need=4) == "straight-flush 10"
    assert worth("G7 Y7 O7 G8", need=4) == "scraps 29"


def test_without_the_pool_the_best_three_of_four_count():
    assert worth("G7 Y7 O7 G8") == "set 21"
    assert worth("G7 Y7 O1 G8", fog=True) == "sum 22"


@pytest.mark.parametrize(
    ("side", "discards", "hopes"),
    [
        ("A8 A9", "A10", ["straight-flush 24", "flush 23", "straight 27"]),
        ("G5 DAVE", "", ["straight-flush 18", "set 15", "flush 25", "straight 18"]),
        ("G1 Y5", "", ["scraps 16"]),
    ],
)
def test_an_incomplete_side_names_all_that_it_can_still_become(side, discards, hopes):
    found = insights(position({1: f"{side} |"}, discards=discards).view(None))["lanes"][0][0]["can_become"]
    assert [worth(" ".join([side, *hope["cards"]])) for hope in found] == hopes
    assert [f"{hope['formation']} {hope['total']}" for hope in found] == hopes


def test_the_troops_that_a_formation_could_use_are_all_that_its_filling_depends_on():
    rng = random.Random(0)
    for _ in range(2_000):
        need, fog = rng.choice((3, 4)), rng.random() < 0.1
        cards = tuple(rng.sample([*TROOPS[:25], *WILDS], rng.randrange(need)))
        unseen = mask_of(rng.sample(TROOPS, rng.randrange(61))) & ~mask_of(cards)
        found = (filling_for(kind, cards, need, unseen & useful) for kind, useful in prospects(cards, need, fog))
        assert [*filter(None, found)] == [*fillings(cards, need, fog, unseen)]
