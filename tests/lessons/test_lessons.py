"""The tutorials' scripts hold under the real rules, and say what is true."""

import pytest

from deadhand.coach.interface import coached_games
from deadhand.coach.lessons.answers import check_move, lessons_of
from deadhand.coach.lessons.lesson import LEARNER
from deadhand.core.message import Message
from deadhand.games.lawn.cards import SPECIALS
from deadhand.games.troublez.rows import placements
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker

LESSONS = {game: lessons_of(game) for game in coached_games()}
ALL = [pytest.param(lesson, id=f"{game}-{name}") for game in LESSONS for name, lesson in LESSONS[game].items()]


def played_out(game, name):
    lesson = LESSONS[game][name]
    return lesson.before(len(lesson.steps))


@pytest.mark.parametrize("lesson", ALL)
def test_the_learner_makes_every_step_and_the_rivals_every_reply(lesson):
    game = lesson.before(0)
    for step in lesson.steps:
        assert game.to_act == LEARNER
        if step.move:
            assert step.move in game.legal_moves()
            game.play(step.move)
        for reply in step.replies:
            assert game.to_act != LEARNER
            game.play(reply)


@pytest.mark.parametrize("lesson", ALL)
def test_every_step_has_pictures_and_words_in_each_language(lesson):
    script = lesson.script()
    assert all(step["shows"] for step in script["steps"])
    for message in [script["title"], script["ending"]["text"], *(step["text"] for step in script["steps"])]:
        assert len({Speaker(language).word(Message(**message)) for language in LANGUAGES}) == len(LANGUAGES)


def test_a_script_is_the_same_each_time_it_is_asked_for():
    lesson = LESSONS["lawn"]["plantern"]
    assert lesson.script() == lesson.script()


def test_the_lessons_of_lawn_play_each_special_or_hold_its_twin():
    words = {word for lesson in LESSONS["lawn"].values() for step in lesson.steps for word in step.move.split()}
    assert set(SPECIALS) - words == {"ZOMBOSS"}
    assert "ZOMBOSS" in played_out("lawn", "characters").view(LEARNER).hand


def test_the_grey_seven_is_all_that_stands_in_the_way_of_the_proof():
    proof = LESSONS["lawn"]["proof"].script()["start"]["insights"]["lanes"][3][LEARNER]["proof"]
    assert (proof["claim"], proof["counter"]) == (False, ["A7"])


def test_the_tie_is_won_by_finishing_first():
    assert played_out("lawn", "ties").events(LEARNER)[-1].args["why"].code == "lawn.proof.only-tie"


def test_the_lessons_that_promise_a_win_or_a_bust_end_so():
    assert played_out("lawn", "win").winners == [LEARNER]
    assert LESSONS["troublez"]["end"].start.scores == [22, 23]
    assert played_out("troublez", "end").scores == [25, 24]
    assert "troublez.bust" in [event.code for event in played_out("troublez", "bust").events(LEARNER)]


def test_a_row_is_taught_to_grow_at_both_ends_and_never_between():
    steps = LESSONS["troublez"]["ends"].script()["steps"]
    assert [steps[flip]["frames"][0]["insights"]["ends"][0] for flip in (0, 2)] == ["left", "right"]
    assert check_move("troublez", "rows", 1, "place 1")["refusal"]["args"]["why"]["code"] == "troublez.misfit.between"


def test_the_card_after_the_barricade_would_have_been_a_bust():
    view = LESSONS["troublez"]["barricade"].start.view(LEARNER)
    assert placements(view.rows, "G2", view.options) == []


def test_a_move_is_refused_by_the_rules_and_not_for_leaving_the_script():
    assert check_move("troublez", "rows", 3, "place 1")["refusal"]["args"]["why"]["code"] == "troublez.misfit.colour"
    assert check_move("troublez", "rows", 3, "place 3") == {"refusal": None}
