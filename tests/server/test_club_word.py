"""The club word, and the setting that turns public lists off."""

from contextlib import ExitStack

import pytest

from deadhand import new_game
from harness.server.client import Guest, Site, ok, refusal
from harness.server.servers import Forked
from tests.cli.running import run

NEEDED, WRONG = (403, "operator.word.needed"), (403, "operator.word.wrong")
ROOM = {"game": "lawn", "seats": ["human", "human"]}


@pytest.fixture
def device():
    """A function that gives a new browser's client, after it has typed a word if there is one."""
    with ExitStack() as stack:

        def new(site, word=None, address=None):
            ok((client := stack.enter_context(Site(site.url, address))).post("/api/player"))
            if word:
                ok(give(client, word))
            return client

        yield new


def give(client, word):
    return client.post("/api/player/word", json={"word": word})


def finished_room(host, guest):
    room = host.room()
    people = [room.sit("Ann"), room.at(guest).sit("Bo")]
    people[0].finish_turn()
    ok(people[1].post("/resignation"))
    return people


def test_without_the_word_no_route_makes_a_room_or_lists_anyone(start, new_database, device):
    site = start(new_database(), club_word="brains")
    member, guest = device(site, "brains"), device(site)
    _, bo = finished_room(member, guest)
    lobby = member.room().at(guest).sit("Bo")  # The first to sit is the host.
    for client in (guest, site):
        assert refusal(client.post("/api/rooms", json=ROOM)) == NEEDED
        assert refusal(client.post("/api/imports", content=new_game("lawn", seed=1).record())) == NEEDED
        assert refusal(client.put("/api/club/seek", json={"game": "lawn", "name": "Bo"})) == NEEDED
    assert refusal(guest.post("/api/events", json={"game": "lawn"})) == NEEDED
    event = ok(member.post("/api/events", json={"game": "lawn"}))
    ok(guest.post(f"/api/events/{event['id']}/entrants", json={"name": "Bo"}))
    assert refusal(bo.post("/retries", move=1)) == NEEDED
    assert refusal(lobby.call("PATCH", listed=True)) == NEEDED
    assert refusal(guest.put("/api/club/me", json={"name": "Bo", "listed": True})) == NEEDED
    ok(give(guest, "brains"))
    ok(bo.post("/retries", move=1))
    ok(lobby.call("PATCH", listed=True))
    ok(guest.put("/api/club/me", json={"name": "Bo", "listed": True}))


def test_a_guest_has_a_rematch_only_against_someone_with_the_word(start, device):
    site = start(club_word="brains")
    member, guest, other = device(site, "brains"), device(site), device(site)
    ann, bo = finished_room(member, guest)
    ok(bo.post("/offers/rematch"))
    assert Guest(guest, ok(ann.post("/offers/rematch"))["room"]["rematch"]).state["mine"] == [1]
    room = member.room()
    guests = [room.at(guest).sit("Bo"), room.at(other).sit("Cy")]
    ok(guests[0].post("/resignation"))
    assert refusal(guests[1].post("/offers/rematch")) == NEEDED


def test_the_word_holds_on_linked_devices_and_other_processes_until_it_is_changed(start, new_database, device):
    first = start(database := new_database(), club_word="brains")
    phone, laptop = device(first, "brains"), device(first)
    ok(give(phone, "brains"))
    ok(laptop.put("/api/player/link", json=ok(phone.post("/api/player/link"))))
    laptop.room()
    for word, answer in (("Brains!", (200, None)), ("peas", NEEDED)):
        later = device(start(database, club_word=word))
        later.cookies = phone.cookies
        assert refusal(later.post("/api/rooms", json=ROOM)) == answer


@pytest.mark.parametrize(
    ("word", "typed", "others"),
    [
        (
            "ann's brains 7",
            ["Ann’s brains 7. ", "ＡＮＮＳ\u3000ｂｒａｉｎｓ７", "\u200banns-brains\u00a07"],
            ["anns brains"],
        ),
        ("Ёжик в тумане", ["ежик в тумане", "Е\u0308ЖИКВТУМАНЕ!"], ["ежик", "", "!", "\x00"]),
        ("豌豆射手🌻", ["豌豆 射手 🌻\ufe0f。", "“豌豆射手🌻”"], ["豌豆射手", "豌豆射手🌽"]),
    ],
)
def test_the_word_is_read_as_a_phone_types_it(start, word, typed, others):
    site = start(club_word=word)
    assert [refusal(give(site, each)) for each in others] == [WRONG] * len(others)
    assert [give(site, each).status_code for each in typed] == [204] * len(typed)
    site.room()  # A script needs only to keep the cookie.


def test_guesses_are_limited_by_address_and_cost_those_who_are_in_nothing(start, device):
    site = start(club_word="brains", limits={"wrong_words_per_hour": 2})
    member = device(site, "brains", "192.0.2.1")
    answers = [refusal(give(device(site, None, "192.0.2.1"), word)) for word in ("a", "b", "c", "brains")]
    assert answers == [WRONG, WRONG, *[(429, "operator.word.too-many")] * 2]
    member.room()
    device(site, "brains", "192.0.2.2").room()


def test_with_listing_off_nothing_is_listed_and_invitations_work(start, tmp_path, device):
    before = device(start(database := f"sqlite:///{tmp_path}/rooms.db"))
    room = before.room(listed=True)
    assert len(ok(before.get("/api/rooms"))["rooms"]) == 1
    with Forked.serving(database, "--no-listing", "--club-word", "brains") as server:
        client, off = device(server), (403, "operator.no-listing")
        assert ok(client.get("/api/rooms")) == {"rooms": []}
        assert refusal(client.post("/api/rooms", json=ROOM)) == NEEDED
        ok(give(client, "brains"))
        assert refusal(client.post("/api/rooms", json=ROOM | {"listed": True})) == off
        assert refusal(client.put("/api/club/me", json={"name": "Bo", "listed": True})) == off
        assert ok(client.get(f"/api/codes/{room.room['code']}")) == {"id": room.id}
        assert room.at(client).sit().seat == 0
        assert "brains" not in server.log + server.output


@pytest.mark.parametrize("word", ["", " ?! ", "x" * 101])
def test_a_word_that_anything_would_match_stops_the_server(tmp_path, word):
    result = run("serve", "--port", 0, "--db", f"sqlite:///{tmp_path}/rooms.db", "--club-word", word)
    assert (result.status, list(tmp_path.iterdir())) == (1, [])
    assert "club word" in result.err
