"""What the editor and the analysis board are answered, on a server and in the static site's workers."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest

import deadhand
from deadhand.coach import analysis
from deadhand.coach.chances import Appraisal
from deadhand.rooms.answers import analysis as answers
from deadhand.server import reviews
from deadhand.server.rates import Rate
from harness.bot_games import bot_game
from harness.server.client import ok, refusal
from harness.server.servers import eventually, threaded_server
from tests.loops import done
from tests.site.rig import Tab, data_of

WEB = Path(deadhand.__file__).with_name("web")


def text(lines):
    return f"Deadhand position 1\n{lines}\nend"


LAWN = text("game: lawn\nlane 3: B5 B6 | G9\nhand: B7 Y1 Y2 O4 P8 A10 FOG")
TROUBLEZ = text("game: troublez\nrow 1: R1 G3\nrow 2: R1 G3")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with threaded_server(f"sqlite:///{tmp_path_factory.mktemp('analysis') / 'rooms.db'}") as running:
        eventually(lambda: running.server.bots.ready("troublez", "master"), seconds=300)
        yield running


@pytest.fixture
def ask(site):
    return lambda route, position, **more: site.post(f"/api/analysis/{route}", json={"position": position, **more})


def deepen(site, **query):
    return site.get("/api/analysis/rankings", params={"position": TROUBLEZ, **query})


def test_an_impossible_position_keeps_its_cards_and_an_unreadable_one_names_its_line(ask):
    checked = ok(ask("positions", LAWN.replace("Y1", "G9")))
    assert (checked["refusal"]["code"], checked["refusal"]["args"]["card"]) == ("position.lawn.twice", "G9")
    assert "G9" in checked["draft"]["hand"]
    unread = ok(ask("positions", LAWN.replace("Y1", "Q1")))
    assert (unread["draft"], unread["refusal"]["args"]["line"]) == (None, 4)
    assert ok(ask("positions", LAWN))["refusal"] is None
    assert refusal(ask("rankings", LAWN.replace("Y1", "G9")))[1] == "position.lawn.twice"


def test_the_board_ranks_as_the_library_does_and_each_depth_has_a_larger_budget(site, ask):
    def moves(ranking):
        return [(each["move"], group["chance"]) for group in ranking["groups"] for each in group["moves"]]

    def expected(budget):
        return [(each.move, each.chance) for each in deadhand.analyse(deadhand.load_position(TROUBLEZ), budget)]

    first = ok(ask("rankings", TROUBLEZ))
    assert (moves(first), len(first["groups"])) == (expected(None), 2)
    events = [json.loads(line[6:]) for line in deepen(site, depth=3).text.splitlines() if line]
    assert [(each["type"], each.get("depth")) for each in events[1:]] == [
        ("ranking", 3),
        ("ranking", 4),
        ("done", None),
    ]
    assert moves(events[1]) == expected(400 * 4**3) != expected(None)


def test_thinking_longer_is_bounded_and_has_a_ration_of_its_own(site, ask, monkeypatch):
    monkeypatch.setattr(answers, "ranking_of", lambda view, depth: {})
    monkeypatch.setattr(site.server, "reviews", reviews.Reviews(is_limited=True))
    site.server.reviews._rate = Rate(1, 3_600)
    site.server.reviews._rate.use("review 127.0.0.1")
    assert [deepen(site, depth=depth).status_code for depth in (5, 1, 1)] == [422, 200, 429]
    assert ask("rankings", TROUBLEZ).status_code == 200


def test_a_line_turns_to_the_seat_to_act_and_says_whose_hand_is_made_up(ask):
    played = ok(ask("lines", LAWN, move="y1 1"))
    assert (played["moves"], played["made_up"], played["events"][0]["code"]) == (["play Y1 1"], False, "lawn.played")
    turn = ["play Y1 1", "draw troop"]
    theirs, again, other = (ok(ask("lines", LAWN, moves=turn, seed=seed)) for seed in (1, 1, 2))
    assert (theirs["view"]["seat"], theirs["made_up"], theirs) == (1, True, again)
    assert theirs["view"]["hand"] != other["view"]["hand"]
    assert deadhand.load_position(theirs["position"]).to_dict() == theirs["view"]
    assert deadhand.load_position(theirs["own_position"]).seat == 0


def test_a_move_that_cannot_be_made_is_refused_and_a_broken_line_names_it(ask):
    refused = ok(ask("lines", LAWN, move="play G1 1"))
    assert (refused["moves"], refused["moved"], refused["refusal"]["args"]["card"]) == ([], False, "G1")
    error = ask("lines", LAWN, moves=["play Y1 1", "play Y2 1"]).json()["error"]
    assert (error["code"], error["args"]["number"]) == ("editor.error.line", 2)
    assert refusal(ask("lines", LAWN, bot="human"))[1] == "setup.unknown-bot"
    assert ask("lines", LAWN, moves=["pass"] * 2_001).status_code == 422


def test_a_bot_plays_the_other_seats_to_the_end_and_the_board_stays_with_the_person(ask):
    last = text("game: troublez\nplayers: 3\nseat: p2\nrow 1: R1\ndeck: G2 B3 R4 G5 B1 R2")
    stop = ok(ask("lines", last, bot="easy"))
    assert not stop["moved"]
    while not stop["view"]["is_over"]:
        move = next(iter(stop["view"]["legal_moves"][-1:]), None)
        stop = ok(ask("lines", last, moves=stop["moves"], move=move, bot="easy"))
        assert (stop["moved"], stop["view"]["seat"]) == (True, 1)
    assert len({*stop["seats"]}) > 1


def test_the_sites_workers_answer_alike_and_think_only_when_pulled(ask, monkeypatch):
    async def on_the_site():
        tab = await Tab.open()
        line = await tab.ask("POST /analysis/lines", {"position": LAWN, "moves": ["play Y1 1"], "move": "draw troop"})
        assert line == ok(ask("lines", LAWN, moves=["play Y1 1"], move="draw troop"))
        depths = []
        monkeypatch.setattr(answers, "ranking_of", lambda view, depth: depths.append(depth) or {})
        stream = (await tab.ask(f"GET /analysis/rankings?{urlencode({'position': TROUBLEZ, 'depth': 2})}"))["stream"]
        assert [data_of(await tab.call("pull", stream))["type"] for _ in range(2)] == ["start", "ranking"]
        await tab.call("close", stream)
        assert depths == [2]

    done(on_the_site())


@pytest.mark.parametrize(("error", "ranks"), [(0.001, [1, 2, 3]), (0.01, [1, 1, 3]), (0.05, [1, 1, 1])])
def test_moves_are_equal_within_the_searchs_own_error(monkeypatch, error, ranks):
    chances = {"flip": 0.5, "take 1": 0.495, "take 2": 0.47}
    errors = {"flip": 0, "take 1": error, "take 2": error}
    monkeypatch.setattr(analysis, "appraise", lambda view, budget: Appraisal(chances, frozenset(), errors))
    view = deadhand.load_position(text("game: troublez\nrow 1: R1\nrow 2: G2 B4"))
    assert [each.rank for each in deadhand.analyse(view)] == ranks


def test_lawns_search_knows_its_error_which_shrinks_with_the_budget():
    view = deadhand.new_game("lawn", seed=7).view(0)
    shallow, deep = (analysis.appraise(view, budget) for budget in (1_000, 100_000))
    runners_up = [each.errors[[*each.chances][1]] for each in (shallow, deep)]
    assert 0 < runners_up[1] < runners_up[0] < 0.03


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_the_editor_writes_texts_that_give_its_views_and_drafts_back(name):
    house = {"lawn": {"claims": "start"}, "troublez": {"final_hordes": True, "deck": {"R1": 9, "G2": 9, "NET": 3}}}
    games = [bot_game(name, ("random",) * 2, 1), bot_game(name, ("random",) * 3, 2, house[name])]
    views = [view for game, seen in games for view in (*seen[::2], game.view(0), game.view(None))]
    drafts = [each for view in views for each in (view.to_dict(), answers._checked(view.to_text())["draft"])]
    script = f"""
        import {{ json }} from "node:stream/consumers";
        import {{ writePosition }} from "{(WEB / "coach/analysis/text.js").as_uri()}";
        import {{ lines }} from "{(WEB / f"boards/{name}/editor/text.js").as_uri()}";
        console.log(JSON.stringify((await json(process.stdin)).map((draft) => writePosition(draft, lines(draft)))));
    """
    node = ["node", "--input-type=module", "-e", script]
    written = subprocess.run(node, input=json.dumps(drafts), capture_output=True, text=True, check=True).stdout
    assert [*map(deadhand.load_position, json.loads(written))] == [view for view in views for _ in range(2)]
