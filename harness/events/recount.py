"""The standings worked out again from docs/events.md, sharing no code with the product. Points are in 24ths."""

from fractions import Fraction


def recount(entrants, results, byes):
    """For each entrant: place, points, opponents, direct and wins. A result is a table's seats with their places."""
    duels = [
        (one, other, (12 * _halves(mine, theirs)) // (len(seats) - 1))
        for seats, places in results
        for one, mine in zip(seats, places, strict=True)
        for other, theirs in zip(seats, places, strict=True)
        if one != other
    ]
    faced = {each: [(other, share) for one, other, share in duels if one == each] for each in entrants}
    points = {each: 24 * byes.count(each) + sum(share for _, share in faced[each]) for each in entrants}
    field = {each: Fraction(sum(points[it] for it, _ in faced[each]), len(faced[each]) or 1) for each in entrants}
    keys = {
        each: (
            points[each],
            field[each],
            sum(share for it, share in faced[each] if (points[it], field[it]) == (points[each], field[each])),
            sum(_is_first(each, dict(zip(*result, strict=True))) for result in results),
        )
        for each in entrants
    }
    return {
        each: (1 + sum(other > key for other in keys.values()), *(round(float(it / 24), 2) for it in key[:3]), key[3])
        for each, key in keys.items()
    }


def shown(state):
    """An event's standings, in the form of a recount."""
    columns = "place", "points", "opponents", "direct", "wins"
    assert [row["place"] for row in state["standings"]] == sorted(row["place"] for row in state["standings"])
    return {row["entrant"]: tuple(row[name] for name in columns) for row in state["standings"]}


def places_in(room):
    """The result of a finished room, from its state."""
    outcome = room["outcome"]
    stayed = [seat for seat, each in enumerate(room["seats"]) if each["kind"] == "human"]
    worth = {seat: 10**6 if seat in outcome["winners"] else outcome["scores"][seat] for seat in stayed}
    return [1 + sum(it > worth[n] for it in worth.values()) if n in worth else None for n in range(len(room["seats"]))]


def _halves(mine, theirs):
    if mine is None:
        return 0
    return 2 if theirs is None or mine < theirs else 1 if mine == theirs else 0


def _is_first(entrant, places):
    return bool(places.get(entrant)) and all(places[entrant] < (it or 99) for n, it in places.items() if n != entrant)
