"""What the judge is told of brains that can be eaten within a turn."""

import numpy as np
import pytest

from deadhand.bots.lawn.evaluation import threats as th
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import state_of
from deadhand.games.lawn.positions import position

RIVALS_HAND = "A1 A2 A3 A5 A6 A7 P6"


def told(lanes, hand, eaten):
    """For seat 0 and then seat 1: the threats of each lane, and those of the whole."""
    state = state_of(position(lanes, [hand, RIVALS_HAND], eaten=eaten, options={"specials": False}).view(0))
    plan = np.array([eaten.get(lane + 1, at.SEATS) for lane in range(at.LANES)])
    rows, whole = np.zeros((at.LANES, th.LANE_THREATS), np.float32), np.zeros(th.THREATS, np.float32)
    likely = int(state[at.UNSEEN] & ~state[at.TROOPS_HELD])
    th.describe_threats(state, plan, likely, np.zeros(at.TROOP_COUNT, np.float32), rows, 0, whole)
    return zip(np.split(rows, 2, axis=1), np.split(whole, 2), strict=True)


@pytest.mark.parametrize(("lanes", "hand", "proved"), [({}, "G8 Y1", False), ({7: "G8 |"}, "Y1", True)])
def test_a_card_played_elsewhere_may_open_the_rivals_winning_proof(lanes, hand, proved):
    _, (rows, whole) = told({3: "G9 G10 | B5 B6 B7"} | lanes, hand, {1: 1, 2: 1})
    assert (rows[2, th._PROVED], whole[th._WON] > 0) == (proved, proved)


@pytest.mark.parametrize(("hand", "chance"), [("G10 Y1", 1), ("G7 Y1", 1), ("G1 Y1", 2 / 55)])
def test_the_mover_finishes_a_lane_with_a_card_in_hand_or_the_next_one_drawn(hand, chance):
    (rows, whole), _ = told({3: "G8 G9 | B1"}, hand, {1: 0, 2: 0})
    assert rows[:, th._FINISHED] == pytest.approx(chance * (np.arange(at.LANES) == 2))
    assert rows[:, th._WINS].tolist() == (np.arange(at.LANES) == 2).tolist()
    assert whole[th._WINS_NEXT] == pytest.approx(3 * chance)


@pytest.mark.parametrize(("hand", "chance"), [("Y1 Y2", 1 - (48 / 55) ** 2), ("G7 Y2", 7 / 55), ("G7 G10", 0)])
def test_the_rival_may_hold_only_the_cards_that_the_mover_does_not(hand, chance):
    _, (rows, whole) = told({3: "B1 | G8 G9"}, hand, {})
    assert (rows[2, th._FINISHED], whole[th._EATS_NEXT]) == pytest.approx((chance, chance), abs=1e-4)
    assert whole[th._WINS_NEXT] == 0


def test_a_side_that_could_still_be_beaten_is_not_finished():
    (rows, _), _ = told({3: "G2 G3 | B9"}, "G4 Y1", {})
    assert not rows[:, th._FINISHED].any()


def test_a_troop_finishes_a_lane_if_it_is_also_the_one_that_the_rival_needs():
    (rows, _), _ = told({3: "Y10 B10 | G8 G9", 7: "G7 |"}, "G10 Y1", {})
    assert rows[2, th._FINISHED] == 1
