"""The fixed routes, and the order in which they refuse."""

import re
from pathlib import Path

import pytest

from deadhand import load_record
from deadhand.server.routes.shapes import State
from harness.server.client import Guest, ok, play_out, refusal


def test_the_game_starts_when_the_last_seat_is_taken(site):
    room = site.room("lawn", ["human", "easy", "human"])
    first = room.sit("Ann")
    assert (first.seat, first.state["view"], first.room["status"]) == (0, None, "lobby")
    assert room.sit("Bo").seat == 2
    assert len(first.state["view"]["hand"]) == 7
    assert room.state["view"]["hand"] == []
    assert refusal(room.post("/seats", name="Cy")) == (409, "server.room-full")


def test_a_move_is_answered_with_the_state_that_a_get_gives(site):
    ann, _ = site.table()
    before, answer = ann.state, ann.move()
    assert answer == ann.state
    assert answer["version"] == before["version"] + 1
    assert State.model_validate(answer).model_dump(mode="json") == answer


def test_moves_are_refused_in_the_order_token_version_turn_rules(site):
    ann, bo = site.table()
    stranger = Guest(site, ann.id, site.table()[0].token)
    version = ann.state["version"]
    for nobody in (ann.spectator, stranger):
        assert refusal(nobody.post("/moves", move="dance", version=99)) == (401, "server.no-token")
    assert refusal(bo.post("/moves", move="dance", version=99)) == (409, "server.stale")
    assert refusal(bo.post("/moves", move="dance", version=version)) == (403, "server.not-your-turn")
    assert refusal(ann.post("/moves", move="dance", version=version)) == (422, "move.refused")
    assert ann.state["version"] == version
    assert stranger.state == ann.spectator.state


def test_a_move_before_the_game_is_a_conflict(site):
    assert refusal(site.room().sit().post("/moves", move="flip", version=0)) == (409, "server.not-begun")


@pytest.mark.parametrize("room_id", ["0" * 20, "nowhere", "%00"])
def test_an_unknown_room_is_not_found(site, room_id):
    guest = Guest(site, room_id)
    for response in (guest.call("GET"), guest.post("/seats", name="Ann"), guest.post("/moves", move="x", version=0)):
        assert refusal(response) == (404, "server.no-room")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"seats": ["human"]}, "1"),
        ({"seats": ["human", "os:system"]}, "os:system"),
        ({"seats": "human"}, "seats"),
        ({"options": {"claims": "never"}}, "claims"),
        ({"clock": {"seconds": 1}}, "clock.seconds"),
        ({"games": 100}, "games"),
        ({"seed": 7}, "seed"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(plain_site, body, named):
    response = plain_site.post("/api/rooms", json={"game": "lawn", "seats": ["human", "human"], **body})
    assert response.status_code == 422
    assert named in response.json()["detail"]


def test_a_typed_move_is_stored_in_its_proper_spelling(site):
    ann, _ = site.table("troublez")
    ok(ann.post("/moves", move=" ＦＬＩＰ ", version=0))
    ok(ann.post("/resignation"))
    assert load_record(ann.call("GET", "/record").text).history == [(0, "flip")]


def test_a_check_explains_a_move_without_playing_it(plain_site):
    ann, bo = plain_site.table()
    card = ann.state["view"]["hand"][0]
    assert ok(ann.post("/checks", move=f"play {card.lower()} 1")) == {"move": f"play {card} 1", "refusal": None}
    assert ok(ann.post("/checks", move="claim 1"))["refusal"]["code"] == "move.refused"
    assert ok(bo.post("/checks", move=f"play {card} 1"))["refusal"] == {"code": "server.not-your-turn", "args": {}}
    assert ann.state["version"] == 0


def test_a_whole_game_against_bots_ends_as_its_record_does(site):
    (ann,) = site.table("lawn", ["easy", "human"])
    last = play_out([ann])[-1]
    assert last["view"] == load_record(ann.call("GET", "/record").text).view(1).to_dict()
    assert last["room"]["winners"] == last["view"]["winners"] != []
    assert refusal(ann.post("/moves", move="pass", version=last["version"])) == (403, "move.game-over")


def test_the_example_in_the_docs_plays_a_game(plain_site, capsys):
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8")
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1].replace("http://127.0.0.1:8000", plain_site.url), {})
    assert re.fullmatch(r"\[[01, ]+\]\n", capsys.readouterr().out)


def test_info_describes_options_that_every_room_accepts(plain_site):
    for name, game in ok(plain_site.get("/api/info"))["games"].items():
        for players in game["players"]:
            for preset in game["presets"].values():
                options = game["defaults"][str(players)] | preset
                assert plain_site.room(name, ["human"] * players, options=options).room["options"] == options
