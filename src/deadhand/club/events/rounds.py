"""Beginning a round, taking it back, and ending the event. Each function changes a draft."""

from deadhand.club.events.entry import require_running
from deadhand.club.events.event import Event, Table
from deadhand.club.events.pairing import MOST_ROUNDS, Pairing, foresee
from deadhand.club.ledger import Ledger, Member
from deadhand.club.tables import open_table
from deadhand.core.message import say
from deadhand.rooms.errors import Refusal


def is_due(event: Event, number: int) -> bool:
    """Whether this round is to be paired now. False if it has been, as after a second tap."""
    if 0 < number <= len(event.rounds):
        return False
    require_running(event)
    if number != len(event.rounds) + 1:
        raise Refusal(409, say("event.not-next", n=len(event.rounds) + 1))
    if number > MOST_ROUNDS:
        raise Refusal(409, say("event.too-long", limit=MOST_ROUNDS))
    _require_results(event)
    if len(event.present) < 2:
        raise Refusal(409, say("event.too-few"))
    return True


def basis(event: Event) -> object:
    """All that a pairing depends on."""
    return event.present, event.length, [(table.seats, table.places) for table in event.tables]


def begin(ledger: Ledger, event: Event, pairing: Pairing) -> None:
    event.rounds.append(pairing.round)
    event.system, event.planned = pairing.system, pairing.planned
    for table in pairing.round.tables:
        _deal(ledger, event, table)


def take_back(event: Event, number: int) -> None:
    require_running(event)
    if number > len(event.rounds):
        return
    if number < max(len(event.rounds), 1) or any(table.places for table in event.rounds[-1].tables):
        raise Refusal(409, say("event.has-results"))
    event.rounds.pop()
    if not event.rounds:
        event.system, event.planned = None, 0


def use_cards(ledger: Ledger, event: Event, table: Table, real_cards: bool) -> None:
    if real_cards == (table.room is None):
        return
    if table.places or event.is_over or all(table is not each for each in event.rounds[-1].tables):
        raise Refusal(409, say("event.settled"))
    table.room, table.reports = None, []
    if not real_cards and not _deal(ledger, event, table):
        raise Refusal(409, say("event.needs-phones"))


def set_length(event: Event, length: int | None) -> None:
    event.length, event.planned = length, 0
    event.planned = foresee(event)[1]


def set_over(event: Event, is_over: bool) -> None:
    if is_over and not event.rounds:
        raise Refusal(409, say("event.not-begun"))
    if is_over:
        _require_results(event)
    event.is_over = is_over


def _require_results(event: Event) -> None:
    if event.rounds and (awaited := sum(not table.places for table in event.rounds[-1].tables)):
        raise Refusal(409, say("event.awaited", n=awaited))


def _deal(ledger: Ledger, event: Event, table: Table) -> bool:
    """Open a table's room, if all at it are here with a phone and the event is played on phones."""
    people = map(event.entrant, table.seats)
    members = [Member(it.member, it.player, it.name) for it in people if it.member and it.player and it.present]
    if not event.real_cards and len(members) == len(table.seats):
        terms = {"control": event.control, "rated": event.rated, "event": event.id}
        table.room = open_table(ledger, event.game, members, 0, event.options, **terms).id
    return table.room is not None
