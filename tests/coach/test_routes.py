import json
import threading
from contextlib import ExitStack

import pytest

from deadhand.coach import review as reviewing
from deadhand.coach.puzzles.collection import shipped
from deadhand.server import reviews
from deadhand.table.table import Seat, Table
from harness.bot_games import bot_game
from harness.server.client import ok, refusal
from harness.server.servers import eventually, threaded_server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with threaded_server(f"sqlite:///{tmp_path_factory.mktemp('coach') / 'rooms.db'}") as running:
        eventually(lambda: running.server.bots.ready("troublez", "master"), seconds=300)
        yield running


@pytest.fixture(scope="module")
def past(site):
    """A finished game, and the path of its room."""
    game, _ = bot_game("troublez", ("random", "medium"), 1)
    return game, f"/api/rooms/{site.imported(Table(game, [Seat('Ann'), Seat('Bo')]).record())[0].id}"


@pytest.fixture
def gate(monkeypatch):
    """Lets a review grade one move for each `release()`, and counts the moves graded."""
    opening, grade = threading.Semaphore(0), reviewing.grade_move
    opening.graded = 0

    def held(view, move, budget):
        opening.acquire(timeout=30)
        opening.graded += 1
        return grade(view, move, budget)

    monkeypatch.setattr(reviewing, "grade_move", held)
    yield opening
    opening.release(10_000)


def events(lines):
    return (json.loads(line.removeprefix("data: ")) for line in lines if line)


def test_the_referee_asks_and_then_rules(site):
    lane = {"side": ["g9", "B5 B6 B7"]}
    assert ok(site.get("/api/referee/claim", params=lane))["question"]["card"] == "G8"
    verdict = ok(site.get("/api/referee/claim", params=lane | {"up": "G8"}))["verdict"]
    assert (verdict["side"], verdict["claim"]) == (1, True)


def test_the_referee_takes_joins_beside_colours(site):
    def ends(**rules):
        return [row["end"] for row in ok(site.get("/api/referee/fit", params=table | rules))["rows"]]

    table = {"card": "R2", "row": ["G3", "B1", "R5"]}
    assert ends() == ["left", "right", None]
    assert ends(joins="right-end") == [None, "right", None]
    assert ends(colours="free") == ["left", "right", "left"]
    assert refusal(site.get("/api/referee/fit", params=table | {"joins": "up"})) == (422, "setup.bad-option")


def test_the_referee_names_a_card_given_twice(site):
    response = site.get("/api/referee/claim", params={"side": ["G9", "G9"]})
    assert (response.status_code, "G9" in response.json()["detail"]) == (422, True)


def test_a_puzzle_gives_nothing_away_until_it_is_solved(site):
    puzzle = next(puzzle for puzzle in shipped() if puzzle.answer == ["yes"])
    path = f"/api/puzzles/{puzzle.id}"
    wrong, right = (ok(site.post(path, json={"answer": answer})) for answer in ("no", "yes"))
    assert (wrong["solved"], right["solved"]) == (False, True)
    proofs = [[side["proof"] for lane in shown["insights"]["lanes"] for side in lane] for shown in (wrong, right)]
    assert [any(each) for each in proofs] == [False, True]
    assert "answer" not in ok(site.get("/api/puzzles"))["puzzles"][0]


def test_a_puzzle_refuses_what_is_no_move_and_cannot_be_skipped_through(site):
    path = f"/api/puzzles/{next(puzzle.id for puzzle in shipped() if puzzle.kind == 'horde')}"
    assert ok(site.post(path, json={"answer": "take 9"}))["refusal"]
    assert site.post(path, json={"answers": ["flip"]}).status_code == 422
    assert refusal(site.post("/api/puzzles/none", json={})) == (404, "puzzle.error.no-such-puzzle")


def test_one_person_among_bots_always_has_hints(site):
    (ann,) = site.table("troublez", ("human", "easy"))
    assert ok(ann.call("GET", "/hint"))["hints"][0]["move"] == "flip"
    assert ok(ann.call("GET", "/odds"))["odds"]["deck"] == {"chance": 0, "percent": 0}
    assert ann.spectator.call("GET", "/hint").status_code == 401


@pytest.mark.parametrize("route", ["/hint", "/odds"])
def test_between_people_help_is_off_unless_agreed_before_the_game(site, route):
    assert refusal(site.table("troublez")[0].call("GET", route)) == (403, "coach.error.hints-off")
    assert site.table("troublez", hints=True)[0].call("GET", route).status_code == 200


def test_nobody_gets_the_hint_of_the_seat_to_act(site):
    assert refusal(site.table("troublez", hints=True)[1].call("GET", "/hint")) == (409, "coach.error.not-your-move")


def test_a_game_in_progress_can_be_neither_reviewed_nor_retried(site):
    ann, _ = site.table("lawn")
    assert ann.call("GET", "/review").status_code == ann.post("/retries", move=1).status_code == 409


def test_a_streamed_review_is_the_library_s(site, past):
    game, path = past
    start, *moves, end = events(site.get(f"{path}/review").iter_lines())
    assert (start["total"], [move["index"] for move in moves]) == (len(game.history), list(range(len(game.history))))
    expected = reviewing.review(game)
    assert {key: end[key] for key in expected} == expected


def test_closing_the_stream_cancels_the_review(site, past, gate):
    with site.stream("GET", f"{past[1]}/review") as response:
        gate.release(2)
        stream = events(response.iter_lines())
        assert [next(stream)["type"] for _ in range(3)] == ["start", "move", "move"]
    eventually(lambda: not site.server.reviews._readers)
    gate.release(10_000)
    ok(site.post(f"/api/puzzles/{shipped()[0].id}", json={}))  # It queues behind whatever the review has left.
    eventually(lambda: site.server.background.waiting == 0)
    assert gate.graded <= 3


def test_one_address_cannot_take_every_place_and_games_go_on_meanwhile(site, past, gate):
    with ExitStack() as reading:
        streams = []
        for _ in range(reviews.AT_ONCE_EACH):
            streams.append(events(reading.enter_context(site.stream("GET", f"{past[1]}/review")).iter_lines()))
            assert next(streams[-1])["type"] == "start"
        assert refusal(site.get(f"{past[1]}/review")) == (503, "coach.error.busy")
        assert site.table("troublez")[0].move()["view"]["flipped"]
    gate.release(10_000)
    assert eventually(lambda: site.get(f"{past[1]}/review").status_code == 200)


def test_a_public_server_refuses_a_very_long_game_and_ends_a_slow_review(site, past, monkeypatch):
    monkeypatch.setattr(reviews, "MAX_SECONDS", -1)
    assert [event["type"] for event in events(site.get(f"{past[1]}/review").iter_lines())] == ["start", "error"]
    monkeypatch.setattr(reviews, "MAX_MOVES", 10)
    assert refusal(site.get(f"{past[1]}/review")) == (422, "coach.error.too-long")


def test_a_retry_seats_the_caller_at_that_move_against_the_bot(site, past):
    game, path = past
    opened = ok(site.post(f"{path}/retries", json={"move": 31, "bot": "easy"}))
    (key,) = opened["keys"]
    state = ok(site.get(f"/api/rooms/{opened['id']}", headers={"Authorization": f"Bearer {key['token']}"}))
    seat, move = game.history[30]
    assert (key["seat"], state["room"]["seats"][1 - seat]["kind"]) == (seat, "easy")
    assert move in state["view"]["legal_moves"]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_slips_before_a_retry_are_the_callers_only_in_their_own_seat(site, seat):
    game, _ = bot_game("troublez", ("random", "random"), 2)
    (ann,) = site.imported(Table(game, [Seat("Ann"), Seat(bot="easy")]).record())
    number = [at for at, (mover, _) in enumerate(game.history[:60], 1) if mover == seat][-1]
    opened = ok(ann.post("/retries", move=number))
    path, key = f"/api/rooms/{opened['id']}", {"Authorization": f"Bearer {opened['keys'][0]['token']}"}
    ok(site.post(f"{path}/resignation", json={}, headers=key))
    start, *moves, _ = events(site.get(f"{path}/review").iter_lines())
    slips = [bool(each["slip"]) for each in moves if each["seat"] == seat and each["grade"] in reviewing.FAULTS]
    assert (set(slips), start["stood_in"]) == (({False}, [1]) if seat else ({True}, []))
