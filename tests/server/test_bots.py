"""Bots at the server, and background work."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from deadhand.bots.base import RandomBot
from deadhand.rooms.errors import Refusal
from deadhand.server.background import MAX_WAITING, BackgroundThread
from harness.server.servers import eventually


@pytest.fixture
def gate():
    opened = threading.Event()
    yield opened
    opened.set()


def test_while_master_compiles_the_best_ready_bot_moves_and_the_room_says_so(start, monkeypatch, gate):
    thinkers = []

    def fake(game, level):
        class Noting(RandomBot):
            def choose(self, view):
                thinkers.append((level, self.budget, self.think))
                return super().choose(view)

        return Noting()

    monkeypatch.setattr("deadhand.server.bots.bot_for", fake)
    monkeypatch.setattr("deadhand.server.bots.fill_cache", lambda *_: gate.wait())
    (ann,) = start().table("lawn", ["master", "human"])
    eventually(lambda: ann.room["to_act"] == 1)
    assert {level for level, *_ in thinkers} == {"medium"}
    with ann.socket() as socket:
        assert socket.next()["room"]["stand_ins"] == {"master": "medium"}
        gate.set()
        socket.next("presence", lambda frame: frame["stand_ins"] == {})
    ann.finish_turn()
    eventually(lambda: thinkers[-1] == ("master", None, 1.0))


def test_the_real_master_is_compiled_in_the_background_and_then_plays(start, caplog):
    (ann,) = start().table("troublez", ["human", "master"])
    eventually(lambda: ann.room["stand_ins"] == {}, 500)
    ann.finish_turn()
    eventually(lambda: ann.room["to_act"] == 0)
    assert not caplog.records


def test_a_thinking_bot_holds_up_no_other_room(start, gate):
    class Slow(RandomBot):
        def choose(self, view):
            gate.wait()
            return super().choose(view)

    site = start(plugins={"slow": Slow}, limits={"bot_threads": 1})
    (waiting,), (ann,) = site.table("lawn", ["slow", "human"]), site.table("lawn", ["easy", "human"])
    eventually(lambda: ann.room["to_act"] == 1)
    assert waiting.state["version"] == 0


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: "cheat"], ids=["raises", "cheats"])
def test_a_faulty_bot_is_logged_and_its_game_goes_on(start, caplog, choose):
    (ann,) = start(plugins={"faulty": type("Faulty", (RandomBot,), {"choose": choose})}).table(
        "lawn", ["faulty", "human"]
    )
    eventually(lambda: ann.room["to_act"] == 1)
    assert "bot failed" in caplog.messages


def test_background_work_queues_only_so_far(gate):
    async def flood():
        background = BackgroundThread()
        jobs = [asyncio.create_task(background.run(gate.wait)) for _ in range(MAX_WAITING)]
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="busy"):
            await background.run(print)
        gate.set()
        await asyncio.gather(*jobs)
        assert await background.run(abs, -1) == 1
        background.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running on this one.
        thread.submit(asyncio.run, flood()).result()
