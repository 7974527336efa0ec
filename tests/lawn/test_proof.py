import random

import pytest

from deadhand.games.lawn.cards import TROOPS, WILDS, mask_of
from deadhand.games.lawn.formations import value_of
from deadhand.games.lawn.positions import position
from deadhand.games.lawn.proof import prove
from tests.lawn import oracle
from tests.playing import play, refusal


def verdict(lanes, hands=("", ""), seat=0, **more):
    view = position(lanes, hands, **more).view(None)
    return view.lanes[0].verdict(seat, view.unseen)


def test_an_incomplete_side_has_no_claim():
    assert not verdict({1: "G10 G9 | Y1 O2 P4"}).claim


def test_a_complete_rival_is_compared_as_it_lies():
    assert verdict({1: "G1 G5 G7 | Y8 O9 P10"}).claim
    assert not verdict({1: "G1 G5 G7 | Y8 O9 P10"}, seat=1).claim


def test_a_tie_goes_to_the_side_that_was_complete_first():
    tie = {1: "G2 G3 G4 | O2 O3 O4"}
    assert [verdict(tie, seat=seat).claim for seat in (0, 1)] == [True, False]
    assert [verdict(tie, seat=seat, finished_first={1: 1}).claim for seat in (0, 1)] == [False, True]


def test_a_failed_claim_comes_with_the_cards_that_could_beat_it():
    found = verdict({1: "O4 O5 O6 | P9"})
    assert (found.claim, found.counter) == (False, ("P8", "P10"))
    assert "purple 8, purple 10" in str(found.reason)


def test_a_sound_claim_says_why_nothing_can_beat_it():
    found = verdict({1: "O4 O5 O6 | P9", 2: "| P8"})
    assert found.claim
    assert "set (sum 27)" in str(found.reason)


def test_a_troop_in_an_eaten_lane_or_among_the_discards_is_seen():
    assert verdict({1: "O4 O5 O6 | P9", 2: "P8 G1 G2 |"}, eaten={2: 0}).claim
    assert verdict({1: "O4 O5 O6 | P9"}, discards="P8").claim


def test_a_troop_in_your_own_hand_is_unseen():
    assert not verdict({1: "O4 O5 O6 | P9"}, ["P8", ""]).claim


def test_specials_not_yet_played_are_left_out():
    assert verdict({1: "O4 O5 O6 | P9 P10"}, ["", "DAVE TWIN"], discards="P8").claim


def test_a_filling_that_only_ties_loses():
    assert verdict({1: "G8 G9 G10 |"}).reason.code == "lawn.proof.only-tie"


def test_a_side_for_which_too_few_troops_remain_cannot_beat_you():
    assert prove(["G1", "Y2", "O4"], ["P10"], mask_of(["P9"]), mine_first=True).claim
    assert not prove(["G1", "Y2", "O4"], ["P10"], mask_of(["P9", "A1"]), mine_first=True).claim


def test_a_rivals_wild_may_stand_for_a_card_that_lies_elsewhere():
    assert verdict({1: "O4 O5 O6 | P10 DAVE"}, discards="P9").counter == ("P8",)


def test_with_three_players_a_claim_must_hold_against_each_rival():
    assert not verdict({1: "O4 O5 O6 | G1 Y3 | P9"}, ["", "", ""]).claim
    assert verdict({1: "O4 O5 O6 | G1 Y3 | P9 A9"}, ["", "", ""]).claim


def test_a_claim_opens_as_soon_as_its_witness_is_played():
    game = position({1: "O4 O5 O6 | P9"}, ["G1 P8", "Y1"], tops="A1 A2")
    assert refusal(play(game, "G1 2"), "claim 1") == "unproved"
    assert play(game, "draw troop, Y1 2, draw troop, P8 5").legal_moves() == ["claim 1", "done"]


def close_call(rng):
    """Two sides and a few unseen troops, from so few colours and numbers that strong formations are common."""
    low = rng.randint(1, 6)
    colours = rng.sample("GYOPBA", rng.choice([2, 3, 4, 6]))
    near = [f"{colour}{number}" for colour in colours for number in range(low, low + rng.choice([2, 5, 5]))]
    cards = list(dict.fromkeys([*rng.sample(near, len(near)), *rng.sample(TROOPS, 20)]))
    for wild in rng.sample(list(WILDS), rng.choice([0, 0, 1, 2, 3])):
        cards.insert(rng.randrange(7), wild)
    need = rng.choice([3, 3, 4])
    mine, size = rng.choice([need, need, 4]), rng.randint(0, 4)
    unseen = [card for card in cards[mine + size :] if card not in WILDS][: rng.randint(0, 8)]
    return cards[:mine], cards[mine : mine + size], unseen, need, rng.random() < 0.15


@pytest.mark.parametrize("seed", range(4))
def test_the_proof_agrees_with_trying_every_filling(seed):
    rng, claims, ties = random.Random(seed), 0, 0
    for _ in range(600):
        mine, theirs, unseen, need, fog = close_call(rng)
        first = rng.random() < 0.5
        ours, best = oracle.value(mine, need, fog), oracle.best_value(theirs, need, fog, unseen)
        expected = best is None or ours > best or (ours == best and (first or len(theirs) < need))
        found = prove(mine, theirs, mask_of(unseen), need=need, fog=fog, mine_first=first)
        assert value_of(mine, need, fog) == ours
        assert found.claim == expected, (mine, theirs, unseen, need, fog)
        if not expected and len(theirs) < need:
            assert set(found.counter) <= set(unseen)
            assert len(theirs) + len(found.counter) == need
            assert oracle.value([*theirs, *found.counter], need, fog) == best
        claims, ties = claims + expected, ties + (ours == best)
    assert 150 < claims < 450
    assert ties > 5
