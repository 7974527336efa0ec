"""The answer to each request about an event. Unless it says otherwise, that is the caller's state of the event."""

from collections.abc import Callable
from typing import Any

from deadhand.club import members
from deadhand.club.events import entry, keeping, results, rounds, states
from deadhand.club.events.event import Event, Places, Table
from deadhand.club.events.export import standings_csv
from deadhand.club.events.pairing import Pairing, pair, table_range
from deadhand.club.ledger import Ledger
from deadhand.club.service import club_of
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.names import check_name
from deadhand.games import ruleset_of, settle_options
from deadhand.rooms import play, tokens
from deadhand.rooms.callers import Caller
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room
from deadhand.rooms.states import Data
from deadhand.text.languages import match_language

_MOST_LISTED = 50
_ATTEMPTS = 5


async def make_event(
    caller: Caller,
    game: str,
    name: str = "",
    options: dict[str, Any] | None = None,
    clock: Data | None = None,
    length: int | None = None,
    real_cards: bool = False,
    rated: bool = False,
) -> Data:
    """The caller is its organiser. `length` is the number of rounds, which by default suits the field."""
    service, organiser, fewest = club_of(caller), _player(caller)[0], ruleset_of(game).player_counts[0]
    await caller.permit("open")
    settled, now = settle_options(game, fewest, options) | {"first": 0}, service.clock.now()
    for size in table_range(game):
        settle_options(game, size, settled)
    if rated and (real_cards or settled != settle_options(game, fewest, {"first": 0})):
        raise InputError(say("event.not-rateable"))
    terms: Data = {"options": settled, "length": length, "real_cards": real_cards, "rated": rated}
    terms |= {"id": tokens.id_from(caller.secret("event")), "control": TimeControl(**clock) if clock else None}
    event = Event(
        code=tokens.new_code(), name=check_name(name), game=game, organisers=[organiser], created=now, **terms
    )
    service.use_quota("events", caller.address)
    return states.state(await service.store.amend(keeping.create, event, service.most_events), caller.player)


async def my_events(caller: Caller) -> Data:
    """The latest events that the caller runs or has entered, in brief."""
    found = await club_of(caller).store.consult(lambda ledger: ledger.events.held(caller.player, _MOST_LISTED))
    return {"events": [*map(states.summary, found)]}


async def get_event(caller: Caller, event: str) -> Data:
    """An event, by its id or its short code."""
    return states.state(await look_up(caller, event), caller.player)


async def export_standings(caller: Caller, event: str, language: str = "en") -> Data:
    """The standings as CSV."""
    found = await look_up(caller, event)
    name = f"deadhand-{found.game}-{found.code}.csv"
    return {"name": name, "text": standings_csv(found, match_language(language) or "en")}


async def change_event(
    caller: Caller,
    event: str,
    name: str | None = None,
    length: int | None = None,
    open: bool | None = None,
    over: bool | None = None,
) -> Data:
    """The organiser renames it, sets its `length` (0 suits the field), closes entries, or ends or reopens it."""

    def change(_: Ledger, draft: Event) -> None:
        entry.require_organiser(draft, caller.player)
        draft.name = draft.name if name is None else check_name(name)
        draft.is_open = draft.is_open if open is None else open
        if length is not None:
            rounds.set_length(draft, length or None)
        if over is not None:
            rounds.set_over(draft, over)

    return await _act(caller, event, change)


async def erase_event(caller: Caller, event: str) -> None:
    """The organiser erases it. Its games stay with their players."""
    entry.require_organiser(found := await look_up(caller, event), _player(caller))
    await club_of(caller).store.amend(keeping.remove, found.id)


async def enter_event(caller: Caller, event: str, name: str = "", phone: bool = True) -> Data:
    """The caller enters, or comes back. The organiser enters someone who has no `phone`."""
    service = club_of(caller)

    def add(_: Ledger, draft: Event) -> None:
        entry.require_organiser(draft, caller.player)
        entry.add(draft, name, None, service.most_entrants)

    def enter(ledger: Ledger, draft: Event) -> None:
        entrant = entry.enter(draft, caller.player, name, service.most_entrants)
        entrant.member = entrant.member or members.join(ledger, caller.player, entrant.name, service.most_members).id

    if phone and not await service.member_of(_player(caller)):
        service.use_quota("players", caller.address)
    return await _act(caller, event, enter if phone else add)


async def change_entrant(
    caller: Caller,
    event: str,
    entrant: int,
    name: str | None = None,
    present: bool | None = None,
    organiser: bool | None = None,
    phone_of: int | None = None,
) -> Data:
    """An entrant's `name`, and whether they are `present`. To leave is to resign a game that is going.

    Only an organiser changes another's, appoints an `organiser`, or gives an entrant the `phone_of` a newcomer.
    """

    def change(_: Ledger | None, draft: Event) -> None:
        who = draft.entrant(entrant)
        if who.player not in caller.player or organiser is not None or phone_of is not None:
            entry.require_organiser(draft, caller.player)
        if name is not None:
            entry.rename(draft, who, name)
        if phone_of is not None:
            entry.hand_over(draft, who, draft.entrant(phone_of))
        if organiser is not None:
            entry.appoint(draft, who, organiser)
        if present is not None:
            (entry.come_back if present else entry.leave)(draft, who)

    if present is False:
        # The game is resigned first, so that a kill between the two steps leaves no table waiting for a leaver.
        seen = await look_up(caller, event)
        if caller.player and _request(caller) not in seen.requests:
            change(None, seen)  # On a copy, to be refused now if at all.
            await _resign_if_left(caller, seen, entrant)
    changed = await _change(caller, event, change)
    if present is False and await _resign_if_left(caller, changed, entrant):  # A round was paired just then.
        changed = await look_up(caller, changed.id)
    return states.state(changed, caller.player)


async def _resign_if_left(caller: Caller, event: Event, entrant: int) -> bool:
    _, table = event.table_of(entrant) or (None, None)
    if entrant in event.present or not table or not table.room or table.places:
        return False
    seat = table.seats.index(entrant)
    await _in_room(caller, table.room, lambda room: play.resign(room, seat))
    return True


async def pair_round(caller: Caller, event: str, round: int) -> Data:
    """The organiser has this round paired and its rooms opened. Asking again for the same round changes nothing."""
    for _ in range(_ATTEMPTS):
        entry.require_organiser(seen := await look_up(caller, event), _player(caller))
        if not rounds.is_due(seen, round) or _request(caller) in seen.requests:
            return states.state(seen, caller.player)
        # Pairing may take seconds, for which the club's lock must not be held.
        changed = await _begin(caller, seen, await caller.service.background.run_now(pair, seen))
        if len(changed.rounds) >= round:
            return states.state(changed, caller.player)
    raise Refusal(503, say("server.busy"), retry_after=1)


async def _begin(caller: Caller, seen: Event, pairing: Pairing) -> Event:
    def begin(ledger: Ledger, draft: Event) -> None:
        if rounds.is_due(draft, len(seen.rounds) + 1) and rounds.basis(draft) == rounds.basis(seen):
            rounds.begin(ledger, draft, pairing)

    return await _change(caller, seen.id, begin)


async def take_back_round(caller: Caller, event: str, round: int) -> Data:
    """The organiser takes back the latest round, while it has no result. Its rooms are erased."""

    def take_back(_: Ledger, draft: Event) -> None:
        entry.require_organiser(draft, caller.player)
        rounds.take_back(draft, round)

    return await _act(caller, event, take_back)


async def report_result(
    caller: Caller, event: str, round: int, table: int, places: Places, seats: list[int] | None = None
) -> Data:
    """Someone at a table with real cards gives each seat's place. `seats` makes sure that it is the table meant."""

    def report(_: Ledger, draft: Event) -> None:
        results.report(draft, round, _table(draft, round, table, seats), caller.player, places)

    return await _act(caller, event, report)


async def set_result(
    caller: Caller, event: str, round: int, table: int, places: Places, seats: list[int] | None = None
) -> Data:
    """The organiser gives or corrects a result, at any time. Later pairings stay, and a game still going is erased."""

    def decide(_: Ledger, draft: Event) -> None:
        entry.require_organiser(draft, caller.player)
        results.decide(_table(draft, round, table, seats), places)

    return await _act(caller, event, decide)


async def choose_cards(caller: Caller, event: str, round: int, table: int, real_cards: bool) -> Data:
    """A table changes to real cards, or is dealt a new room. Its players may, until two of them have moved."""
    room_id = (await look_up(caller, event)).table(round, table).room
    has_begun = bool(room_id and _has_begun(await caller.service.registry.get(room_id)))

    def choose(ledger: Ledger, draft: Event) -> None:
        chosen = draft.table(round, table)
        if not draft.is_run_by(caller.player):
            if all(draft.entrant(each).player not in caller.player for each in chosen.seats):
                raise Refusal(403, say("event.not-your-table"))
            if (real_cards and has_begun) or (chosen.reports and not real_cards):
                raise Refusal(409, say("event.has-begun"))
        rounds.use_cards(ledger, draft, chosen, real_cards)

    return await _act(caller, event, choose)


async def look_up(caller: Caller, id_or_code: str) -> Event:
    """Guesses at a code are limited as those at a room's are."""
    service, is_code = club_of(caller), not tokens.is_id(id_or_code)
    if is_code:
        service.check_quota("wrong_codes", caller.address)
    if event := await service.store.consult(keeping.find, id_or_code):
        return event
    if is_code:
        service.use_quota("wrong_codes", caller.address)
    raise Refusal(404, say("event.no-event"))


async def _act(caller: Caller, id_or_code: str, action: keeping.Action) -> Data:
    return states.state(await _change(caller, id_or_code, action), caller.player)


async def _change(caller: Caller, id_or_code: str, action: keeping.Action) -> Event:
    service, player = club_of(caller), _player(caller)
    event_id = id_or_code if tokens.is_id(id_or_code) else (await look_up(caller, id_or_code)).id
    event, abandoned = await service.store.amend(
        keeping.change, event_id, _request(caller), action, service.clock.now()
    )

    def close(room: Room) -> None:
        """An organiser cannot slip out of a rated game of their own in this way."""
        room.is_unchanged = bool(room.places or (room.rated and room.seats_of(player) and _has_begun(room)))
        room.is_erased, room.erasure = not room.is_unchanged, say("event.room-closed")

    for room_id in abandoned:
        await _in_room(caller, room_id, close)
    return event


async def _in_room(caller: Caller, room_id: str, action: Callable[[Room], None]) -> None:
    """A refusal means that the room has ended or gone meanwhile. A store that is away is worth telling."""
    try:
        await caller.service.registry.change(room_id, action)
    except Refusal as refusal:
        if refusal.status == 503:
            raise


def _has_begun(room: Room) -> bool:
    return len({seat for seat, _ in room.started().game.history}) > 1


def _table(event: Event, round: int, number: int, seats: list[int] | None) -> Table:
    if seats is not None and seats != event.table(round, number).seats:
        raise Refusal(409, say("event.other-table"))
    return event.table(round, number)


def _player(caller: Caller) -> tuple[str, ...]:
    if not caller.player:
        raise Refusal(401, say("server.no-player"))
    return caller.player


def _request(caller: Caller) -> str | None:
    return caller.request and tokens.digest(f"{caller.request} {caller.player[:1]}")[:16]
