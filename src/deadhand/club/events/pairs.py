"""Tables of two, by a matching of least cost."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from deadhand.club.events.history import History

Pair = tuple[int, int]
"""The lower number first."""

BYE = 0
"""In an odd field, whoever meets this number sits out."""
MOST_FORESEEN = 16
"""Up to this size, a field is paired so as to leave later rounds without repeats. A larger one has room to spare."""
_STEPS = 20_000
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
    if not fresh.issuperset(best):
        return best, 0
    most = min(rounds_after, min(sum(each in pair for pair in fresh) for each in field) - 1)
    for after in range(most, 0, -1):
        if _schedule(field, fresh - set(best), after):
            return best, after
        if rounds := _schedule(field, fresh, after + 1):
            return min(rounds, key=lambda pairs: sum(map(costs.__getitem__, pairs))), after
    return best, 0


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


def _schedule(field: list[int], pairs: set[Pair], count: int) -> list[list[Pair]] | None:
    """So many whole rounds from these pairs, using none twice; None if a short search finds none."""
    steps = iter(range(_STEPS, 0, -1))

    def more(left: set[Pair], count: int) -> list[list[Pair]] | None:
        if not count:
            return []
        for first in _rounds(field, left, lambda: bool(next(steps, 0))):
            if (rest := more(left - set(first), count - 1)) is not None:
                return [first, *rest]
        return None

    return more(pairs, count)


def _rounds(field: list[int], pairs: set[Pair], may_go_on: Callable[[], bool]) -> Iterator[list[Pair]]:
    if not field:
        yield []
        return
    first, *rest = field
    for other in rest:
        if (first, other) in pairs and may_go_on():
            for others in _rounds([each for each in rest if each != other], pairs, may_go_on):
                yield [(first, other), *others]
