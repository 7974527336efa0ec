"""Finding rooms, and who sits where."""

import pytest

from deadhand.rooms.answers.finding import find_room, listed_rooms, local_rooms, my_rooms, reopen_room
from deadhand.rooms.answers.play import get_state, resign
from deadhand.rooms.answers.seats import assign_seat, leave_room, list_room, take_seat
from tests.rooms.rig import AWAY, Person, Site, refusal


def listed(site):
    return [room["id"] for room in site.ask(listed_rooms)["rooms"]]


def rooms_of(site, *guests):
    return site.ask(my_rooms, rooms=[{"id": each.id, "token": each.token} for each in guests])


def test_a_code_is_found_however_it_is_typed(site):
    room = site.room()
    code = room.room["code"]
    wide = "".join(chr(ord(char) + 0xFEE0) for char in code)
    for typed in (code, f" {code[:3].lower()}-{code[3:].lower()} ", wide, code.translate(str.maketrans("AKM", "АКМ"))):
        assert site.ask(find_room, code=typed) == {"id": room.id}
    assert refusal(site, find_room, code="OOOOOO") == (404, "server.no-code")


def test_a_room_gets_another_code_if_its_first_is_taken(site, monkeypatch):
    codes = iter([site.room().room["code"], "222222"])
    monkeypatch.setattr("deadhand.rooms.tokens.new_code", lambda: next(codes))
    assert site.room().room["code"] == "222222"


def test_a_room_is_listed_only_by_its_host_and_only_while_a_seat_is_free(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    assert room.id not in listed(site)
    assert refusal(guest, list_room, listed=True) == (403, "server.not-host")
    host.ask(list_room, listed=True)
    assert room.id in listed(site)
    room.sit()
    assert room.id not in listed(site)


def test_a_name_is_cleaned_but_stays_text(site):
    room = site.room("troublez", ["human"] * 3)
    room.sit("  <img onerror=x> '; --\x00\x1b\n")
    room.sit(" ")
    assert refusal(room, take_seat, name="x" * 41) == (422, "input.name-too-long")
    assert [seat["name"] for seat in room.room["seats"]] == ["<img onerror=x> '; --", None, None]


def test_a_seat_can_be_chosen(site):
    room = site.room()
    assert room.sit(seat=1).room["host"] == 1
    assert refusal(room, take_seat, seat=1) == (409, "server.seat-taken")


def test_the_host_gives_an_empty_seat_to_a_bot_and_the_game_starts(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    assert refusal(guest, assign_seat, seat=2, kind="easy") == (403, "server.not-host")
    assert refusal(host, assign_seat, seat=2, kind="os:system") == (422, "server.unknown-seat-kind")
    assert refusal(host, assign_seat, seat=-1, kind="easy") == (404, "server.no-seat")
    assert host.ask(assign_seat, seat=2, kind="easy")["room"]["status"] == "playing"


def test_a_freed_seat_s_token_stops_working(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    host.ask(assign_seat, seat=1, kind="human")
    assert guest.state["seat"] is None
    assert refusal(guest, resign) == (401, "server.no-token")


def test_when_the_host_leaves_the_next_person_inherits_and_the_last_erases_the_room(site):
    room = site.room("troublez", ["human"] * 3)
    host, guest = room.sit(), room.sit()
    host.ask(leave_room)
    assert (room.room["host"], room.room["seats"][0]) == (1, {"kind": "human", "name": None, "open": True})
    guest.ask(leave_room)
    assert refusal(room, get_state) == (404, "server.no-room")


def test_a_seat_in_play_can_be_given_away_only_once_its_player_has_been_away(site):
    host, guest = site.table(takeover=True)
    hand = guest.state["view"]["hand"]
    with guest.watching():
        site.wait(AWAY)
        assert refusal(host, assign_seat, seat=1, kind="human") == (409, "server.not-away")
    site.wait(AWAY - 1)
    assert refusal(host, assign_seat, seat=1, kind="easy") == (409, "server.not-away")
    site.wait(1)
    host.ask(assign_seat, seat=1, kind="easy")
    assert (guest.state["seat"], host.room["seats"][1]["kind"]) == (1, "easy")
    host.ask(assign_seat, seat=1, kind="human")
    assert guest.spectator.sit("Bo again").state["view"]["hand"] == hand
    assert (guest.state["removed"], [each["code"] for each in host.room["seen"]]) == (True, ["server.seen.seat"])


def test_a_host_who_has_vanished_can_be_replaced_by_any_player(site):
    _, guest = site.table()
    site.wait(AWAY)
    guest.ask(assign_seat, seat=0, kind="easy")
    assert guest.room["host"] == 1
    site.wait()
    assert guest.room["to_act"] == 1


def test_the_host_cannot_take_the_cards_of_a_bot_or_of_someone_in_a_slow_game(site):
    host, _ = site.table("lawn", ["human", "human", "easy"], clock={"seconds": 86_400, "per_turn": True})
    assert refusal(host, assign_seat, seat=1, kind="human") == (409, "server.clock-decides")
    assert refusal(host, assign_seat, seat=2, kind="human") == (409, "server.bot-stays")


def test_my_rooms_are_those_to_which_i_hold_tokens_newest_first(site):
    ann, bo = site.table()
    site.wait(1)
    waiting, other = site.room("troublez").sit(), site.room().sit()
    found = rooms_of(site, ann, bo, waiting, Person(site, other.id, ann.token), Person(site, "junk", "junk"))
    assert [(room["id"], room["mine"], room["to_act"]) for room in found["rooms"]] == [
        (waiting.id, [0], None),
        (ann.id, [0, 1], 0),
    ]
    assert found["gone"] == [other.id, "junk"]


def test_deleting_a_shared_game_leaves_it_to_the_other_player(site):
    ann, bo = site.table()
    assert refusal(ann, leave_room) == (409, "server.resign-first")
    ann.ask(resign)
    ann.ask(leave_room)
    assert rooms_of(site, ann)["gone"] == [ann.id]
    assert bo.room["seats"][0] == {"kind": "human", "name": "Ann", "open": False}
    bo.ask(leave_room)
    assert refusal(bo, get_state) == (404, "server.no-room")


@pytest.mark.parametrize(
    ("seats", "asked", "allowed"),
    [(["human", "easy"], False, True), (["human", "human"], False, False), (["human", "human"], True, True)],
)
def test_hints_between_people_must_be_agreed(site, seats, asked, allowed):
    assert site.room("lawn", seats, hints=asked).room["hints"] is allowed


def test_a_private_server_reopens_its_own_rooms_and_no_others(site):
    private, public = Site(site.store, private=True), site
    (mine,), (theirs, _) = private.table("lawn", ["human", "easy"]), public.table()
    assert [(room["id"], room["mine"]) for room in private.ask(local_rooms)["rooms"]] == [(mine.id, [0])]
    (key,) = mine.spectator.ask(reopen_room)["keys"]
    assert Person(private, mine.id, **key).state == mine.state
    for who, answer in ((public, local_rooms), (mine.at(public), reopen_room), (theirs.at(private), reopen_room)):
        assert refusal(who, answer) == (403, "server.not-private")
