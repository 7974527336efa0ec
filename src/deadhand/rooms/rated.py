"""What a rated room must be, so that whoever sits down in it agrees to the same thing."""

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.games import settle_options
from deadhand.rooms.room import Room


def check_terms(room: Room) -> None:
    """People only, by the standard rules, whoever starts."""
    if not all(each.is_human for each in room.seats):
        raise InputError(say("club.rated.no-bots"))
    if room.options != settle_options(room.game, len(room.seats), {"first": room.options["first"]}):
        raise InputError(say("club.rated.standard-only"))
    if room.hints or room.takeover:
        raise InputError(say("club.rated.no-help"))


def keep_one_to_a_seat(room: Room) -> None:
    """Linking devices can give one player several seats. Those seats come last, or, if no game would be left or none
    has been dealt, it is not rated."""
    if room.rated and not room.places and (shared := {seat for group in room.together for seat in group}):
        if room.table and len(shared | {*room.leavers}) < len(room.seats):
            for seat in sorted(shared):
                room.note_leaver(seat)
        else:
            room.rated = False
            room.announce(say("club.rated.no-longer"))
