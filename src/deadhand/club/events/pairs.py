"""Tables of two, by a matching of least cost."""

from collections.abc import Iterable
from itertools import combinations

from deadhand.club.events.foresight import meetings, plan
from deadhand.club.events.history import History

Pair = tuple[int, int]
"""The lower number first."""

BYE = 0
"""In an odd field, whoever meets this number sits out."""
MOST_FORESEEN = 16
"""Up to this size, a field is paired so as to leave later rounds without repeats. A larger one has room to spare."""
_RANK = 10**9
"""A cost of one rank outweighs a whole round's costs of the next."""


def cheapest_matching(costs: Iterable[tuple[int, int, int]]) -> list[Pair]:
    """Of the largest matchings along these edges, the one that costs least."""
    import networkx  # Slow to import, and most servers never pair.

    graph = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def pair_off(history: History, rounds_after: int) -> tuple[list[Pair], int]:
    """A round's pairs, and how many of the rounds after it were found to need no repeat."""
    field = sorted([*history.field, BYE] if len(history.field) % 2 else history.field)
    fewest = min(history.byes[each] for each in history.field)
    allowed = [pair for pair in combinations(field, 2) if pair[0] != BYE or history.byes[pair[1]] == fewest]
    costs = {pair: _cost(history, *pair) for pair in allowed}
    best = cheapest_matching((*pair, cost) for pair, cost in costs.items())
    if len(field) > MOST_FORESEEN:
        return best, rounds_after
    fresh = {pair for pair in allowed if not history.met[pair]}
    rounds = plan([*map(list, best)], fresh, rounds_after + 1, lambda it: sum(map(costs.__getitem__, meetings(it))))
    return (sorted(meetings(rounds[0])), len(rounds) - 1) if rounds else (best, 0)


def _cost(history: History, one: int, other: int) -> int:
    """By rank: a repeat; both being two starts ahead, or behind; the bye; the gap in points; both being due to start.

    The bye goes to someone who has played most, so not to one who has just come, and then to the lowest placed.
    """
    if one == BYE:
        missed = max(history.games[each] for each in history.field) - history.games[other]
        return ((missed + 1) * len(history.field) - history.field.index(other)) * _RANK**2
    leads = history.lead[one], history.lead[other]
    clash = round(2 * min(map(abs, leads))) if leads[0] * leads[1] > 0 else 0
    ranks = history.met[one, other], clash > 1, 0, history.gap(one, other), clash
    return sum(int(cost) * _RANK**rank for rank, cost in enumerate(reversed(ranks)))
