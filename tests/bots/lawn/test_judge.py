"""The judge, and the sharing of a hand that it goes by."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import deadhand
from deadhand.bots.lawn.evaluation.allotment import allot
from deadhand.bots.lawn.evaluation.details import LANE_DETAILS
from deadhand.bots.lawn.evaluation.models import KINDS, WEIGHTS_FILE, model_of, shipped_models
from deadhand.bots.lawn.evaluation.workspace import BREADTH, new_workspace
from deadhand.bots.lawn.hard import Hard
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import MOVE_CODES, state_of
from deadhand.bots.lawn.kernel.rules import play
from deadhand.bots.lawn.search import position as searched
from deadhand.bots.lawn.search.position import Position
from deadhand.bots.weights import load_arrays
from deadhand.games.lawn.cards import CARDS
from deadhand.games.lawn.positions import position
from tests.bots.lawn.games import lively_play

RELEASED = Path(__file__).parents[2] / "samples" / "lawn-weights.v1.npz"


def allotted(lanes, hand, stakes):
    """The cards that each of the first lanes gets."""
    seen = Position(position(lanes, [hand, "A1 A2"]).view(0), 0)
    seen.scores()
    work = searched._scratch.work
    work.allotment.stakes[: len(stakes)] = stakes
    allot(seen.state, (1 << len(stakes)) - 1, work.pad.notes, work.memo, work.allotment)
    masks = work.allotment.cards[: len(stakes)].tolist()
    return [" ".join(card for bit, card in enumerate(CARDS[:64]) if mask >> bit & 1) for mask in masks]


def test_a_card_that_two_lanes_want_goes_to_the_one_that_matters_more():
    lanes = {1: "G8 G9 | P7 O7 B7", 2: "Y10 B10 | P6 O6 B6"}
    assert allotted(lanes, "G10 Y1", [2, 0.1]) == ["G10", ""]
    assert allotted(lanes, "G10 Y1", [0.1, 2]) == ["", "G10"]


def test_a_lane_that_has_another_card_gives_way_even_if_it_matters_more():
    assert allotted({1: "G8 G9 | P7 O7 B7", 2: "Y10 B10 | P6 O6 B6"}, "G10 G7", [2, 0.5]) == ["G7", "G10"]


def test_one_run_in_the_hand_fills_only_one_empty_lane():
    assert sorted(allotted({}, "G8 G9 G10", [1, 1, 1])) == ["", "", "G8 G9 G10"]


def test_the_judge_reorders_only_the_best_few_moves():
    game, changed = deadhand.new_game("lawn", seed=3), Counter()
    alone = model_of(
        {name: array for name, array in load_arrays(WEIGHTS_FILE).items() if ".judge." not in name}, "specials."
    )
    for _ in lively_play(game, 2):
        view = game.view(game.to_act)
        if view.step in ("play", "draw"):
            quick, judged = Position(view, 0, {KINDS["specials"]: alone}).scores(), Position(view, 0).scores()
            others = np.setdiff1d(np.argsort(quick), searched._scratch.work.listed)
            assert len(others) >= len(quick) - BREADTH
            assert (np.diff(judged[others[np.argsort(quick[others])]]) >= -1e-6).all()
            changed[view.step] += quick.argmax() != judged.argmax()
    assert changed["play"] > 3 and changed["draw"] > 0


@pytest.mark.parametrize(("players", "options"), [(2, {}), (2, {"specials": False}), (3, {})], ids=str)
def test_the_released_weights_which_have_no_judge_still_play(players, options):
    game, released, differed = deadhand.new_game("lawn", players, 3, options), Hard(1, weights=RELEASED), 0
    while not game.is_over:
        view = game.view(game.to_act)
        differed += released.choose(view) != Hard(1).choose(view)
        game.play(released.choose(view))
    assert differed > 3


def test_what_a_workspace_remembers_never_changes_an_answer(monkeypatch):
    game = deadhand.new_game("lawn", seed=5)
    views = [view for _ in lively_play(game, 5) if (view := game.view(game.to_act)).step == "play"]
    for view, scores in [(view, Position(view, 0).scores()) for view in views]:
        monkeypatch.setattr(searched._scratch, "work", new_workspace())
        assert Position(view, 0).scores().tolist() == scores.tolist()


def test_a_views_clock_runs_as_in_self_play():
    game, kernel = deadhand.new_game("lawn", seed=1), None
    for _ in range(6):
        view = game.view(game.to_act)
        state = state_of(view)
        assert kernel is None or (state[at.ARRIVED : at.DECK_SIZE] == kernel[at.ARRIVED : at.DECK_SIZE]).all()
        assert state[at.CLOCK] == (0 if kernel is None else kernel[at.CLOCK])
        play(kernel := state, MOVE_CODES[view.legal_moves[0]])
        game.play(view.legal_moves[0])


def test_a_troop_put_back_with_the_plantern_gets_no_hint_from_an_earlier_position():
    game = position({1: "G8 G9 | B1"}, ["G10 PLANTERN Y1", "A1 A2"], options={"draw_after_plantern": False})
    for move in ("play PLANTERN", *["draw troop"] * 3, "return Y1", "return G10", "play A1 5", "draw special"):
        game.play(move)
    scores = []
    for stale in (0, 3):
        searched._scratch.work.hints[:] = stale
        scores.append(Position(game.view(0), 0).scores().tolist())
    assert scores[0] == scores[1]


def test_the_workspace_has_room_for_all_that_the_judge_is_told():
    work, judge = new_workspace(), shipped_models()[KINDS["specials"]].judge
    assert work.details.shape[1] >= LANE_DETAILS
    assert work.rows.shape[2] >= len(judge.lane_first) and work.situations.shape[1] >= len(judge.situation)
