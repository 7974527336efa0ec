"""The short form of `python -m benchmarks reasons`, the kinds of reason that were once false, and contrasts."""

from pathlib import Path

import pytest

import deadhand
from deadhand.coach.chances import appraise
from deadhand.coach.hints import explain, hints
from deadhand.core.message import say
from deadhand.games.lawn import positions as lawn
from deadhand.games.troublez import positions as troublez
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from deadhand.text.templates import entries
from harness.reasons.checking import CHECKERS, holds, positions, sampled, verdicts

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases" / "hints"
each_game = pytest.mark.parametrize("name", CHECKERS)


def kinds(view, move):
    """The kinds of reason given for a move, which must all be true."""
    found = list(verdicts(view, move))
    assert [str(reason) for reason, is_true in found if not is_true] == []
    return {reason.code.split(".")[-1] for reason, _ in found}


@each_game
def test_no_reason_in_play_is_false_and_each_has_words(name):
    for number, view in enumerate(positions(name, 80, each_game=16)):
        for move, other in sampled(view, number):
            for reason, is_true in verdicts(view, move, other):
                assert is_true, (number, move, str(reason))
                assert all(Speaker(language).word(reason) for language in LANGUAGES)


@each_game
def test_every_kind_of_reason_has_a_check(name):
    parts = {"wins", "ahead", "behind"}  # A win is proved by search, and the others are parts of a contrast.
    codes = {code.split(".", 2)[2] for code in entries("coach") if code.startswith(f"coach.{name}.")} - parts
    unchecked = [c for c in codes if "." not in c and not hasattr(CHECKERS[name], f"is_{c.replace('-', '_').lower()}")]
    assert unchecked == []


@pytest.mark.skipif(not CASES.is_dir(), reason="there is no ../shared/cases")
def test_every_reason_is_true_in_the_outside_cases():
    paths = sorted(CASES.glob("*.txt"))
    assert paths
    for path in paths:
        game = deadhand.load_record(path.read_text(encoding="utf-8"))
        for move in game.legal_moves():
            assert kinds(game.view(game.to_act), move), (path.name, move)


def test_a_troop_is_not_said_to_have_room_when_it_has_none():
    lanes = {n: f"G{n} Y{n} O{n + 1} |" for n in range(1, 10)}
    assert kinds(lawn.position(lanes, ["A1", "A2"], step="draw").view(0), "draw troop") == {"draw-no-room"}


@pytest.mark.parametrize(("played", "outlook"), [([0, 0], "you hold the rest"), ([1, 0], "2 troops complete it")])
def test_a_wild_in_the_hand_completes_an_aim_if_it_may_be_played(played, outlook):
    view = lawn.position({3: "G7 |"}, ["G8 DAVE", "A1"], specials_played=played).view(0)
    reason, is_true = next(verdicts(view, "play G8 3"))
    assert is_true
    assert f"straight flush: {outlook}" in str(reason)


def test_an_aim_that_is_beaten_already_is_told_as_a_lane_given_up():
    view = lawn.position({3: "G1 | B5 B6 B7"}, ["G4 G9", "A1"]).view(0)
    assert not {"aims", "aims-also"} & kinds(view, "play G4 3")
    view = lawn.position({3: "G1 | B5 Y5 O5"}, ["G2 G9", "A1"], empty=["troop"]).view(0)
    assert kinds(view, "play G2 3") == {"gives-up"}


def test_a_move_names_the_better_use_of_its_card():
    assert "other-use" in kinds(lawn.position({3: "G7 G8 |"}, ["G9", "A1"]).view(0), "play G9 5")


def test_an_axe_that_breaks_the_horde_is_owned_up_to_and_the_checker_refuses_the_horde():
    view = troublez.position(["R2 AXE"], ["G2 G2 B2", ""]).view(0)
    assert {"axe-breaks", "finishes"} & kinds(view, "take 1") == {"axe-breaks"}
    assert not holds(CHECKERS["troublez"](view, "take 1", None), say("coach.troublez.finishes"))


@pytest.mark.parametrize(
    ("rows", "more", "told"),
    [
        (["R2", "B5"], {}, {"denies"}),
        (["R2", "B2"], {}, {"leaves-horde"}),
        (["R2", "B5"], {"last": True, "passes_left": 0}, set()),
        (["R2", "B5"], {"last": True, "passes_left": 0, "options": {"final_hordes": True}}, {"denies"}),
    ],
)
def test_a_horde_is_denied_only_if_no_other_row_gives_it_and_there_is_time_to_form_it(rows, more, told):
    view = troublez.position(rows, ["", "G2 G2 B2"], **more).view(0)
    assert kinds(view, "take 1") & {"denies", "leaves-horde"} == told
    assert holds(CHECKERS["troublez"](view, "take 1", None), say("coach.troublez.denies", seat=1)) == ("denies" in told)


@pytest.mark.parametrize(
    ("row", "card", "told"), [("R2", "G4", set()), ("R2", "AXE", {"row-spoils"}), ("R1", "G2", {"row-finishes"})]
)
def test_a_placing_names_a_horde_only_if_it_makes_or_breaks_it(row, card, told):
    (game := troublez.position([row], ["", "G2 G2 B2"], deck=card)).play("flip")
    assert kinds(game.view(0), "place 1") & {"row-spoils", "row-finishes"} == told


def test_a_flip_and_a_draw_say_what_they_may_bring():
    assert "flip-grows" in kinds(troublez.position(["R1 G2"], ["", ""]).view(0), "flip")
    view = lawn.position({3: "G7 G8 | B1 Y5 O9"}, ["A1", "A2"], step="draw").view(0)
    assert kinds(view, "draw special") == {"draw-special", "draw-wild", "draw-shovel"}


def test_a_worse_move_is_set_against_the_best_in_the_lane_where_they_differ():
    view = lawn.position({3: "G7 G8 | Y8 O8"}, ["G9 A1 B3 P5 Y2 O4 A6", "A2 A3 A4 A5 B1 B2 B4"]).view(0)
    *_, contrast = explain(view, "play A1 3", appraise(view)).reasons
    assert contrast.args["other"] == hints(view)[0].label
    assert (contrast.args["points"][0].code, contrast.args["points"][0].args["lane"]) == ("coach.lawn.behind", 3)
