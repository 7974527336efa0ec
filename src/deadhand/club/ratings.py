"""Ratings, by the Plackett-Luce model of openskill with its defaults. They follow from the placings alone."""

import asyncio
from collections.abc import Mapping, Sequence
from itertools import permutations

from deadhand.club.ledger import ClubStore, Ledger, Placing, Rating, Score, Skill
from deadhand.rooms.room import Header

NEWCOMER = Skill(25.0, 25.0 / 3)
ESTABLISHED = 10
"""A rating is provisional until it rests on this many games."""
STEP = 200
"""So many games are rated again in one transaction."""
_PAUSE = 0.15
"""Seconds between two steps. A process that waits for SQLite's lock tries every 0.1."""


def points(mu: float) -> int:
    """A rating as it is shown.

    >>> points(NEWCOMER.mu)
    1500
    """
    return round(1500 + 30 * (mu - NEWCOMER.mu))


def rate(placings: Sequence[Placing]) -> list[Placing]:
    """One game's placings, with the skills `after` it. Sharing last place with a stronger leaver earns nothing."""
    from openskill.models import PlackettLuce  # Most commands and many servers never rate a game.

    model = PlackettLuce()
    teams = model.rate([[model.rating(*each.before)] for each in placings], ranks=[each.place for each in placings])
    return [
        each._replace(after=Skill(min(new.mu, each.before.mu) if each.has_left else new.mu, new.sigma))
        for each, (new,) in zip(placings, teams, strict=True)
    ]


def record(ledger: Ledger, room: Header) -> None:
    """Count a room that has just been decided, if it is rated."""
    if not room.rated:
        return
    number, placings = ledger.next_number(), []
    for seat, (each, place) in enumerate(zip(room.seats, room.places, strict=True)):
        assert each.member, "only members sit in a rated room"
        skill = ledger.skill_of(each.member, room.game) or NEWCOMER
        result = place, seat in room.leavers, skill, skill
        placings.append(Placing(number, seat, room.id, room.game, room.updated, each.member, *result))
    ledger.put_placings(placings := rate(placings))
    _tally(ledger, placings, 1, {each.member: each.after for each in placings})


def strike(ledger: Ledger, room_id: str) -> bool:
    """Take a game out, and begin to rate the later ones again; `catch_up` does the rest. False if it was not rated."""
    if not (struck := ledger.placings_in(room_id)):
        return False
    number, game = struck[0].number, struck[0].game
    ledger.drop_placings(number)
    _tally(ledger, struck, -1, {each.member: ledger.skill_of(each.member, game) or NEWCOMER for each in struck})
    _rate_again(ledger, game, min(number, ledger.backlogs().get(game, number)))
    return True


async def catch_up(store: ClubStore) -> None:
    """Make all ratings what they would be without the games that were struck. Play goes on between the steps."""
    while await store.consult(lambda ledger: ledger.backlogs()):
        await asyncio.sleep(_PAUSE)
        await store.amend(take_step)


def take_step(ledger: Ledger) -> bool:
    """Any process may take the next, since how far it has come is stored. False if none was due."""
    for game, number in (due := ledger.backlogs()).items():
        _rate_again(ledger, game, number)
    return bool(due)


def _rate_again(ledger: Ledger, game: str, start: int) -> None:
    """All games below `start` are right. One that ends meanwhile is rated as things stand, and redone in its turn."""
    end, skills, rewritten = start + STEP, dict[str, Skill](), list[Placing]()
    for seats in (each for each in ledger.games_numbered(range(start, end)) if each[0].game == game):
        for member in {each.member for each in seats} - skills.keys():
            skills[member] = ledger.skill_of(member, game, start) or NEWCOMER
        if any(each.before != skills[each.member] for each in seats):
            rewritten += (seats := rate([each._replace(before=skills[each.member]) for each in seats]))
        skills.update((each.member, each.after) for each in seats)
    ledger.put_placings(rewritten)
    changed = ledger.ratings({each.member for each in rewritten}, game).values()
    ledger.put_ratings([it._replace(mu=(ledger.skill_of(it.member, game) or NEWCOMER).mu) for it in changed])
    ledger.put_backlog(game, end if end < ledger.next_number() else None)


def _tally(ledger: Ledger, placings: Sequence[Placing], sign: int, skills: Mapping[str, Skill]) -> None:
    """Add a game to the running totals, or take it out, so that no page has to count games."""
    game, places = placings[0].game, {each.member: each.place for each in placings}
    present = ledger.members(skills)
    known, changed = ledger.ratings(present, game), []
    for member in present:
        played, won = (known[member].played, known[member].won) if member in known else (0, 0)
        played, won = played + sign * (member in places), won + sign * (places.get(member) == 1)
        changed.append(Rating(member, game, skills[member].mu, played, won, played >= ESTABLISHED))
    ledger.put_ratings(changed)
    scores = {
        (one, other): Score(sign * (mine < theirs), sign * (mine == theirs), sign * (mine > theirs))
        for (one, mine), (other, theirs) in permutations(places.items(), 2)
        if one in present and other in present
    }
    ledger.add_scores(game, scores)
