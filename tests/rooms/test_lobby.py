"""Finding rooms, and who sits where."""

import pytest

from harness.server.client import Guest, ok, refusal
from harness.server.servers import eventually


def listed(site):
    return [room["id"] for room in ok(site.get("/api/rooms"))["rooms"]]


def my_rooms(site, *guests):
    return ok(site.post("/api/my-rooms", json={"rooms": [{"id": each.id, "token": each.token} for each in guests]}))


def test_a_code_is_found_however_it_is_typed(site):
    room = site.room()
    code = room.room["code"]
    wide = "".join(chr(ord(char) + 0xFEE0) for char in code)
    for typed in (code, f" {code[:3].lower()}-{code[3:].lower()} ", wide, code.translate(str.maketrans("AKM", "АКМ"))):
        assert ok(site.get(f"/api/codes/{typed}")) == {"id": room.id}
    assert refusal(site.get("/api/codes/OOOOOO")) == (404, "server.no-code")


def test_a_room_gets_another_code_if_its_first_is_taken(site, monkeypatch):
    codes = iter([site.room().room["code"], "222222"])
    monkeypatch.setattr("deadhand.rooms.tokens.new_code", lambda: next(codes))
    assert site.room().room["code"] == "222222"


def test_a_room_is_listed_only_by_its_host_and_only_while_a_seat_is_free(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    assert room.id not in listed(site)
    assert refusal(guest.call("PATCH", listed=True)) == (403, "server.not-host")
    ok(host.call("PATCH", listed=True))
    assert room.id in listed(site)
    room.sit()
    assert room.id not in listed(site)


def test_a_name_is_cleaned_but_stays_text(site):
    room = site.room("troublez", ["human"] * 3)
    room.sit("  <img onerror=x> '; --\x00\x1b\n")
    room.sit(" ")
    assert refusal(room.post("/seats", name="x" * 41)) == (422, "input.name-too-long")
    assert [seat["name"] for seat in room.room["seats"]] == ["<img onerror=x> '; --", None, None]


def test_a_seat_can_be_chosen(site):
    room = site.room()
    assert room.sit(seat=1).room["host"] == 1
    assert refusal(room.post("/seats", seat=1)) == (409, "server.seat-taken")


def test_the_host_gives_an_empty_seat_to_a_bot_and_the_game_starts(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    assert refusal(guest.call("PUT", "/seats/2", kind="easy")) == (403, "server.not-host")
    assert refusal(host.call("PUT", "/seats/2", kind="os:system")) == (422, "server.unknown-seat-kind")
    assert refusal(host.call("PUT", "/seats/-1", kind="easy")) == (404, "server.no-seat")
    assert ok(host.call("PUT", "/seats/2", kind="easy"))["room"]["status"] == "playing"


def test_a_freed_seat_s_token_stops_working(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    ok(host.call("PUT", "/seats/1", kind="human"))
    assert guest.state["seat"] is None
    assert refusal(guest.post("/resignation")) == (401, "server.no-token")


def test_when_the_host_leaves_the_next_person_inherits_and_the_last_erases_the_room(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    ok(host.call("DELETE"))
    assert (room.room["host"], room.room["seats"][0]) == (1, {"kind": "human", "name": None, "open": True})
    ok(guest.call("DELETE"))
    assert room.call("GET").status_code == 404


def test_a_seat_in_play_can_be_given_away_only_once_its_player_has_been_away(start):
    host, guest = start(limits={"away_seconds": 1}).table()
    hand = guest.state["view"]["hand"]
    with guest.socket() as socket:
        socket.next()
        assert refusal(host.call("PUT", "/seats/1", kind="human")) == (409, "server.not-away")
    eventually(lambda: host.call("PUT", "/seats/1", kind="easy").is_success)
    assert (guest.state["seat"], host.room["seats"][1]["kind"]) == (1, "easy")
    ok(host.call("PUT", "/seats/1", kind="human"))
    assert guest.spectator.sit("Bo again").state["view"]["hand"] == hand


def test_a_host_who_has_vanished_can_be_replaced_by_any_player(start):
    _, guest = start(limits={"away_seconds": 1}).table()
    eventually(lambda: guest.call("PUT", "/seats/0", kind="easy").is_success)
    assert guest.room["host"] == 1
    eventually(lambda: guest.room["to_act"] == 1)


def test_the_host_cannot_take_the_cards_of_a_bot_or_of_someone_in_a_slow_game(plain_site):
    host, _ = plain_site.table("lawn", ["human", "human", "easy"], clock={"seconds": 86_400, "per_turn": True})
    assert refusal(host.call("PUT", "/seats/1", kind="human")) == (409, "server.clock-decides")
    assert refusal(host.call("PUT", "/seats/2", kind="human")) == (409, "server.bot-stays")


def test_my_rooms_are_those_to_which_i_hold_tokens_newest_first(site):
    ann, bo = site.table()
    waiting, other = site.room("troublez").sit(), site.room().sit()
    found = my_rooms(site, ann, bo, waiting, Guest(site, other.id, ann.token), Guest(site, "junk", "junk"))
    assert [(room["id"], room["mine"], room["to_act"]) for room in found["rooms"]] == [
        (waiting.id, [0], None),
        (ann.id, [0, 1], 0),
    ]
    assert found["gone"] == [other.id, "junk"]


def test_deleting_a_shared_game_leaves_it_to_the_other_player(site):
    ann, bo = site.table()
    assert refusal(ann.call("DELETE")) == (409, "server.resign-first")
    ok(ann.post("/resignation"))
    ok(ann.call("DELETE"))
    assert my_rooms(site, ann)["gone"] == [ann.id]
    assert bo.room["seats"][0] == {"kind": "human", "name": "Ann", "open": False}
    ok(bo.call("DELETE"))
    assert bo.call("GET").status_code == 404


@pytest.mark.parametrize(
    ("seats", "asked", "allowed"),
    [(["human", "easy"], False, True), (["human", "human"], False, False), (["human", "human"], True, True)],
)
def test_hints_between_people_must_be_agreed(plain_site, seats, asked, allowed):
    assert plain_site.room("lawn", seats, hints=asked).room["hints"] is allowed


def test_a_private_server_reopens_its_own_rooms_and_no_others(start, tmp_path):
    database = f"sqlite:///{tmp_path}/rooms.db"
    private, public = start(database, private=True), start(database)
    (mine,), (theirs, _) = private.table("lawn", ["human", "easy"]), public.table()
    assert [(room["id"], room["mine"]) for room in ok(private.get("/api/local-rooms"))["rooms"]] == [(mine.id, [0])]
    (key,) = ok(mine.spectator.post("/keys"))["keys"]
    assert Guest(private, mine.id, **key).state == mine.state
    for response in (public.get("/api/local-rooms"), mine.at(public).post("/keys"), theirs.at(private).post("/keys")):
        assert refusal(response) == (403, "server.not-private")
