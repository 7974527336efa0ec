"""Tables of three or more. No quick method is sure to find the fewest repeats, so a matching is improved by swaps."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import combinations, combinations_with_replacement, permutations, product

from deadhand.club.events.foresight import Seating, meetings, plan
from deadhand.club.events.history import History
from deadhand.club.events.pairs import cheapest_matching

Costs = dict[int, dict[int, int]]

_REPEAT = 10**12
_OTHER_LAYOUTS = 3
_MOST_FORESEEN = 32
_EFFORT = 20_000
"""Fresh starts, times the square of the field."""


def table_sizes(people: int, allowed: range) -> list[int]:
    """As even as can be, and near the middle of what is allowed. Too few for one table still get one.

    >>> [table_sizes(people, range(3, 6)) for people in (2, 5, 6, 11)]
    [[2], [5], [3, 3], [4, 4, 3]]
    """
    count = max(1, min(-(-people // allowed[len(allowed) // 2]), people // allowed[0]))
    return [len(range(table, people, count)) for table in range(count)]


def layouts(people: int, allowed: range) -> Iterator[list[int]]:
    """The usual sizes, and then the few others in which the fewest meet.

    >>> list(layouts(12, range(3, 6)))
    [[4, 4, 4], [3, 3, 3, 3], [5, 4, 3]]
    """
    yield (usual := table_sizes(people, allowed))
    counts = range(people // allowed[-1], people // allowed[0] + 1)
    every = (list(it) for count in counts for it in combinations_with_replacement(allowed[::-1], count))
    others = [sizes for sizes in every if sum(sizes) == people and sizes != usual]
    yield from sorted(others, key=lambda sizes: sum(size**2 for size in sizes))[:_OTHER_LAYOUTS]


def group(history: History, allowed: range, rounds_after: int) -> Seating:
    """The most rounds without a repeat that are found, or else the fewest repeats; and then the least gaps in points.

    Fewer third meetings come before fewer second ones.
    """
    field = history.field
    costs: Costs = {each: {each: 0} for each in field}
    for one, other in permutations(field, 2):
        costs[one][other] = history.met[one, other] ** 2 * _REPEAT + history.gap(one, other)
    total, fresh = partial(_total, costs), {two for two in meetings([field]) if not history.met[two]}
    count, plans, repeating = 1 + rounds_after * (len(field) <= _MOST_FORESEEN), [], []
    for sizes in layouts(len(field), allowed):
        repeating.append(best := _cheapest(field, sizes, costs))
        plans.append(plan(best, fresh, count, total))
        if len(plans[-1]) == count:
            break
    longest: list[Seating] = max(plans, key=len)
    return longest[0] if longest else min(repeating, key=total)


def _total(costs: Costs, tables: Seating) -> int:
    return sum(costs[one][other] for one, other in meetings(tables))


def _cheapest(field: list[int], sizes: list[int], costs: Costs) -> Seating:
    best, rng, total = _swapped(_matched(field, sizes, costs), costs), random.Random(0), partial(_total, costs)
    for _ in range(min(_EFFORT // len(field) ** 2, 50)):
        if total(best) < _REPEAT or len(sizes) == 1:
            break
        best = min(best, _swapped(_cut(rng.sample(field, len(field)), sizes), costs), key=total)
    return best


def _cut(field: list[int], sizes: list[int]) -> Seating:
    people = iter(field)
    return [[next(people) for _ in range(size)] for size in sizes]


def _matched(field: list[int], sizes: list[int], costs: Costs) -> Seating:
    """Cut the standings into tables. Then for each chair in turn, match those in it to the tables afresh."""
    tables = _cut(field, sizes)
    for _ in range(min(sizes)):
        standing = [table.pop(0) for table in tables]
        edges = product(enumerate(tables), standing)
        priced = ((~index, each, sum(costs[each][other] for other in table)) for (index, table), each in edges)
        for node, each in cheapest_matching(priced):
            tables[~node].append(each)
    return tables


def _swapped(tables: Seating, costs: Costs) -> Seating:
    """Swap two people while that helps."""
    has_gained = True
    while has_gained:
        has_gained = False
        for here, there in combinations(tables, 2):
            for i, j in product(range(len(here)), range(len(there))):
                one, other = costs[here[i]], costs[there[j]]
                gain = sum(one[it] - other[it] for it in here) + sum(other[it] - one[it] for it in there)
                if gain + 2 * one[there[j]] > 0:
                    here[i], there[j], has_gained = there[j], here[i], True
    return tables
