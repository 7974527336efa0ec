"""Ratings, by the Plackett-Luce model of openskill with its defaults. They follow from the placings alone."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from deadhand.club.ledger import Ledger, Placing, Rating, Score, Skill
from deadhand.rooms.room import Header

NEWCOMER = Skill(25.0, 25.0 / 3)
ESTABLISHED = 10
"""A rating is provisional until it rests on this many games."""
_REWRITTEN_AT_ONCE = 2_000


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
        skill = next((last.after for last in ledger.placings_of(each.member, room.game, 1)), NEWCOMER)
        result = place, seat in room.leavers, skill, skill
        placings.append(Placing(number, seat, room.id, room.game, room.updated, each.member, *result))
    ledger.put_placings(placings := rate(placings))
    _tally(ledger, placings, 1, {each.member: each.after for each in placings})


def strike(ledger: Ledger, room_id: str) -> bool:
    """Make all ratings what they would be had a game never been played. False if it was not rated."""
    if not (struck := ledger.placings_in(room_id)):
        return False
    ledger.drop_placings(struck[0].number)
    skills, rewritten = {each.member: each.before for each in struck}, list[Placing]()
    for later in ledger.games_after(struck[0].game, struck[0].number):
        if any(each.member in skills for each in later):
            later = rate([each._replace(before=skills.get(each.member, each.before)) for each in later])
            skills.update((each.member, each.after) for each in later)
            rewritten += later
        if len(rewritten) >= _REWRITTEN_AT_ONCE:
            ledger.put_placings(rewritten)
            rewritten = []
    ledger.put_placings(rewritten)
    _tally(ledger, struck, -1, skills)
    return True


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
