"""Finding a game: those who wait call again every second or two, and are paired on their own calls.

A party is picked first, and dealt in only when each of them has called again since. So someone who has gone without a
word is never dealt in, whichever process they had been calling.
"""

import secrets

from deadhand.club import members, ratings, tables
from deadhand.club.ledger import Ledger, Seek, Wish
from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.errors import Refusal

MOST_WAITING = 200
GATHERING = 3.0
"""Seconds for which a newcomer waits, so that those who come together can be paired by rating."""
SILENCE = 5.0
"""Seconds without a call after which someone is neither shown nor paired."""
FORGOTTEN = 600.0
_FRESH = 1.0
"""A call that changes nothing else is not written down this soon after the last."""


def waiting(ledger: Ledger, now: float) -> list[Seek]:
    """The longest wait first."""
    return [each for each in ledger.seeks() if _is_there(each, now)]


def begin(ledger: Ledger, member_id: str, wish: Wish, now: float) -> Seek:
    """In place of whatever they waited for before. The same wish again keeps its place."""
    member, seeks = members.find(ledger, member_id), ledger.seeks()
    ledger.drop_seeks([each.member for each in seeks if now - each.seen > FORGOTTEN])
    there = {each.member: each for each in seeks if _is_there(each, now)}
    if (own := there.pop(member.id, None)) and own.wish == wish:
        return own
    if len(there) >= MOST_WAITING:
        raise Refusal(503, say("club.seek.crowded", limit=MOST_WAITING), retry_after=10)
    rating = ledger.ratings([member.id], wish.game).get(member.id)
    ledger.put_seeks([seek := Seek(member.id, wish, (rating or ratings.NEWCOMER).mu, now, now)])
    return seek


def call(ledger: Ledger, member_id: str, now: float) -> Seek | None:
    """Someone is still there. Gives their seek, which names the room once there is one; None if they have none."""
    seeks = {each.member: each for each in ledger.seeks()}
    if (stored := seeks.get(member_id)) is None or stored.room_id:
        return stored
    own = seeks[member_id] = stored._replace(seen=now)
    there = [each for each in seeks.values() if each.wish == own.wish and _is_there(each, now)]
    if party := _party_of(own, there) if _is_there(stored, now) else []:
        party = [each._replace(is_confirmed=True) if each.member == member_id else each for each in party]
        if all(each.is_confirmed for each in party):
            room_id = _deal(ledger, party)
            party = [each._replace(room_id=room_id) for each in party]
    elif now - own.since >= GATHERING:
        party = _pick(own, [each for each in there if each is not own])
    changed = party or [own._replace(party=None, is_confirmed=False)]
    if party or stored.party or now - stored.seen >= _FRESH:
        ledger.put_seeks(changed)
    return next(each for each in changed if each.member == member_id)


def end(ledger: Ledger, member_id: str) -> str | None:
    """Stop waiting. Gives the room, if they had been dealt in just before."""
    own = next((each for each in ledger.seeks() if each.member == member_id), None)
    if own and not own.room_id:  # Else it stays, in case this answer is lost.
        ledger.drop_seeks([member_id])
    return own.room_id if own else None


def control_of(wish: Wish) -> TimeControl | None:
    return TimeControl(wish.seconds, wish.increment, wish.per_turn) if wish.seconds else None


def _is_there(seek: Seek, now: float) -> bool:
    return not seek.room_id and now - seek.seen <= SILENCE


def _party_of(seek: Seek, there: list[Seek]) -> list[Seek]:
    """Empty if they have none, or any of it has gone."""
    party = [each for each in there if each.party == seek.party] if seek.party else []
    return party if len(party) == seek.wish.seats else []


def _pick(own: Seek, others: list[Seek]) -> list[Seek]:
    """The nearest in rating, and of equals whoever has waited longest. Empty if there are too few."""
    free = [each for each in others if not _party_of(each, others)]
    party, name = [own, *sorted(free, key=lambda it: abs(it.mu - own.mu))][: own.wish.seats], tokens.new_id()
    return [each._replace(party=name, is_confirmed=False) for each in party] if len(party) == own.wish.seats else []


def _deal(ledger: Ledger, party: list[Seek]) -> str:
    wish, found = party[0].wish, ledger.members([each.member for each in party])
    seated, first = [found[each.member] for each in party], secrets.choice(range(wish.seats))
    return tables.open_table(ledger, wish.game, seated, first, control=control_of(wish), rated=wish.rated).id
