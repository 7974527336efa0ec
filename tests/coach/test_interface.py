import json
import subprocess
import sys
from dataclasses import replace

import pytest

from deadhand.coach.interface import coach_of, coached_games
from deadhand.coach.lessons.answers import list_lessons
from deadhand.coach.referee import rules_aid, rulings
from deadhand.core.errors import InputError
from deadhand.games import GAMES

ASK_EVERYTHING = """
import json, sys
from deadhand.coach import referee
from deadhand.coach.lessons import answers as lessons
from deadhand.coach.puzzles import answers as puzzles

json.dumps([
    lessons.list_lessons(), lessons.lesson_script("lawn", "turn"), lessons.check_move("troublez", "flip", 0, "take 1"),
    puzzles.try_puzzle(puzzles.list_puzzles()["daily"], [], "nonsense", True), referee.rules_aid("lawn"),
    referee.rulings()["claim"](side=["G9", "B5 B6 B7"]), referee.rulings()["fit"](card="R1", row=["G3"]),
    referee.rulings()["scores"](stock=["H1", "22"]),
])
print(json.dumps([name.partition(".")[0] for name in sys.modules]))
"""


def test_the_answers_are_json_and_need_neither_a_web_stack_nor_numba():
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", ASK_EVERYTHING]))
    assert not {"fastapi", "starlette", "pydantic", "sqlalchemy", "uvicorn", "numba", "numpy"} & set(loaded)


def test_a_game_without_a_folder_has_no_coach(monkeypatch):
    monkeypatch.setitem(GAMES, "plain", replace(GAMES["lawn"], name="plain"))
    assert coached_games() == list(list_lessons()) == ["lawn", "troublez"]
    assert list(rulings()) == ["claim", "fit", "scores"]
    for ask in (coach_of, rules_aid):
        with pytest.raises(InputError) as refused:
            ask("plain")
        assert refused.value.reason.code == "coach.error.no-coach"
