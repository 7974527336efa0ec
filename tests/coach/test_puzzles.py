"""The shipped answers are proved again here, from the solver's view, by plainer means than the product's."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from deadhand.coach.interface import coach_of, coached_games
from deadhand.coach.puzzles.answers import list_puzzles, try_puzzle
from deadhand.coach.puzzles.attempt import Attempt, solution
from deadhand.coach.puzzles.collection import check_puzzle, daily, read_puzzles, retired, shipped, write_puzzles
from deadhand.coach.puzzles.finder import find_puzzles
from deadhand.coach.puzzles.judgement_finder import find_judgements
from deadhand.coach.puzzles.progress import Progress
from deadhand.core.errors import InputError
from deadhand.games import settle_options
from deadhand.games.lawn.cards import SPECIALS, TROOPS
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from tests.lawn import oracle


def each(kind):
    chosen = [puzzle for puzzle in shipped() + retired() if puzzle.kind == kind]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda puzzle: puzzle.id)


def dealt(puzzle):
    """The position with all that the solver cannot see dealt afresh."""
    return Attempt(puzzle).game.view(0).deal(99)


def after(game, *moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def flipping(game, card):
    """The game after a flip that turns up `card`."""
    view = game.view(0)
    games = (after(view.deal(seed), "flip") for seed in range(1000))
    return next(game for game in games if game.view(0).flipped == card)


def busts(game, card):
    return flipping(game, card).view(0).step != "place"


def accepted(puzzle):
    return {move for move in dealt(puzzle).legal_moves() if Attempt(puzzle).answer(move).right}


def test_there_are_enough_puzzles_of_every_kind_and_level():
    games = Counter(puzzle.game for puzzle in shipped())
    assert games["lawn"] >= 60
    assert games["troublez"] >= 30
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped())
    slots = {(puzzle.kind, puzzle.level) for puzzle in shipped()}
    coaches = [coach_of(game) for game in coached_games()]
    by_rule = {(kind.name, level) for coach in coaches for kind in coach.puzzle_kinds for level in (1, 2, 3)}
    assert slots == by_rule | {(kind.name, 4) for coach in coaches for kind in coach.judgements}
    assert sum(puzzle.level == 4 for puzzle in shipped()) >= 60


def test_a_judgement_accepts_the_moves_that_are_as_good_and_the_rest_are_ten_points_behind():
    for puzzle in (puzzle for puzzle in shipped() if puzzle.level == 4):
        check_puzzle(puzzle)
        behind = {move: max(puzzle.chances.values()) - chance for move, chance in puzzle.chances.items()}
        assert all(gap <= 0.03 or gap >= 0.10 for gap in behind.values())
        for move in list(behind)[:4]:
            assert Attempt(puzzle).answer(move).right == (behind[move] <= 0.03)
        assert "chances" not in json.dumps(try_puzzle(puzzle.id, [], None, False))


def test_every_kind_of_judgement_is_there_and_guessing_between_two_answers_does_not_pay():
    kinds = Counter(puzzle.kind for puzzle in shipped() if puzzle.level == 4)
    assert all(kinds[kind] >= 12 for kind in ("open", "draw", "give-up", "stop", "leave"))
    for kind, answer in (("draw", "draw special"), ("stop", "flip")):
        assert 2 * sum(puzzle.kind == kind and puzzle.answer == [answer] for puzzle in shipped()) == kinds[kind]


def test_what_the_finder_of_judgements_gives_is_confirmed_by_another_search_and_reads_back(tmp_path):
    found = next(find_judgements("troublez", ["stop", "leave", "build"], each=12, seed=1, games=60))
    (path := tmp_path / "found.json").write_text(write_puzzles([found]))
    check_puzzle(*read_puzzles(path))
    attempt = Attempt(found)
    chances = attempt.kind.search(attempt.view, 7, 20)
    assert attempt.answer(max(chances, key=chances.get)).right


def test_a_search_of_lawn_plays_its_own_deals_out():
    attempt = Attempt(next(puzzle for puzzle in shipped() if puzzle.kind == "draw"))
    one, again, other = (attempt.kind.search(attempt.view, seed, 3) for seed in (1, 1, 2))
    assert one == again
    assert one["draw special"] - one["draw troop"] != pytest.approx(other["draw special"] - other["draw troop"])


@each("claim")
def test_the_verdict_of_a_claim_is_that_of_trying_every_filling(puzzle):
    view = dealt(puzzle).view(0)
    lane = view.lanes[int(puzzle.about[0]) - 1]
    unseen = [card for card in TROOPS if card not in view.face_up]
    best = oracle.best_value(lane.sides[1].cards, lane.need, lane.fog, unseen)
    holds = best is None or best <= oracle.value(lane.sides[0].cards, lane.need, lane.fog)
    assert list(puzzle.answer) == ["yes" if holds else "no"]
    assert not Attempt(puzzle).answer("no" if holds else "yes").right


@each("proof")
def test_exactly_one_card_opens_a_proof(puzzle):
    game = dealt(puzzle)
    opening = {move for move in game.legal_moves() if after(game, move).view(0).step == "claim"}
    assert {move.split()[1] for move in opening} == {puzzle.answer[0].split()[1]}
    assert accepted(puzzle) == opening


@each("special")
def test_only_a_special_wins_in_this_turn(puzzle):
    def wins(move):
        game = after(dealt(puzzle), move)
        while game.to_act == 0:
            game.play(game.legal_moves()[0])  # Claims are listed before `done`.
        return game.winners == [0]

    winning = set(filter(wins, dealt(puzzle).legal_moves()))
    assert puzzle.answer[0] in winning
    assert all(move.split()[1] in SPECIALS for move in winning)
    assert accepted(puzzle) == winning


@each("bust")
def test_exactly_one_of_the_cards_busts(puzzle):
    assert [card for card in puzzle.about if busts(dealt(puzzle), card)] == list(puzzle.answer)


@each("safest")
def test_exactly_one_place_is_the_safest(puzzle):
    game = dealt(puzzle)
    deck = game.view(0).deck
    risks = {move: sum(deck[card] for card in deck if busts(after(game, move), card)) for move in game.legal_moves()}
    assert [move for move, risk in risks.items() if risk == min(risks.values())] == list(puzzle.answer)
    assert accepted(puzzle) == set(puzzle.answer)


@each("horde")
def test_exactly_one_row_leads_to_a_horde(puzzle):
    def leads_to_horde(game, move):
        game = after(game, move)
        moves = game.legal_moves() if game.to_act == 0 and game.view(0).step in ("effects", "hordes") else []
        return any(move.startswith("horde") or leads_to_horde(game, move) for move in moves)

    game = dealt(puzzle)
    assert [move for move in game.legal_moves() if move != "flip" and leads_to_horde(game, move)] == [puzzle.answer[0]]


@each("ending")
def test_exactly_one_move_wins_against_every_card_and_reply(puzzle):
    def wins(game, move):
        outcomes = [flipping(game, card) for card in game.view(0).deck] if move == "flip" else [after(game, move)]
        return all(map(is_won, outcomes))

    def is_won(game):
        if game.is_over:
            return game.winners == [0]
        return (any if game.to_act == 0 else all)(wins(game, move) for move in game.legal_moves())

    game = dealt(puzzle)
    assert [move for move in game.legal_moves() if wins(game, move)] == [puzzle.answer[0]]


def test_each_stored_answer_solves_its_puzzle_and_can_be_told_in_every_language():
    for puzzle in shipped() + retired():
        attempt = Attempt(puzzle)
        messages = [attempt.kind.task(puzzle), *attempt.choices.values()]
        messages += [attempt.answer(answer).comment for answer in puzzle.answer]
        assert attempt.solved, puzzle.id
        assert all(Speaker(language).word(message) for message in messages for language in LANGUAGES)


def test_released_puzzles_keep_the_right_end_and_their_answers():
    released = read_puzzles(Path(__file__).parents[1] / "samples" / "puzzles.v1.json")
    assert {puzzle.kind for puzzle in released} == {kind.name for kind in coach_of("troublez").puzzle_kinds}
    for puzzle in released:
        attempt = Attempt(puzzle)
        assert attempt.view.options["joins"] == "right-end"
        assert "House rules" in str(attempt.kind.task(puzzle))
        assert solution(puzzle) == puzzle.answer
        assert try_puzzle(puzzle.id, puzzle.answer, None, False)["solved"]


def test_the_shipped_puzzles_follow_the_default_rules_under_ids_of_their_own():
    for puzzle in shipped():
        attempt = Attempt(puzzle)
        assert attempt.view.options == settle_options(puzzle.game, attempt.view.players, {})
        assert "House rules" not in str(attempt.kind.task(puzzle))
    listing = list_puzzles()
    old, new = ({each["id"] for each in listing[name]} for name in ("retired", "puzzles"))
    assert (len(old), old & new) == (36 + 14, set())


def test_a_wrong_move_changes_nothing():
    puzzle = next(puzzle for puzzle in shipped() if puzzle.kind == "horde")
    attempt = Attempt(puzzle)
    before = attempt.game.view(0)
    assert not attempt.answer("flip").right
    assert attempt.game.view(0) == before


def test_the_daily_puzzle_goes_through_all_that_the_rules_settle():
    by_rule = {puzzle.id for puzzle in shipped() if puzzle.level < 4}
    days = (date(2031, 2, 1) + timedelta(offset) for offset in range(len(by_rule)))
    assert {daily(day).id for day in days} == by_rule


@pytest.mark.parametrize("game", coached_games())
def test_the_finder_repeats_itself_and_its_file_reads_back(game, tmp_path):
    found = list(find_puzzles(game, each=1, seed=5, games=3))
    assert found
    assert found == list(find_puzzles(game, each=1, seed=5, games=3))
    (path := tmp_path / "found.json").write_text(write_puzzles(found))
    assert {puzzle.id: solution(puzzle) for puzzle in read_puzzles(path)} == {p.id: p.answer for p in found}


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": "deadhand puzzles", "version": 1, "puzzles": [{}]}', "[" * 9999]
)
def test_a_file_that_holds_no_puzzles_is_named(text, tmp_path):
    (path := tmp_path / "odd.json").write_text(text)
    with pytest.raises(InputError, match=r"odd\.json is not a file of puzzles"):
        read_puzzles(path)


@pytest.mark.parametrize("position", [{"lanes": {"12": "G1"}}, {"hands": 5}, {"colour": "red"}, []])
def test_a_damaged_puzzle_is_named(position):
    with pytest.raises(InputError, match="damaged"):
        check_puzzle(replace(shipped()[0], position=position))


def test_progress_of_version_1_is_read(tmp_path):
    (path := tmp_path / "puzzles.json").write_text('{"version": 1, "solved": {"claim-1": 2}, "days": ["2031-02-01"]}')
    assert Progress.load(path) == Progress({"claim-1": 2}, ["2031-02-01"])


@pytest.mark.parametrize(("data", "cause"), [({"version": 2}, "newer release"), ({"version": 1}, "cannot be read")])
def test_progress_that_cannot_be_used_is_reported_and_not_replaced(data, cause, tmp_path):
    (path := tmp_path / "puzzles.json").write_text(json.dumps(data))
    with pytest.raises(InputError, match=cause):
        Progress.load(path)


def test_a_streak_lasts_until_a_whole_day_is_missed():
    progress = Progress(days=["2031-01-29", "2031-01-31", "2031-02-01"])
    assert [progress.streak(date(2031, 2, day)) for day in (1, 2, 3)] == [2, 2, 0]


def test_a_pasted_file_of_puzzles_is_read_and_a_huge_number_is_refused(tmp_path):
    path = tmp_path / "puzzles.json"
    path.write_text(f"```json\n{write_puzzles(shipped()[:1])}```\n")
    assert [puzzle.id for puzzle in read_puzzles(path)] == [shipped()[0].id]
    path.write_text('{"version": ' + "9" * 5000 + "}")
    for read in (read_puzzles, Progress.load):
        with pytest.raises(InputError):
            read(path)
