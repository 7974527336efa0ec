from itertools import islice

import pytest

from deadhand import load_record, new_game
from deadhand.coach.chances import sure_wins
from deadhand.coach.retry import retry_table
from deadhand.coach.review import grade_move, review, review_steps
from deadhand.core.game import deal_of
from deadhand.games.lawn import positions as lawn
from deadhand.games.troublez import positions as troublez
from deadhand.table.table import Seat, Table
from deadhand.table.transcript import Entry, Transcript
from harness.bot_games import bot_game
from tests.playing import finished

both_games = pytest.mark.parametrize("name", ["lawn", "troublez"])


@pytest.mark.parametrize(
    ("name", "players", "options", "graded"),
    [
        ("lawn", 2, {}, [1]),
        ("lawn", 3, {"claims": "start"}, [1]),
        ("troublez", 3, {"deck": {"R1": 4, "G2": 4, "B3": 3, "BARRICADE": 2, "AXE": 1, "NET": 1}}, [0, 1, 2]),
    ],
)
def test_a_seats_record_gets_the_grades_and_reasons_of_the_whole_one(name, players, options, graded):
    game = finished(new_game(name, players, 4, options), 4)
    text = game.record(seat=1)
    whole = [step for step in review_steps(game, 200) if step.graded.seat in graded]
    assert len({step.graded.grade for step in whole}) > 2
    for seen in (load_record(text), Transcript(Entry.read(text)).game()):
        assert [step for step in review_steps(seen, 200) if step.graded.grade != "unseen"] == whole


@both_games
def test_random_is_charged_at_least_three_times_the_loss_of_hard(name):
    accounts = [review(bot_game(name, ("random", "hard"), seed, {"first": seed % 2})[0])["seats"] for seed in range(20)]
    by_random, by_hard = (sum(seats[seat]["loss"] for seats in accounts) for seat in (0, 1))
    assert by_random >= 3 * by_hard
    assert by_random > 20 * 0.3


@pytest.mark.parametrize(("name", "players"), [("lawn", 2), ("lawn", 3), ("troublez", 3)])
def test_every_move_is_graded_and_skill_and_luck_add_up_to_the_result(name, players):
    game = finished(new_game(name, players, 2), 2)
    data = review(game)
    assert [(move["seat"], move["move"]) for move in data["moves"]] == game.history
    assert all(
        0 <= move["loss"] <= 1 and (move["loss"] == 0) == (move["best"] == move["move"]) for move in data["moves"]
    )
    for seat, account in enumerate(data["seats"]):
        result = (seat in game.winners) / len(game.winners)
        assert 1 / players - account["loss"] + account["gifts"] + account["luck"] == pytest.approx(result, abs=1e-3)
        assert (len(account["chances"]), account["chances"][-1]) == (
            len(game.history) + 1,
            pytest.approx(result, abs=1e-3),
        )


def test_a_review_is_the_same_every_time():
    game = finished(new_game("lawn", seed=5), 5)
    assert review(game) == review(load_record(game.record()))


@both_games
def test_the_order_of_the_undrawn_cards_changes_no_grade(name):
    played, _ = bot_game(name, ("medium", "medium"), 7)
    decks = {deck: orders[0] for deck, orders in deal_of(played).shuffles.items()}
    changed = {deck: [*cards[:30], *reversed(cards[30:])] for deck, cards in decks.items()}
    reviews = []
    for stacked in (decks, changed):
        game = new_game(name, seed=len(reviews), decks=stacked)
        for _, move in played.history[:30]:
            game.play(move)
        reviews.append(review(game))
    assert reviews[0] == reviews[1]


def test_passing_up_a_winning_claim_is_a_blunder():
    lanes = {8: "G1 G2 G3 |", 9: "Y1 Y2 Y3 |", 3: "O8 O9 O10 | B1", 7: "P8 P9 P10 |"}
    view = lawn.position(lanes, ["A1", "P1"], eaten={8: 0, 9: 0}, step="claim").view(0)
    passed = grade_move(view, "done").graded
    assert (passed.grade, passed.missed_win, passed.best_chance) == ("blunder", True, 1)
    assert (passed.best, passed.loss > 0) == ("claim 7", True)
    assert grade_move(view, "claim 3").graded.grade == "best"  # Lane 7 can still be claimed after it.


def test_a_blunder_planted_in_a_real_game_becomes_a_turning_point():
    def first_winning_claim(seed):
        game, views = bot_game("lawn", ("medium", "easy"), seed)
        return next(((game, at) for at, view in enumerate(views) if view.step == "claim" and sure_wins(view)), None)

    game, index = next(filter(None, map(first_winning_claim, range(20))))
    table = Table(game)
    table.rewind(index)
    table.play("done")
    data = review(finished(table.game))
    assert data["moves"][index]["grade"] == "blunder"
    assert (index, "decision") in [(point["index"], point["cause"]) for point in data["turning_points"]]


@pytest.mark.parametrize(("joins", "deck"), [("right-end", "R1 G1 B1"), ("either-end", "R5 G5 B5")])
def test_a_hopeless_flip_and_a_horde_let_go_are_flagged(joins, deck):
    rows, stocks = ["R2 G3 B5", "G5", "R5"], ["G2 G2 B2", "R3 R3 G4 G4 B4"]
    view = troublez.position(rows, stocks, deck=deck, last=True, options={"joins": joins}).view(0)
    assert grade_move(view, "flip").graded.grade == "blunder"
    (game := troublez.position(["R2"], stocks, last=True, passes_left=0)).play("take 1")
    assert grade_move(game.view(0), "done").graded.loss == 1


def test_a_sound_flip_that_busts_is_bad_luck_and_no_fault():
    def busting_flips(seed):
        game, views = bot_game("troublez", ("hard", "hard"), seed)
        steps = zip(views, game.history, views[1:], strict=False)
        return [view for view, (_, move), after in steps if move == "flip" and after.step != "place"]

    views = islice((view for seed in range(30) for view in busting_flips(seed)), 6)
    assert sum(grade_move(view, "flip").graded.grade in ("best", "good") for view in views) >= 5


def test_a_resignation_is_not_put_down_to_luck():
    table = Table.start("lawn", [Seat(), Seat()], seed=1)
    table.play(table.game.legal_moves()[0])
    table.resign(0)
    assert abs(review(table.game)["seats"][0]["luck"]) < 0.25


def test_a_review_works_only_as_its_steps_are_taken(monkeypatch):
    graded = []
    monkeypatch.setattr("deadhand.coach.review.grade_move", lambda view, move, _budget: graded.append(move))
    game = finished(new_game("lawn", seed=5), 5)
    list(islice(review_steps(game), 3))
    assert graded == [move for _, move in game.history[:3]]


@both_games
def test_a_retry_has_the_same_cards_but_not_the_seed(name):
    game, views = bot_game(name, ("easy", "easy"), 3)
    table = retry_table(game, [Seat("Ann"), Seat("Bo")], 41, "hard")
    seat = views[40].seat
    assert table.game.view(seat) == views[40]
    assert (table.seats[seat], table.seats[1 - seat]) == (Seat(["Ann", "Bo"][seat]), Seat(bot="hard"))
    assert str(deal_of(game).seed) not in table.record()
    for _, move in game.history[40:]:
        table.play(move)
    assert table.game.scores == game.scores
