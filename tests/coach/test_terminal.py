import json
from datetime import date

import pytest

from deadhand.coach.puzzles.attempt import Attempt
from deadhand.coach.puzzles.collection import daily, retired, shipped
from deadhand.core.game import typed_move
from deadhand.table.table import Seat, Table
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from harness.bot_games import bot_game
from tests.cli.running import run

every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(autouse=True)
def progress(tmp_path, monkeypatch):
    monkeypatch.setattr("deadhand.cli.terminal.saves.folder", lambda: tmp_path)
    monkeypatch.setattr("deadhand.cli.coaching.solving.progress_file", lambda: tmp_path / "puzzles.json")
    return tmp_path / "puzzles.json"


@pytest.fixture(params=["lawn", "troublez"])
def reviewed(request, tmp_path):
    game, _ = bot_game(request.param, ("random", "medium"), 1)
    (path := tmp_path / "game.txt").write_text(Table(game, [Seat("[red]Ann"), Seat(bot="medium")]).record())
    return game, path


def numbered(kind):
    game = next(puzzle.game for puzzle in shipped() if puzzle.kind == kind)
    puzzles = [puzzle for puzzle in shipped() if puzzle.game == game]
    return next((puzzle, number) for number, puzzle in enumerate(puzzles, 1) if puzzle.kind == kind)


def test_the_judge_asks_only_about_the_card_that_matters():
    result = run("judge", "B5 B6 B7", "G9", stdin="y\n")
    assert result.out.count("face up anywhere?") == 1
    assert "Is green 8 face up anywhere?" in result.prose
    assert "Yes: the brain is yours." in result.prose


def test_the_judge_gives_a_witness_from_the_answers():
    assert "Could add [G7] [G8]" in run("judge", "B5 B6 B7", "G9", stdin="нет\nG10\nNO.\n").prose


def test_the_judge_repeats_a_question_that_was_not_answered():
    result = run("judge", "B5 B6 B7", "G9", stdin="perhaps\n是\n")
    assert result.out.count("Is green 8") == 2
    assert "Please answer yes or no" in result.prose


def test_the_judge_asks_who_was_first_in_a_tie():
    verdicts = [run("judge", "G1 Y2 O3", "B1 A2 P3", stdin=first) for first in ("1\n", "3\ntheirs\n", "")]
    assert "Yes:" in verdicts[0].out
    assert "No:" in verdicts[1].out
    assert (verdicts[2].status, "--completed-first" in verdicts[2].err) == (1, True)


def test_the_judge_takes_three_sides():
    assert "Side 3: With grey 8" in run("judge", "G1 G2 G3", "Y1 O5", "A9 A10", stdin="n\n").prose


@pytest.mark.parametrize(("sides", "named"), [(("B2 B3 B4", "B2"), "B2"), (("B2", "G1 G2 G3 G4 G5"), "Side 2")])
def test_the_judge_names_what_is_impossible(sides, named):
    result = run("judge", *sides)
    assert (result.status, named in result.err) == (1, True)


def test_the_referee_fits_and_scores():
    assert "fits in row 2. ✗ The colour must differ" in run("referee", "fit", "G4", "R1 G3", "B5 barricade", "R4").prose
    scores = run("referee", "scores", "HH1135", "H 2 2 2 2 2 2 2 2", "--final-hordes").prose
    assert "Player 1 24 points" in scores
    assert "Player 2 30 points" in scores
    assert scores.endswith("Player 2 wins!")


def test_the_referee_names_the_end_and_takes_the_house_rule():
    fit = ("referee", "fit", "R1", "G3", "B4", "G5")
    assert run(*fit).prose.count("at the left end") == 3
    assert run(*fit, "--joins", "right-end").prose.startswith("Bust!")
    assert "either-end" in run(*fit, "--joins", "middle").err


@every_language
@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_each_paper_fits_one_page(game, language):
    for paper in ("aid", "sheet"):
        result = run("referee", paper, game, "--lang", language)
        assert (result.status, 20 < len(result.out.splitlines()) <= 60) == (0, True)


@pytest.mark.parametrize("kind", sorted({puzzle.kind for puzzle in shipped()}))
def test_a_puzzle_is_solved_and_remembered(kind, progress):
    puzzle, number = numbered(kind)
    result = run("puzzles", "solve", puzzle.game, number, stdin="\n".join(["nonsense", "show", *puzzle.answer]))
    assert "Solved!" in result.out
    assert json.loads(progress.read_text())["solved"] == {puzzle.id: 1}
    assert f"{number}✓" in run("puzzles").out


def test_the_board_of_a_claim_does_not_tick_its_answer():
    puzzles = [puzzle for puzzle in shipped() if puzzle.game == "lawn"]
    number = next(number for number, puzzle in enumerate(puzzles, 1) if puzzle.answer == ["yes"])
    assert "✓" not in run("puzzles", "solve", "lawn", number).out


def test_the_daily_puzzle_starts_a_streak():
    assert "1 day in a row" in run("puzzles", "daily", stdin="\n".join(daily(date.today()).answer)).out


def test_retired_puzzles_and_the_streak_stay_counted_and_tick_no_new_puzzle(progress):
    solved = {puzzle.id: 0 for puzzle in [each for each in retired() if each.game == "troublez"][:2]}
    progress.write_text(json.dumps({"version": 1, "solved": solved, "days": [date.today().isoformat()]}))
    out = run("puzzles").prose
    assert all(part in out for part in ("2 of 74 solved", "2 of them were in an earlier", "1 day in a row"))
    assert "✓" not in out


@every_language
@pytest.mark.parametrize("kind", ["special", "horde"])
def test_a_shown_answer_is_in_the_player_s_language_and_can_be_typed_back(kind, language):
    puzzle, number = numbered(kind)
    typed = [Speaker(language).word(typed_move(Attempt(puzzle).view, move)) for move in puzzle.answer]
    result = run("puzzles", "solve", puzzle.game, number, "--lang", language, stdin="\n".join(["?", *typed]))
    assert Speaker(language)("puzzle.revealed", answer=typed[0]) in result.prose
    assert Speaker(language)("puzzle.right") in result.out


def test_progress_from_a_newer_release_is_left_alone(progress):
    progress.write_text('{"version": 2}')
    assert "newer release" in run("puzzles", "daily", stdin="\n".join(daily(date.today()).answer)).err
    assert progress.read_text() == '{"version": 2}'


def test_found_puzzles_can_be_played_and_replace_no_file(tmp_path):
    find = ("puzzles", "find", "troublez", "--games", 2, "--out", path := tmp_path / "found.json")
    assert "Wrote 2 puzzles" in run(*find).out
    answer = json.loads(path.read_text())["puzzles"][0]["answer"]
    assert "Solved!" in run("puzzles", "solve", "troublez", "--file", path, stdin="\n".join(answer)).out
    assert run(*find).status == 1


def test_a_hint_gives_moves_with_chances_and_reasons():
    out = run("play", "lawn", "--seats", "human,easy", "--seed", 3, stdin="hint\nodds\n").prose
    assert out.count("% to win It aims at a") == 3
    assert "chance of winning each lane" in out


def test_between_people_hints_need_the_flag():
    play = ("play", "troublez", "--seats", "human,human")
    assert "% to win" not in (refused := run(*play, stdin="hint\n").prose)
    assert "--hints" in refused
    assert "% to win" in run(*play, "--hints", stdin="hint\n").prose


def test_the_json_review_has_every_move_and_is_the_same_every_time(reviewed):
    game, path = reviewed
    result = run("review", path, "--json")
    moves = json.loads(result.out)["moves"]
    assert [(move["seat"], move["move"]) for move in moves] == game.history
    assert all(0 <= move["loss"] <= 1 and isinstance(move["best"], str) for move in moves)
    assert run("review", "-", "--json", stdin=path.read_text()) == result


def test_a_review_shows_graph_luck_turning_points_and_better_moves(reviewed):
    out = run("review", reviewed[1]).out
    for part in ("[red]Ann: chance of winning", "█", "Luck", "Turning points", "Better: "):
        assert part in out


@pytest.mark.parametrize("language", ["zh", "ru"])
def test_a_review_speaks_other_languages(reviewed, language):
    result = run("review", reviewed[1], "--lang", language)
    assert (result.status, {"zh": "运气", "ru": "Удача"}[language] in result.out) == (0, True)


def test_one_move_can_be_shown_or_tried_again(reviewed):
    game, path = reviewed
    assert "Move 21" in run("review", path, "--move", 21).out
    again = run("review", path, "--retry", 21, "--against", "easy", stdin=game.history[20][1])
    assert (again.status, "✗" in again.out, "deadhand resume" in again.out) == (0, False, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--move", 0), "no move 0"),
        (("--game", 2), "no game 2"),
        (("--retry", 1, "--against", "os:system"), "os:system"),
    ],
)
def test_a_review_names_a_bad_flag(reviewed, flags, cause):
    result = run("review", reviewed[1], *flags)
    assert (result.status, cause in result.err) == (1, True)
