"""Events over HTTP and sockets, on both databases."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from unittest.mock import patch

import pytest
from websockets.exceptions import ConnectionClosed

from deadhand.club import tables
from deadhand.server.rates import Rates
from deadhand.server.settings import Limits
from harness.events.phones import Phone
from harness.server.client import ok, refusal
from tests.loops import done


def test_two_processes_pair_a_round_once_and_each_tells_its_sockets_of_the_other_s_changes(start, new_database):
    one, two = map(start, [new_database()] * 2)
    olga = Phone([one]).organise()
    with ThreadPoolExecutor(8) as threads:
        guests = list(threads.map(lambda n: olga.invite(f"Guest {n}", [(one, two)[n % 2]]), range(8)))
    assert sorted(guest.entrant for guest in guests) == list(range(1, 9))
    with guests[1].socket(brief=True) as brief, Phone([two], olga.event).socket() as screen:
        assert brief.next() == {"type": "state", "you": guests[1].ask()["you"]}
        olga.sites = [one, two]
        with ThreadPoolExecutor(4) as threads:
            taps = list(threads.map(lambda _: olga.ask("POST", "/rounds", round=1)["rounds"], range(4)))
        assert all(tap == taps[0] and len(tap) == 1 for tap in taps)
        you = brief.next()["you"]
        guests[1].sites = [one]
        ok(guests[1].request("POST", f"/api/rooms/{you['room']}/resignation"))
        assert brief.next()["you"] == you | {"room": None}
        state = screen.next(where=lambda frame: frame["standings"][0]["points"] == 1)

        removed = next(table["room"] for table in state["rounds"][0]["tables"] if not table["places"])
        done(one.server.store.amend(tables.remove_room, removed))
        screen.next(where=lambda frame: removed not in str(frame))
        olga.ask("DELETE")
        assert screen.next("error")["error"]["code"] == "event.no-event"
        with pytest.raises(ConnectionClosed, match="4404"):
            screen.next()


def test_an_event_is_found_by_its_code_and_its_standings_download(plain_site):
    olga = Phone([plain_site]).organise(name="Friday")
    code = olga.invite("=Ann").ask()["code"]
    assert Phone([plain_site], code.lower()).ask()["name"] == "Friday"
    file = plain_site.get(f"/api/events/{code}/standings.csv?language=ru")
    assert file.headers["content-type"] == "text/csv; charset=utf-8"
    assert file.headers["content-disposition"] == f'attachment; filename="deadhand-lawn-{code}.csv"'
    assert file.content.startswith("\ufeffМесто,".encode()) and "\r\n1,'=Ann,0," in file.text


def test_the_operator_s_limits_hold(start):
    site = start(limits={"entrants": 1, "events_per_hour": 1, "wrong_codes_per_hour": 1})
    olga = Phone([site]).organise()
    olga.invite("Ann")
    assert refusal(olga.call("POST", "/entrants", name="Olga")) == (409, "event.full")
    assert olga.request("POST", "/api/events", game="lawn").status_code == 429
    assert [site.get("/api/events/AAAAAA").status_code for _ in range(2)] == [404, 429]


def test_64_phones_behind_one_address_reach_their_tables_at_once_while_another_address_calls():
    """On its way from the QR code to its table, a page asked for 113 files and made 6 requests and 3 sockets."""
    rates = Rates(Limits())
    for address in ("elsewhere", "hall"):
        rates.company.note(address)
    ticks = count()
    with patch("deadhand.server.rates.monotonic", lambda: next(ticks) / 2_000):
        assert not any(rates.admit("hall", is_file=True) for _ in range(64 * 150))
        assert max(rates.admit("hall") for _ in range(64 * 9)) < 10
    for _ in range(64):
        rates.quotas["players"].use("hall")
