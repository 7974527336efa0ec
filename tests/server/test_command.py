"""`deadhand serve` and plain `deadhand`, as real processes."""

import json
import os
import re
import signal
import socket
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from deadhand.server.listening import lan_address, listen
from harness.server.client import Guest, Site, ok
from harness.server.servers import DEADHAND, Forked, Process, eventually, free_port
from tests.cli.running import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses signals")


def test_plain_deadhand_opens_a_private_table_whose_games_outlive_it(tmp_path):
    opened = tmp_path / "opened"
    browser = f"{sys.executable} -c 'import sys; open(sys.argv[1], \"w\").write(sys.argv[2])' {opened} %s"
    env = os.environ | {"BROWSER": browser, "DEADHAND_DB": f"sqlite:///{tmp_path}/new/rooms.db"}
    with Process(DEADHAND, env) as first, Site(first.url) as site:
        eventually(lambda: opened.exists() and opened.read_text() == first.url)
        state = site.table("lawn", ["human", "easy"])[0].move()
        with Process(DEADHAND, env) as second, Site(second.url) as other:
            first.child.send_signal(signal.SIGINT)
            assert (first.child.wait(), first.log) == (0, "")
            assert second.url != first.url
            (room,) = ok(other.get("/api/local-rooms"))["rooms"]
            (key,) = ok(other.post(f"/api/rooms/{room['id']}/keys"))["keys"]
            assert Guest(other, room["id"], **key).state["view"] == state["view"]


def test_a_server_takes_its_settings_from_the_environment_logs_json_without_tokens_and_stops_gracefully(tmp_path):
    port = free_port()
    env = {"DEADHAND_PORT": str(port), "DEADHAND_DB": f"sqlite:///{tmp_path}/rooms.db", "DEADHAND_LOG_LEVEL": "debug"}
    with Process([*DEADHAND, "serve"], os.environ | env) as server, Site(server.url) as site:
        assert server.url == f"http://127.0.0.1:{port}"
        ann, _ = site.table()
        site.get(f"/api/rooms/{ann.id}?token={ann.token}")
        with ann.socket() as live:
            live.next()
            ann.move()
            server.child.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                live.next("nothing")
        assert server.child.wait() == 0
        events = [json.loads(line)["event"] for line in server.log.splitlines()]
        assert (events[1], events[2], events[-1]) == ("started", "request", "stopped")
        assert ann.token not in server.log
        assert ann.id not in server.log


def test_lan_prints_an_address_and_a_qr_code_and_answers_to_any_name():
    if (address := lan_address()) is None:
        pytest.skip("this computer is on no network")
    with Forked.serving("sqlite://", "--lan") as server, Site(server.url) as site:
        info = ok(site.get("/api/info", headers={"Host": "laptop.local"}))
        assert info["address"] == server.url.replace("127.0.0.1", address)
        eventually(lambda: info["address"] in server.output and len(re.findall("^█", server.output, re.M)) > 10)


def test_a_busy_port_is_named():
    with listen("127.0.0.1", [0]) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", str(port), "--db", "sqlite://")
    assert result.status == 1
    assert f"Port {port} is in use" in result.err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--db", "rooms.db"], "sqlite:///"),
        (["--db", "mysql://localhost/rooms"], "postgresql+psycopg://"),
        (["--db", "sqlite://?timeout=soon"], "--db"),
        (["--db", "sqlite:///{folder}"], "Cannot use the database"),
        (["--db", "sqlite:///{folder}/notes.txt"], "not a database"),
        (["--db", "postgresql://me:hunter2@127.0.0.1:{closed}/rooms"], "refused"),
        (["--limit", "sockets=0"], "sockets=0"),
        (["--limit", "speed=5"], "requests_per_second"),
        (["--public-url", "cards.example/play"], "cards.example/play"),
        (["--private", "--public-url", "https://cards.example"], "--private"),
    ],
)
def test_a_bad_setting_is_told_its_cause(tmp_path, monkeypatch, flags, cause):
    monkeypatch.setattr("deadhand.server.logs.start_logging", lambda level: None)
    (tmp_path / "notes.txt").write_text("milk, eggs, brains\n" * 100)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        flags = [flag.format(folder=tmp_path, closed=closed.getsockname()[1]) for flag in flags]
        result = run("serve", "--port", "0", "--db", "sqlite://", *flags)
    assert result.status == 1
    assert cause in result.err
    assert "hunter2" not in result.err
