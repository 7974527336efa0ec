"""The workers' logic, natively."""

import asyncio

import pytest
from fastapi.testclient import TestClient

import deadhand
from deadhand.rooms.answers import coaching
from deadhand.server.app import create_app
from deadhand.server.services import Server
from deadhand.server.settings import Settings
from deadhand.site.worker import desk
from tests.site.rig import Database, Tab, data_of, refusal, settle


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(desk, "TICK", 0)
    monkeypatch.setattr(desk, "_RETRY", 0)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    settings = Settings(database=f"sqlite:///{tmp_path_factory.mktemp('site') / 'rooms.db'}", private=True, hosts=None)
    with TestClient(create_app(Server(settings))) as running:
        yield running


@pytest.mark.parametrize(
    ("line", "body"),
    [
        ("GET /info", None),
        ("GET /catalogue/ru", None),
        ("GET /catalogue/de", None),
        ("GET /rules/troublez?players=3&options=%7B%22final_hordes%22%3Atrue%7D", None),
        ("GET /rules/lawn?players=two", None),
        ("GET /lessons/lawn/win", None),
        ("POST /lessons/lawn/win/checks", {"step": 0, "move": "play Y5 3"}),
        ("POST /lessons/lawn/win/checks", {"step": -1, "move": "pass"}),
        ("GET /puzzles?day=2030-01-31", None),
        ("GET /puzzles?day=soon", None),
        ("POST /puzzles/bust-8ee000", {"answers": [], "answer": "G2"}),
        ("GET /referee/aids/lawn", None),
        ("GET /referee/claim?v=1&side=G1+Y2+O3&side=B1+A2+P3&first=1&fog=True", None),
        ("GET /referee/claim?side=G7+Y7&side=&pool=0", None),
        ("GET /referee/claim?side=G7&side=G8&fog=perhaps", None),
        ("GET /referee/claim?side=G7&side=G8" + "&up=" * 71, None),
        ("GET /referee/fit?row=G3&row=B4&card=R1", None),
        ("GET /referee/fit?row=G3", None),
        ("POST /qr", {"text": "https://example.org/草坪"}),
        ("POST /qr", {"text": "x" * 301}),
        ("GET /rooms/" + "0" * 20, None),
        ("GET /nowhere", None),
    ],
    ids=lambda value: str(value)[:50],
)
async def test_the_worker_answers_as_the_server_does(client, line, body):
    method, path = line.split()
    served = client.request(method, f"/api{path}", json=body)
    asking = (await Tab.open()).ask(line, body or b"")
    if served.is_success:
        assert await asking == (served.json() | {"club": False} if path == "/info" else served.json())
    else:
        assert (await refusal(asking))[0] == served.status_code


async def test_a_game_against_a_bot_is_played_to_a_record_that_replays():
    tab = await Tab.open()
    next_state = await tab.watch(room := await tab.start())
    state = await tab.move(room)
    while not state["view"]["is_over"]:
        if (await tab.ask(f"GET {room}"))["view"]["legal_moves"]:
            await tab.move(room)
        state = await next_state()
    assert deadhand.load_record(await tab.ask(f"GET {room}/record")).scores == state["view"]["scores"]


async def test_a_move_that_cannot_be_stored_is_refused_and_never_shown():
    tab = await Tab.open()
    next_state = await tab.watch(room := await tab.start())
    tab.database.fault = "full"
    assert await refusal(tab.move(room)) == (503, "site.store.full")
    news = asyncio.create_task(next_state())
    await settle()
    assert not news.done()
    tab.database.fault = None
    assert (await tab.move(room))["version"] == (await news)["version"] == 1


async def test_a_bots_move_that_cannot_be_stored_is_reported_and_made_later():
    tab = await Tab.open()
    tab.may_think.clear()
    await tab.watch(room := await tab.start("lawn", "master"))
    await tab.finish_turn(room)
    tab.database.fault = "full"
    tab.may_think.set()
    await settle()
    assert ["fault", {"code": "site.store.full", "args": {}}] in tab.told
    tab.database.fault = None
    await settle()
    assert (await tab.ask(f"GET {room}"))["view"]["to_act"] == 0


async def test_the_referee_works_without_a_store():
    (database := Database()).fault = "refused"
    tab = await Tab.open(database)
    assert await refusal(tab.start()) == (503, "site.store.refused")
    assert await tab.ask("GET /referee/fit?row=G3&card=R4")


async def test_two_tabs_that_move_at_once_make_one_move_and_both_show_it():
    one = await Tab.open()
    other = await Tab.open(one.database)
    next_state = await other.watch(room := await one.start("lawn", "human"))
    await next_state()
    moves = (await one.ask(f"GET {room}"))["view"]["legal_moves"]
    tries = [
        tab.ask(f"POST {room}/moves", {"move": move, "version": 0})
        for tab, move in zip((one, other), moves, strict=False)
    ]
    first, second = await asyncio.gather(*tries, return_exceptions=True)
    assert second.args[0] == 409
    assert (await next_state())["view"] == first["view"]
    await one.move(room)
    await settle()
    await other.call(*one.told[-1])
    assert [(await next_state())["version"] for _ in range(3)] == [1, 2, 2]  # A frame for each seat.


async def test_a_search_holds_up_neither_the_rules_nor_a_resignation():
    tab = await Tab.open()
    tab.may_think.clear()
    await tab.watch(room := await tab.start("lawn", "master"))
    await tab.finish_turn(room)
    await settle()
    assert tab.thoughts == [("master", 1)]
    assert (await tab.ask("GET /rules/lawn?players=2"))["game"] == "lawn"
    ended = await tab.ask(f"POST {room}/resignation")
    tab.may_think.set()
    await settle()
    assert ended["view"]["winners"] == [1]
    assert (await tab.ask(f"GET {room}"))["version"] == ended["version"]


async def test_no_thought_begins_while_the_page_is_hidden():
    tab = await Tab.open()
    await tab.watch(room := await tab.start("lawn", "hard"))
    await tab.call("show", False)
    await tab.finish_turn(room)
    await settle()
    assert tab.thoughts == []
    await tab.call("show", True)
    await settle()
    assert tab.thoughts[0] == ("hard", 1)


async def test_a_weaker_bot_stands_in_only_after_a_wait_for_the_thinker(monkeypatch):
    monkeypatch.setattr(desk, "PATIENCE", 0)
    tab = await Tab.open()
    tab.thinker.on_prepare = lambda game: asyncio.Event().wait()
    next_state = await tab.watch(room := await tab.start("troublez", "master"))
    await tab.finish_turn(room)
    while (state := await next_state())["view"]["to_act"] != 1:
        pass
    assert (await next_state())["version"] > state["version"]
    assert (state["room"]["stand_ins"], tab.thoughts) == ({"master": "medium"}, [])


@pytest.fixture
def no_numpy_at_the_desk(monkeypatch):
    def bot_for(game, level):
        if (game, level) == ("lawn", "medium"):
            raise ModuleNotFoundError("numpy")

    monkeypatch.setattr(desk, "bot_for", bot_for)
    monkeypatch.setattr(desk, "_needs_thinker", desk._needs_thinker.__wrapped__)


async def test_no_bot_stands_in_that_would_itself_wait_for_the_thinker(monkeypatch, no_numpy_at_the_desk):
    monkeypatch.setattr(desk, "PATIENCE", 0)
    tab, started = await Tab.open(), asyncio.Event()
    tab.thinker.on_prepare = lambda game: started.wait()
    await tab.watch(room := await tab.start("lawn", "master"))
    await tab.finish_turn(room)
    await settle()
    started.set()
    await settle()
    assert set(tab.thoughts) == {("master", 1)}


async def test_a_thinker_that_has_died_is_reported_when_no_bot_can_move(no_numpy_at_the_desk):
    async def dead(kind, view):
        raise MemoryError

    tab = await Tab.open()
    tab.thinker.bots.think = dead
    await tab.watch(room := await tab.start("lawn", "master"))
    await tab.finish_turn(room)
    await settle()
    assert ["fault", {"code": "site.error.stopped", "args": {}}] in tab.told


async def test_a_clock_runs_only_while_the_site_is_on_show_and_goes_on_after_a_restart():
    tab = await Tab.open()
    room = await tab.start(clock={"seconds": 60})
    await tab.ask(f"GET {room}")
    tab.seconds += 20
    await settle()
    await tab.call("show", False)
    tab.seconds += 1000
    later = await Tab.open(tab.database)
    assert (await later.ask(f"GET {room}"))["room"]["clocks"]["left"][0] == 40
    later.seconds += 41
    await settle()
    assert (await later.ask(f"GET {room}"))["view"]["winners"] == [1]


async def test_an_answer_that_needs_numpy_goes_to_the_thinker(monkeypatch):
    asked = []

    async def without_numpy(work, view):
        asked.append(work)
        raise ModuleNotFoundError("numpy")

    monkeypatch.setattr(coaching, "hints", lambda view: [])
    tab = await Tab.open()
    room = await tab.start()
    monkeypatch.setattr(tab.desk.background, "run", without_numpy)
    assert (await tab.ask(f"GET {room}/hint"))["hints"] is None
    await settle()
    assert [(await tab.ask(f"GET {room}/hint"))["hints"] for _ in range(2)] == [[], []]
    assert len(asked) == 1


async def test_a_review_pauses_while_the_page_is_hidden_and_ends_when_it_is_closed():
    tab = await Tab.open()
    room = await tab.start()
    assert await refusal(pulled(tab, await tab.ask(f"GET {room}/review"))) == (409, "server.not-over")
    await tab.ask(f"POST {room}/resignation")
    review = await tab.ask(f"GET {room}/review")
    assert (await pulled(tab, review))["type"] == "start"
    await tab.call("show", False)
    waiting = asyncio.create_task(pulled(tab, review))
    await settle()
    assert not waiting.done()
    await tab.call("close", review["stream"])
    assert await waiting is None


async def pulled(tab, reply):
    return data_of(await tab.call("pull", reply["stream"]))


async def test_an_erased_room_ends_its_watch():
    tab = await Tab.open()
    await tab.ask(f"POST {(room := await tab.start())}/resignation")
    next_state = await tab.watch(room)
    await tab.ask(f"DELETE {room}")
    assert await refusal(next_state()) == (404, "server.no-room")
    assert tab.database.rooms == {}


@pytest.mark.parametrize(("kind", "is_compiled"), [("matched@strength=7", False), ("matched@strength=8", True)])
async def test_only_the_top_steps_of_matched_go_to_the_thinker(kind, is_compiled):
    tab = await Tab.open()
    next_state = await tab.watch(room := await tab.start("lawn", kind))
    await tab.finish_turn(room)
    while (state := await next_state())["version"] < 4:
        pass
    assert (state["room"]["stand_ins"], set(tab.thoughts)) == ({}, {(kind, 1)} if is_compiled else set())
