"""The rooms' answers over HTTP and on real databases. tests/rooms has what they say."""

import re
from pathlib import Path

import pytest

from deadhand.core.record_reader import MAX_RECORD
from deadhand.server.routes import shapes
from harness.server.client import Guest, ok, play_out, refusal


def test_a_move_is_answered_with_the_state_that_a_get_gives(site):
    ann, _ = site.table()
    before, answer = ann.state, ann.move()
    assert answer == ann.state
    assert answer["version"] == before["version"] + 1
    assert shapes.State.model_validate(answer).model_dump(mode="json") == answer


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
        ({"seats": ["human", "hard@weights=run.npz"]}, "hard@weights"),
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


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"move": "flip", "version": 0}', 200),
        ('{"move": "ＦＬＩＰ ", "version": 0}', 200),
        ('\ufeff{"move": "flip", "version": 0}', 200),
        ('{"move": "flip", "version": 1}', 409),
        ('{"move": "take 1", "version": 0}', 422),
        ('{"move": "flip", "version": "0"}', 422),
        ('{"move": "flip", "version": 0.0}', 422),
        ('{"move": "flip", "version": 0, "seat": 1}', 422),
        ('{"move": "\\ud800", "version": 0}', 422),
        ("", 422),
    ],
)
def test_a_move_s_body_is_read_strictly_but_only_after_the_token(plain_site, body, status):
    for scheme, expected in (("Bearer", status), ("bearer", status), ("Basic", 401)):
        ann, _ = plain_site.table("troublez")
        headers = {"Authorization": f"{scheme} {ann.token}"}
        assert plain_site.post(f"/api/rooms/{ann.id}/moves", content=body, headers=headers).status_code == expected


def test_a_room_is_listed_found_played_again_and_erased(start, new_database):
    def fitting(shape, response):
        data = ok(response)
        assert shape.model_validate(data).model_dump(mode="json") == data
        return data

    site = start(new_database(), private=True)
    ann = site.room().sit()
    assert ok(site.get("/api/rooms")) == {"rooms": []}
    code = fitting(shapes.State, ann.call("PATCH", listed=True))["room"]["code"]
    assert [room["id"] for room in fitting(shapes.Rooms, site.get("/api/rooms"))["rooms"]] == [ann.id]
    assert ok(site.get(f"/api/codes/{code}")) == {"id": ann.id}
    bo = ann.sit("Bo")
    assert ok(site.get("/api/rooms")) == {"rooms": []}
    ok(ann.post("/resignation"))
    fitting(shapes.Replay, ann.call("GET", "/replay?seat=1"))
    sequel = [fitting(shapes.State, guest.post("/offers/rematch")) for guest in (ann, bo)][1]["room"]["rematch"]
    assert {room["id"] for room in fitting(shapes.Rooms, site.get("/api/local-rooms"))["rooms"]} == {ann.id, sequel}
    assert [guest.call("DELETE").status_code for guest in (ann, bo)] == [204, 204]
    claims = [{"id": room_id, "token": bo.token} for room_id in (ann.id, sequel)]
    own = fitting(shapes.OwnRooms, site.post("/api/my-rooms", json={"rooms": claims}))
    assert ([(room["id"], room["mine"]) for room in own["rooms"]], own["gone"]) == ([(sequel, [1])], [ann.id])


def test_bots_move_unasked_and_the_record_goes_out_as_a_file_and_in_again(site):
    (ann,) = site.table("lawn", ["easy", "human"])
    play_out([ann])
    response = ann.spectator.call("GET", "/record")
    assert response.headers["content-disposition"].startswith('attachment; filename="lawn-')
    assert site.imported(response.text.encode("utf-16"))[0].call("GET", "/record").text == response.text


def test_an_oversized_import_is_told_the_limit(plain_site):
    response = plain_site.post("/api/imports", content=b"x" * (MAX_RECORD + 1))
    assert response.status_code == 413
    assert str(MAX_RECORD) in response.json()["detail"]


def test_the_rule_book_describes_the_options_in_its_query(plain_site):
    def book(options):
        return plain_site.get("/api/rules/troublez", params={"players": 3, "options": options})

    assert ok(book("{}"))["house_rules"] == []
    assert len(ok(book('{"joins": "right-end"}'))["house_rules"]) == 1
    for bad in ("", "{", "[]", '{"joins": "middle"}', '{"\\ud800": 1}', '{"joins": ' + "[" * 900 + "]" * 900 + "}"):
        assert book(bad).status_code == 422


def test_the_example_in_the_docs_plays_a_game(plain_site, capsys):
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8")
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1].replace("http://127.0.0.1:8000", plain_site.url), {})
    assert re.fullmatch(r"\[[01, ]+\]\n", capsys.readouterr().out)
