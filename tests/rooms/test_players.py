"""A player's seats and lists, and requests that are sent again."""

from dataclasses import replace

import pytest

from deadhand import new_game
from deadhand.rooms.answers.history import import_record
from deadhand.rooms.answers.play import agree, decline, get_state, make_move, resign
from deadhand.rooms.answers.players import adopt, player_rooms
from deadhand.rooms.answers.seats import assign_seat, leave_room, make_room, take_seat
from tests.rooms.rig import Person, refusal


def rooms_of(site, key, **more):
    return site.ask(player_rooms, key, **more)["rooms"]


def test_a_player_names_one_of_their_own_seats_and_no_other(site):
    room = site.room("lawn", ["human"] * 3)
    ann, bo, cy = room.sit(key="phone"), room.sit(key="phone"), room.sit(key="other")
    assert [(each.token, each.state["seat"]) for each in (ann, bo, cy)] == [(f"seat:{n}", n) for n in range(3)]
    assert (ann.state["mine"], cy.room["together"]) == ([0, 1], [[0, 1]])
    for thief in (replace(ann, key="other"), replace(ann, key=None), Person(site, room.id, "phone")):
        assert thief.state["view"]["hand"] == []
        assert refusal(thief, resign)[0] in (401, 403)
    assert "phone" not in site.store.texts[room.id]


def test_a_rematch_is_in_the_list_of_one_who_asked_and_went_away_and_their_clock_waits(site):
    ann, bo = site.table(players=True, clock={"seconds": 60})
    ann.ask(resign)
    bo.ask(agree, kind="rematch")
    assert rooms_of(site, "Ann")[0]["awaiting"]["seats"] == [0]
    sequel = ann.ask(agree, kind="rematch")["room"]["rematch"]
    site.wait(600)
    assert {room["id"]: room["status"] for room in rooms_of(site, "Bo")} == {ann.id: "over", sequel: "playing"}
    assert replace(bo, id=sequel).state["view"]["legal_moves"]


def test_a_list_shows_time_left_offers_who_is_awaited_and_a_loss_on_time(site):
    ann, bo = site.table(players=True, games=2, clock={"seconds": 86_400})
    ann.move()
    ann.ask(agree, kind="undo")
    site.wait(400)
    (room,) = rooms_of(site, "Bo")
    assert (room["clocks"]["left"][0], room["awaiting"]["what"], room["awaiting"]["seats"]) == (86_000, "undo", [1])
    site.wait(86_000)
    bo.ask(agree, kind="next")
    (room,) = rooms_of(site, "Ann")
    assert (room["outcomes"][0]["results"], room["awaiting"]["seats"]) == (["timeout", "won"], [0])


def test_a_long_list_comes_in_pages_and_can_leave_out_old_results(site, monkeypatch):
    monkeypatch.setattr("deadhand.rooms.answers.players.MOST_OWN", 2)
    people = []
    for _ in range(3):
        people.insert(0, site.table(players=True)[0])
        people[0].ask(resign)
        site.wait(1)
    first = site.ask(player_rooms, "Ann")
    rest = site.ask(player_rooms, "Ann", before=first["rooms"][-1]["updated"])
    assert [room["id"] for room in first["rooms"] + rest["rooms"]] == [each.id for each in people]
    assert (first["more"], rest["more"]) == (True, False)
    assert rooms_of(site, "Ann", before=first["rooms"][-1]["updated"], since=first["rooms"][0]["updated"]) == []


def test_old_tokens_are_adopted_with_their_rematch_and_go_on_working(site):
    ann, bo = site.table()
    ann.ask(resign)
    sequel = [each.ask(agree, kind="rematch") for each in (ann, bo)][1]["room"]["rematch"]
    before, claims = ann.room["updated"], [{"id": ann.id, "token": ann.token}, {"id": "0" * 20, "token": "lost"}]
    site.wait(5)
    for _ in range(2):
        assert site.ask(adopt, "Ann", rooms=claims) == {"adopted": [ann.id], "gone": ["0" * 20]}
    listed = {room["id"]: (room["mine"], room["updated"], room["seen"]) for room in rooms_of(site, "Ann")}
    assert listed == dict.fromkeys((ann.id, sequel), ([0], before, []))
    assert ann.state["seat"] == 0
    site.ask(adopt, "someone else", rooms=claims)
    assert [each["code"] for each in replace(bo, id=sequel).room["seen"]] == ["server.seen.seat"]


@pytest.mark.parametrize("key", [None, "Bo"])
def test_sitting_down_again_gives_the_same_seat_though_the_game_has_begun(site, key):
    room = site.room()
    room.sit()
    first, again = (room.sit("Bo", key, request="once") for _ in range(2))
    assert first == again
    assert again.state["view"]["hand"]
    assert refusal(room, take_seat, name="Bo", request="another") == (409, "server.room-full")


@pytest.mark.parametrize("key", [None, "Ann"])
@pytest.mark.parametrize(
    ("answer", "fields"),
    [
        (make_room, {"game": "lawn", "seats": ["human", "easy"]}),
        (make_room, {"game": "lawn", "seats": ["easy", "easy"]}),
        (import_record, {"record": new_game("lawn", seed=1).record().encode()}),
    ],
)
def test_a_room_is_made_once(site, key, answer, fields):
    first, again, other = (site.ask(answer, key, request, **fields) for request in ("once", "once", "another"))
    assert first == again != other
    assert len(site.store.texts) == 2


def test_a_repeated_move_undo_refusal_or_departure_changes_nothing(site):
    (ann,) = site.table("lawn", ["human", "easy"], options={"specials": False})
    for _ in range(2):
        ann.finish_turn()
        site.wait()
    state = ann.ask(agree, "once", kind="undo")
    assert ann.ask(agree, "once", kind="undo") == state
    move = {"move": state["view"]["legal_moves"][0], "version": state["version"]}
    assert ann.ask(make_move, "move", **move) == ann.ask(make_move, "move", **move)
    ann, bo = site.table()
    ann.move()
    for _ in range(2):
        ann.ask(agree, kind="undo")
        offer = bo.ask(decline, "no")["room"]["offer"]
    assert offer["kind"] == "undo"
    bo.ask(resign)
    assert bo.ask(leave_room, "bye") is bo.ask(leave_room, "bye") is None


def test_a_guest_who_is_removed_from_a_lobby_is_told_until_they_dismiss_it(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(key="Ann"), room.sit(key="Bo")
    with guest.watching() as frames:
        frames()
        host.ask(assign_seat, seat=1, kind="human")
        (frame,) = frames()
    assert (frame["removed"], frame["notices"][0]["code"]) == (True, "server.notice.removed")
    assert [(each["mine"], each["removed"]) for each in rooms_of(site, "Bo")] == [([], True)]
    replace(guest, token=None).ask(leave_room)
    assert (rooms_of(site, "Bo"), host.state["seat"]) == ([], 0)


def test_one_request_leaves_all_the_seats_of_a_shared_phone(site):
    room = site.room()
    room.sit(key="phone")
    phone = replace(room.sit(key="phone"), token=None)
    assert rooms_of(site, "phone")[0]["leaving"] == "free"
    phone.ask(leave_room)
    assert refusal(room, get_state) == (404, "server.no-room")


def test_two_names_at_one_table_are_told_apart(site):
    room = site.room()
    room.sit("Ann")
    assert refusal(replace(room, key="Bo"), take_seat, name="Аnn ") == (422, "input.name-alike")
    assert [seat["name"] for seat in room.sit("Ann").room["seats"]] == ["Ann (1)", "Ann (2)"]
    record = new_game("lawn", seed=1).record().replace("players: 2", "players: 2\nname p1: Ann\nname p2: Ann")
    assert [seat["name"] for seat in site.imported(record)[0].room["seats"]] == ["Ann (1)", "Ann (2)"]
