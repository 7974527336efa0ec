"""Bots at the server."""

import threading

import pytest

from deadhand.bots.base import RandomBot
from harness.server.client import Site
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


def test_one_caller_s_crowd_of_searches_neither_delays_nor_weakens_another_s_bot(start, monkeypatch, gate):
    thoughts = []

    class Noting(RandomBot):
        def choose(self, view):
            if view.seat == 0:
                gate.wait()
            thoughts.append((view.seat, self.think))
            return super().choose(view)

    monkeypatch.setattr("deadhand.server.bots.bot_for", lambda *_: Noting())
    monkeypatch.setattr("deadhand.server.bots.BotThreads.ready", lambda *_: True)
    site = start()
    with Site(site.url, "127.0.0.2") as crowd:
        (ann,) = site.table("lawn", ["human", "master"])
        for _ in range(5):
            crowd.table("lawn", ["master", "human"])
        eventually(lambda: site.server.bots.searches == 5)
        ann.finish_turn()
        eventually(lambda: ann.room["to_act"] == 0)
        assert set(thoughts) == {(1, 1.0)}
        gate.set()
        eventually(lambda: site.server.bots.searches == 0)
        assert min(think for _, think in thoughts) == 1 / 4
