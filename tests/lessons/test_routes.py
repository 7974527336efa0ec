"""The lessons over HTTP."""

import httpx
import pytest

from harness.server.servers import threaded_server


@pytest.fixture(scope="module")
def http():
    with threaded_server("sqlite://") as site, httpx.Client(base_url=site.url, trust_env=False) as client:
        yield client


def test_a_listed_lesson_comes_with_the_views_that_follow_each_move(http):
    first = http.get("/api/lessons").json()["troublez"][0]
    step = http.get(f"/api/lessons/troublez/{first['id']}").json()["steps"][0]
    assert (step["move"], step["frames"][0]["view"]["flipped"]) == ("flip", "R1")


def test_a_check_names_the_rule_or_what_cannot_be_read(http):
    def why(move):
        return http.post("/api/lessons/lawn/win/checks", json={"step": 0, "move": move}).json()["refusal"]

    assert why("play Y5 9") is None
    assert why("play Y5 3")["args"]["why"]["code"] == "lawn.refused.eaten"
    assert why("juggle")["code"] == "move.refused"


@pytest.mark.parametrize(
    ("path", "step", "status", "cause"),
    [("chess/win", 0, 404, "chess/win"), ("lawn/win", 2, 422, "0 to 1"), ("lawn/win", -1, 422, "step")],
)
def test_a_bad_lesson_or_step_is_refused_by_name(http, path, step, status, cause):
    answer = http.post(f"/api/lessons/{path}/checks", json={"step": step, "move": "pass"})
    assert answer.status_code == status
    assert cause in answer.json()["detail"]
