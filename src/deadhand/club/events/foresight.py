"""Looking ahead. A round without a repeat can still be a poor one, by leaving no such round to follow it."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

Seating = list[list[int]]
Meetings = set[tuple[int, int]]
"""The lower number first."""

_TRIES = 20
_STEPS = 2_000
"""In one try. A search that has begun badly seldom recovers, so many short ones find more than a long one."""


def meetings(seating: Iterable[Sequence[int]]) -> Meetings:
    return {two for table in seating for two in combinations(sorted(table), 2)}


def plan(best: Seating, fresh: Meetings, count: int, cost: Callable[[Seating], int]) -> list[Seating]:
    """Up to `count` rounds shaped like `best` that use only `fresh` meetings, each once. As many as are found.

    `best` comes first, unless there are more without it. Then the cheapest does.
    """
    people, sizes = sorted(each for table in best for each in table), sorted(map(len, best), reverse=True)
    kept = [best, *_search(people, sizes, fresh - meetings(best), count - 1)] if meetings(best) <= fresh else []
    other = _search(people, sizes, fresh, count) if len(kept) < count else []
    return sorted(other, key=cost) if len(other) > len(kept) else kept


def _search(people: list[int], sizes: list[int], fresh: Meetings, count: int) -> list[Seating]:
    """Backtracking, with sets of people as bits. Each try takes the people in another order."""
    unmet = Counter(each for two in fresh for each in two)
    fewest = min(unmet[each] for each in people)
    # A table with more people than there are tables cannot be spread over them in the next round.
    count = min(count, fewest // (sizes[-1] - 1), 1 if sizes[0] > len(sizes) else count)
    rng, longest, steps = random.Random(0), list[list[int]](), 0

    def tables(table: int, others: int, chairs: int) -> Iterator[int]:
        nonlocal steps
        if not chairs:
            yield table
        while chairs and others.bit_count() >= chairs and (steps := steps - 1) > 0:
            others ^= (one := others & -others)
            yield from tables(table | one, others & strangers[one], chairs - 1)

    def fill(rounds: list[list[int]], seated: list[int], standing: int, empty: list[int]) -> bool:
        nonlocal longest
        if not standing:
            longest = max(longest, rounds := [*rounds, seated], key=len)
            return len(rounds) >= count or fill(rounds, [], everyone, sizes)
        first = min(_bits(standing), key=lambda one: (strangers[one] & standing).bit_count())
        for size in dict.fromkeys(empty):
            rest = empty.copy()
            rest.remove(size)
            for table in tables(first, strangers[first] & standing, size - 1):
                before = {one: strangers[one] for one in _bits(table)}
                strangers.update({one: others & ~table for one, others in before.items()})
                if fill(rounds, [*seated, table], standing ^ table, rest):
                    return True
                strangers.update(before)
        return False

    found, everyone = list[Seating](), (1 << len(people)) - 1
    for _ in range(_TRIES if count > 0 else 0):
        bit = {each: 1 << index for index, each in enumerate(rng.sample(people, len(people)))}
        strangers, longest, steps = dict.fromkeys(bit.values(), 0), [], _STEPS
        for one, other in fresh:
            strangers[bit[one]] |= bit[other]
            strangers[bit[other]] |= bit[one]
        is_done = fill([], [], everyone, sizes)
        if len(longest) > len(found):
            found = [[[each for each in people if bit[each] & table] for table in it] for it in longest]
        if is_done or steps > 0:  # With steps to spare, it has tried everything.
            break
    return found


def _bits(people: int) -> Iterator[int]:
    while people:
        people ^= (one := people & -people)
        yield one
