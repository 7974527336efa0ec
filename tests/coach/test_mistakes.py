"""A review's slips as puzzles. Nothing here depends on which move a network likes."""

import json

import pytest

from deadhand import load_record, new_game
from deadhand.coach.chances import Appraisal, appraise
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles import mistakes
from deadhand.coach.puzzles.attempt import Attempt
from deadhand.coach.puzzles.collection import shipped
from deadhand.coach.puzzles.mistakes import Mistake, game_keys, slip_of
from deadhand.coach.review import FAULTS, grade_move, review_steps
from deadhand.core.errors import InputError
from deadhand.core.message import Message
from deadhand.games.lawn.positions import position
from deadhand.rooms.room import Change, Header
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from deadhand.text.templates import template
from harness.bot_games import bot_game


def words(result, language="en"):
    text = json.dumps(result["feedback"]["comment"])
    return Speaker(language).word(json.loads(text, object_hook=lambda it: Message(**it) if "code" in it else it))


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("lawn", 2, {}), ("lawn", 3, {}), ("troublez", 2, {}), ("troublez", 3, {"joins": "right-end"})],
)
def test_each_slip_is_judged_as_the_review_judged_it(name, players, options):
    steps = list(review_steps(bot_game(name, ("random",) * players, 2, options)[0]))
    slips = [(step, slip) for step in steps if (slip := slip_of(step))]
    assert len(slips) == sum(step.graded.grade in FAULTS for step in steps) > 0
    assert all(template(f"mistakes.kind.{slip['kind']}", "en") for _, slip in slips)
    for step, slip in slips[:: len(slips) // 5 + 1]:
        mistake = Mistake(slip["position"], slip["played"])
        assert appraise(mistake.view) == appraise(step.view)
        wrong, right = mistake.attempt(step.graded.move), mistake.attempt(step.graded.best)
        assert (wrong["solved"], right["solved"]) == (False, True)
        assert mistake.attempt(reveal=True)["revealed"]["answer"] == step.graded.best
        assert right["view"] == step.view.to_dict()
        assert str(step.better.label) not in words(wrong)
        assert f"Your move in the game, “{step.played.label}”" in words(right)
        assert all(words(right, language) for language in LANGUAGES)


def weighing(monkeypatch, view, chances):
    every = dict(chances) | {move: 0.3 for move in view.legal_moves if move not in chances}
    monkeypatch.setattr(mistakes, "appraise", lambda _: Appraisal(every, frozenset()))


def test_a_move_that_is_as_good_or_the_same_in_effect_is_accepted(monkeypatch):
    view = new_game("lawn", seed=1).view(0)
    one, two, three, played = (f"play {card} 4" for card in view.hand[:4])
    weighing(monkeypatch, view, {one: 0.6, two: 0.575, three: 0.56})
    mistake, mirrored = Mistake(view.to_text(), played), one.removesuffix("4") + "6"
    verdicts = [mistake.attempt(move)["solved"] for move in (one, two, mirrored, three, played)]
    assert verdicts == [True, True, True, False, False]


def test_a_slip_that_the_coach_no_longer_faults_can_still_be_solved(monkeypatch):
    view = new_game("lawn", seed=1).view(0)
    weighing(monkeypatch, view, {view.legal_moves[0]: 0.6})
    assert "just as good" in words(Mistake(view.to_text(), view.legal_moves[0]).attempt(view.legal_moves[0]))


def test_where_a_win_was_passed_up_only_a_proved_win_will_do():
    view = Attempt(next(puzzle for puzzle in shipped() if puzzle.kind == "special")).view
    appraisal = appraise(view)
    played = next(move for move in appraisal.chances if move not in appraisal.sure)
    slip = slip_of(grade_move(view, played))
    mistake = Mistake(slip["position"], played)
    assert slip["kind"] == "win"
    assert "wins for certain" in words(mistake.attempt(played))
    assert all(mistake.attempt(move)["solved"] for move in appraisal.sure)


def test_a_slip_of_lawn_is_named_for_what_was_at_stake():
    lanes = {1: "G1 Y5 | B8 B9 B10", 2: "O4 |", 3: "P4 |"}
    view = position(lanes=lanes, hands=["O5 A2 SUN", "G9 G10"]).view(0)
    others = ["play A2 1", "play O5 3", "play O5 9", "play SUN 2"]
    kinds = [coach_of("lawn").decision(view, played, "play O5 2") for played in others]
    assert kinds == ["give-up", "side", "open", "special"]


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_a_game_has_one_key_in_the_whole_record_and_in_a_seats(name):
    game, other = (bot_game(name, ("random", "easy"), seed)[0] for seed in (1, 2))
    keys = game_keys(game)
    assert game_keys(load_record(game.record())) == keys
    assert game_keys(load_record(game.record(seat=1))) == [None if name == "lawn" else keys[0], keys[1]]
    assert len({*keys, *game_keys(other)}) == 4


def test_a_seats_record_gives_the_slips_of_the_whole_one():
    game = bot_game("lawn", ("easy", "random"), 1)[0]
    whole, own = (
        [slip for step in review_steps(each) if step.graded.seat in seats and (slip := slip_of(step))]
        for each, seats in ((game, [1]), (load_record(game.record(seat=1)), [0, 1]))
    )
    assert own == whole != []


@pytest.mark.parametrize(
    ("log", "others"),
    [
        ([("took-over", 1, 1, 3)], {1}),
        ([("lent", 0, 1, 1), ("lent", 1, 1, 5), ("returned", 0, 1, 4)], {2, 5}),
        ([("lent", 0, 0, 9), ("returned", 0, 1, 2)], {0}),
        ([("resign", 1, 1, 2), ("left", 1, 1, 4), ("lent", 0, 2, 0)], {3, 5}),
    ],
)
def test_a_room_knows_the_moves_that_others_made_in_a_persons_seat(log, others):
    room = Header(id="", code="", game="lawn", options={}, seats=(), log=tuple(Change(*each) for each in log))
    assert room.made_by_others(1, [0, 1, 0, 1, 0, 1]) == others


def test_what_is_no_slip_is_refused_and_an_illegal_answer_is_not_judged():
    game = new_game("lawn", seed=1)
    text, move = game.view(0).to_text(), game.legal_moves()[0]
    for bad in (("nonsense", move), (text, "flip"), (game.view(1).to_text(), move)):
        with pytest.raises(InputError):
            Mistake(*bad)
    result = Mistake(text, move).attempt("claim 1")
    assert result["refusal"]
    assert result["feedback"] is None
