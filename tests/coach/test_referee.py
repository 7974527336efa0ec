import statistics
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadhand.coach.lawn.dispute import read_dispute
from deadhand.coach.lawn.questions import CardQuestion, TieQuestion, cards_that_may_matter, front_runner, next_step
from deadhand.core.errors import InputError
from deadhand.games.lawn.cards import ALL_TROOPS, TROOPS, WILDS, mask_of
from deadhand.games.lawn.positions import position
from harness.bot_games import disputes, interview
from tests.lawn import oracle


@pytest.fixture(scope="module")
def interviews():
    return [(view, lane, seat, *interview(view, lane, seat)) for view, lane, seat in disputes(2_000, each_game=100)]


def test_on_real_play_the_dialogue_agrees_with_the_full_proof(interviews):
    verdicts = [(verdict.claim, lane.verdict(seat, view.unseen).claim) for view, lane, seat, verdict, _ in interviews]
    assert {told for told, _ in verdicts} == {True, False}
    assert all(told == proved for told, proved in verdicts)


def test_the_median_dialogue_has_at_most_three_questions(interviews):
    assert statistics.median(len(asked) for *_, asked in interviews) <= 3


def test_a_witness_uses_no_card_that_is_face_up(interviews):
    witnesses = [(view, verdict.counter) for view, _, _, verdict, _ in interviews if verdict.counter]
    assert len(witnesses) > 500
    assert not any(set(counter) & set(view.face_up) for view, counter in witnesses)


def test_every_question_about_a_card_could_decide_the_verdict(interviews):
    questions = [
        (lane, seat, dispute, question)
        for _, lane, seat, _, asked in interviews[:500]
        for dispute, question in asked
        if isinstance(question, CardQuestion)
    ]
    assert len(questions) > 1000
    for lane, seat, dispute, question in questions:
        unseen = mask_of(dispute.hidden | set(question.threat.added))
        won_ties = lane._replace(
            sides=tuple(side._replace(arrived=(at != seat,) * 4) for at, side in enumerate(lane.sides))
        )
        assert not won_ties.verdict(seat, unseen).claim
        assert won_ties.verdict(seat, unseen & ~mask_of([question.card])).claim
        assert question.card not in dispute.hidden | dispute.face_up


@given(st.permutations([*TROOPS, *WILDS]), st.integers(0, 4), st.integers(0, 60), st.sampled_from(["", "FOG", "POOL"]))
def test_the_dialogue_agrees_with_the_full_proof_on_any_lane(cards, rivals, shown, scene):
    need = 4 if scene == "POOL" else 3
    drawing = f"{' '.join(cards[:need])} {scene} | {' '.join(cards[4 : 4 + rivals])}"
    view = position({1: drawing}, discards=" ".join(cards[8 : 8 + shown])).view(0)
    assert interview(view, view.lanes[0], 0)[0].claim == view.lanes[0].verdict(0, view.unseen).claim


def test_the_card_that_every_threat_needs_is_asked_about_first():
    dispute = read_dispute(["B5 B6 B7", "G9"])
    question = next_step(dispute)
    assert str(question.message) == "Is green 8 face up anywhere?"
    assert next_step(question.answered(dispute, True)).claim


def test_nothing_is_asked_when_no_card_could_matter():
    assert next_step(read_dispute(["B2 B3 B4", "P9 Y9"])).claim
    assert not next_step(read_dispute(["B2 B3", "P9"])).claim
    assert not next_step(read_dispute(["B2 B3 B9", "P9 Y9 G9", "A1"])).claim


def test_who_finished_first_is_asked_only_in_a_tie():
    assert not isinstance(next_step(read_dispute(["G1 Y2 O3", "B2 A3 P4"])), TieQuestion)
    tie = read_dispute(["G1 Y2 O3", "B1 A2 P3"])
    assert next_step(tie).sides == (0, 1)
    assert [next_step(replace(tie, first=first)).claim for first in (0, 1)] == [True, False]


def test_a_tie_of_two_must_still_hold_against_the_third_side():
    dispute = read_dispute(["A9 A10", "G1 G2 G3", "Y1 Y2 Y3"], first=2)
    assert front_runner(dispute) == 2
    assert next_step(dispute, 2).card == "A8"


@pytest.mark.parametrize(("mine", "theirs"), [("G2 G5 G9", "P9"), ("G7 Y7 O7", "A8 SUN"), ("G4 Y5 O6", "B1 B3")])
def test_the_cards_that_may_matter_are_those_of_winning_fillings(mine, theirs):
    dispute = read_dispute([mine, theirs], face_up=["P8 Y9"])
    unseen = [card for card in TROOPS if mask_of([card]) & ALL_TROOPS & ~dispute.laid]

    def wins_with(card):
        best = oracle.best_value([*theirs.split(), card], 3, False, [other for other in unseen if other != card])
        return best > oracle.value(mine.split(), 3, False)

    assert cards_that_may_matter(dispute, 0) == list(filter(wins_with, unseen))


@pytest.mark.parametrize(
    ("sides", "more", "named"),
    [
        (["B2 B3 B4", "P9 B3"], {}, "B3"),
        (["B2 B3 B4", "P9"], {"face_up": ["p9"]}, "P9"),
        (["B2 B3 B4", ""], {"face_up": ["G1"], "hidden": ["G1"]}, "G1"),
        (["B2 B3 B4", "P1 P2 P3 P4 P5"], {"pool": True}, "Side 2 has 5 cards"),
        (["B1 B2 B3 B4", "", ""], {}, "Side 1 has 4 cards"),
        (["B2 SHOVEL", ""], {}, "SHOVEL"),
        (["B2 DAVE", "", ""], {}, "DAVE"),
        (["B2", "", ""], {"fog": True}, "FOG"),
        (["B2 G11", ""], {}, "G11"),
        (["B2"], {}, "two or three sides"),
    ],
)
def test_an_impossible_position_is_refused_by_card_or_side(sides, more, named):
    with pytest.raises(InputError, match=named):
        read_dispute(sides, **more)
