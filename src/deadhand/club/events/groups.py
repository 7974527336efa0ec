"""Tables of three or more. No quick method is sure to find the fewest repeats, so a matching is improved by swaps."""

import random
from itertools import combinations, permutations, product

from deadhand.club.events.history import History
from deadhand.club.events.pairs import cheapest_matching

Costs = dict[int, dict[int, int]]

_REPEAT = 10**12
_EFFORT = 40_000
"""Fresh starts, times the square of the field."""


def table_sizes(people: int, allowed: range) -> list[int]:
    """As even as can be, and near the middle of what is allowed. Too few for one table still get one.

    >>> [table_sizes(people, range(3, 6)) for people in (2, 5, 6, 11)]
    [[2], [5], [3, 3], [4, 4, 3]]
    """
    count = max(1, min(-(-people // allowed[len(allowed) // 2]), people // allowed[0]))
    return [len(range(table, people, count)) for table in range(count)]


def group(history: History, sizes: list[int]) -> list[list[int]]:
    """The fewest repeats that are found, and then the least gaps in points. Fewer third meetings come first."""
    field, rng = history.field, random.Random(0)
    costs: Costs = {each: {each: 0} for each in field}
    for one, other in permutations(field, 2):
        costs[one][other] = history.met[one, other] ** 2 * _REPEAT + history.gap(one, other)

    def total(tables: list[list[int]]) -> int:
        return sum(costs[one][other] for table in tables for one, other in combinations(table, 2))

    best = _swapped(_matched(field, sizes, costs), costs)
    for _ in range(min(_EFFORT // len(field) ** 2, 200)):
        if total(best) < _REPEAT or len(sizes) == 1:
            break
        best = min(best, _swapped(_cut(rng.sample(field, len(field)), sizes), costs), key=total)
    return best


def _cut(field: list[int], sizes: list[int]) -> list[list[int]]:
    people = iter(field)
    return [[next(people) for _ in range(size)] for size in sizes]


def _matched(field: list[int], sizes: list[int], costs: Costs) -> list[list[int]]:
    """Cut the standings into tables. Then for each chair in turn, match those in it to the tables afresh."""
    tables = _cut(field, sizes)
    for _ in range(min(sizes)):
        standing = [table.pop(0) for table in tables]
        edges = product(enumerate(tables), standing)
        priced = ((~index, each, sum(costs[each][other] for other in table)) for (index, table), each in edges)
        for node, each in cheapest_matching(priced):
            tables[~node].append(each)
    return tables


def _swapped(tables: list[list[int]], costs: Costs) -> list[list[int]]:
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
