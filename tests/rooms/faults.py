"""Faults that rooms once had or easily could. `python -m tests.rooms.faults` puts each back for the machine to find."""

import inspect
import sys
import textwrap

import pytest

from deadhand.club import ratings, seeking
from deadhand.rooms import lobby, offers, places, seating, standing, states
from deadhand.rooms.room import Header, Room
from deadhand.table.outcomes import Outcome
from deadhand.table.table import Table
from tests.rooms.club_machine import ClubRooms
from tests.rooms.machine import Rooms, run

FAULTS = {
    "an absent player's seat is freed": (seating._require_abandoned, "not room.takeover", "False", "taken from"),
    "a new player's sight of a hand is not told": (seating.sit, "room.note_hand_seen(seat)", "pass", "unannounced"),
    "a stand-in's game is reopened": (Header.is_shared, ' or each.absence == "lent"', "", "reopened against"),
    "an undo after the end is not told": (offers._undo, 'room.note_seen("record")', "pass", "unannounced"),
    "an import is not told": (lobby.imported_room, 'room.note_seen("import")', "pass", "unannounced"),
    "the scores decide a conceded game": (Table.outcome_of, "at == index", "False", "wrong cause"),
    "a match goes on after a concession": (Table._match_concession, "players == 2", "players == 0", "by conceding"),
    "a stand-in wins for its person": (Outcome.without, "if seat in absent", "if False", "won by leaving"),
    "an undo keeps the increment": (offers._undo, "if room.clocks and", "if False and", "gained time"),
    "a lent seat earns the increment": (Room.settle, "has_moved=has_moved", "has_moved=True", "gained time"),
    "the first clock runs unseen": (Room.note, "tuple(self.held_seats)", "()", "runs unseen"),
    "a rematch is in nobody's list": (offers._rematch, "it.name, it.digests", "it.name, ('?',)", "not listed"),
    "a rematch waits for a replaced player": (offers.agree, "if anyway", "if False", "waits for ever"),
    "an offer names nobody": (standing.awaiting, "offer := room.offer", "offer := None", "waits"),
    "a lent seat cannot be taken back": (seating.take_back, '!= "lent"', '!= ""', "return was refused"),
    "a view loses the moves that its prompt needs": (
        states._settled,
        "picture(room.table.game.view(seat) if",
        "picture(__import__('dataclasses').replace(it := room.table.game.view(seat), "
        "legal_moves=it.legal_moves * (seat in room.players)) if",
        "index out of range",
    ),
    "a repeated request is carried out": (Header.has_done, "return request", "return False and request", "twice"),
    "a lost answer loses the seat": (seating.sit, "in room.seats_of(digests)", "in ()", "lost their seat"),
    "deleting re-dates the other copy": (seating.leave, 'keeps_date = status == "over"', "keeps_date = 0", "re-dated"),
    "leaving between games leaves an empty seat": (seating.leaving, '== "between"', '== ""', "empty seat"),
    "a guest is removed in silence": (seating.assign, "*room.removed, *before.digests", "", "in silence"),
}
CLUB_FAULTS = {
    "a leaver is placed by their bot": (places.places, "if seat in leavers:", "if False:", "a wrong place"),
    "a result is counted at each change": (Room.settle, " and not self.places", "", "not that of the games"),
    "a rematch drops the rating": (offers._rematch, "rated=rated", "rated=False", "rematch is not rated"),
    "a player takes two rated seats": (seating.sit, "if room.rated and", "if False and", "no player of its own"),
    "a removed game lives on in later ratings": (ratings._rate_again, "if any(", "if 0 and any(", "not that of"),
    "someone is dealt in without a word": (seeking.call, "if all(", "if any(", "had left was paired"),
    "someone silent is picked": (seeking.call, " and _is_there(each, now)", " and not each.room_id", "unpaired"),
    "clocks are mixed": (seeking.call, "each.wish == own.wish", "each.wish[:3] == own.wish[:3]", "did not ask for"),
}
FAULTS |= CLUB_FAULTS


def put_back(monkeypatch, where, right, wrong):
    function = inspect.unwrap(getattr(where, "fget", where))
    source, made = textwrap.dedent(inspect.getsource(function)), {}
    assert source.count(right) == 1
    exec(source[source.index("def ") :].replace(right, wrong), function.__globals__, made)
    monkeypatch.setattr(function, "__code__", made[function.__name__].__code__)


def search(fault, most=1_000):
    """The machine's complaint, if it has one, and how many rooms it had played."""
    played = []
    with pytest.MonkeyPatch.context() as monkeypatch:
        put_back(monkeypatch, *FAULTS[fault][:3])
        try:
            run(most, machine=lambda: played.append(None) or (ClubRooms if fault in CLUB_FAULTS else Rooms)())
        except (AssertionError, IndexError) as failure:
            return str(failure), len(played)
    return "", len(played)


if __name__ == "__main__":
    missed = 0
    for name in sys.argv[1:] or FAULTS:
        complaint, rooms = search(name)
        missed += (is_missed := FAULTS[name][3] not in complaint)
        print(f"{'MISSED' if is_missed else 'found'} after {rooms} rooms: {name} ({complaint})", flush=True)
    sys.exit(missed)
