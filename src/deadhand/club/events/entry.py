"""Who is in an event: coming, leaving, and being put right by the organiser. Each function changes a draft."""

from collections.abc import Collection, Sequence

from deadhand.club.events.event import Entrant, Event
from deadhand.core.message import say
from deadhand.core.names import check_name, look_alike
from deadhand.rooms.errors import Refusal


def require_organiser(event: Event, player: Collection[str]) -> None:
    if not event.is_run_by(player):
        raise Refusal(403, say("event.not-organiser"))


def require_running(event: Event) -> None:
    if event.is_over:
        raise Refusal(409, say("event.is-over"))


def enter(event: Event, player: Sequence[str], name: str, most: int) -> Entrant:
    """Someone who has left comes back with their points, also when entries are closed."""
    require_running(event)
    if known := event.entrant_of(player):
        known.name, known.present = known.name or _free_name(name, event.entrants), True
        return known
    if not (event.is_open or event.is_run_by(player)):
        raise Refusal(409, say("event.closed"))
    return add(event, name, player[0], most)


def add(event: Event, name: str, player: str | None, most: int) -> Entrant:
    require_running(event)
    if len(event.entrants) >= most:
        raise Refusal(409, say("event.full", limit=most))
    event.entrants.append(entrant := Entrant(event.entered + 1, _free_name(name, event.entrants), player))
    event.entered += 1
    return entrant


def come_back(event: Event, entrant: Entrant) -> None:
    require_running(event)
    _require_named(entrant)
    entrant.present = True


def follow_member(event: Event, member: str, name: str | None) -> None:
    """A member's new name shows here too, with a number if it is taken. One who is erased has left."""
    for entrant in (each for each in event.entrants if each.member == member):
        if name is None:
            entrant.name, entrant.member, entrant.present = "", None, entrant.present and event.is_over
        else:
            is_taken = any(look_alike(name, each.name) for each in event.entrants if each is not entrant)
            entrant.name = f"{name} ({entrant.number})" if is_taken else name


def rename(event: Event, entrant: Entrant, name: str) -> None:
    _require_named(entrant)
    entrant.name = _free_name(name, [each for each in event.entrants if each is not entrant])


def leave(event: Event, entrant: Entrant) -> None:
    """Results stay. Someone who was never paired leaves no trace."""
    require_running(event)
    entrant.present = False
    if not _was_paired(event, entrant):
        event.entrants.remove(entrant)


def hand_over(event: Event, entrant: Entrant, newcomer: Entrant) -> None:
    """Someone has entered again from another phone. It gets their name and points, and the second entry goes."""
    require_running(event)
    if newcomer is entrant or not newcomer.member or _was_paired(event, newcomer):
        raise Refusal(409, say("event.not-a-newcomer"))
    event.entrants.remove(newcomer)
    entrant.name = entrant.name or newcomer.name
    entrant.player, entrant.member, entrant.present = newcomer.player, newcomer.member, True


def appoint(event: Event, entrant: Entrant, organises: bool) -> None:
    others = [each for each in event.organisers if each != entrant.player]
    if not entrant.player or not (organises or others):
        raise Refusal(409, say("event.last-organiser" if entrant.player else "event.no-phone"))
    event.organisers = [*others, entrant.player] if organises else others


def _require_named(entrant: Entrant) -> None:
    if not entrant.name:
        raise Refusal(409, say("event.was-erased"))


def _was_paired(event: Event, entrant: Entrant) -> bool:
    places = (*(table.seats for table in event.tables), *(each.byes for each in event.rounds))
    return any(entrant.number in each for each in places)


def _free_name(name: str, others: Sequence[Entrant]) -> str:
    if not (cleaned := check_name(name)):
        raise Refusal(422, say("event.needs-name"))
    if twin := next((each for each in others if look_alike(cleaned, each.name)), None):
        raise Refusal(409, say("event.name-taken", name=twin.name))
    return cleaned
