"""The next round: its system, its tables, and who starts at each. It follows from the event alone."""

import math
from typing import NamedTuple

from deadhand.club.events.event import Event, Round, System, Table
from deadhand.club.events.groups import group, table_sizes
from deadhand.club.events.history import History
from deadhand.club.events.pairs import BYE, MOST_FORESEEN, pair_off
from deadhand.games import ruleset_of

MOST_ROUNDS = 30
_SMALL_FIELD = 6
_FEWEST_SWISS = 4


class Pairing(NamedTuple):
    round: Round
    system: System
    planned: int


def table_range(game: str) -> range:
    ruleset = ruleset_of(game)
    return ruleset.event_tables or ruleset.player_counts[:1]


def foresee(event: Event) -> tuple[System, int]:
    """The system and the number of rounds that suit those who are present. A Swiss event stays one."""
    people, allowed = max(len(event.present), 2), table_range(event.game)
    if allowed[-1] == 2:
        everyone = people - 1 + people % 2
        is_small = everyone <= event.length and people <= MOST_FORESEEN if event.length else people <= _SMALL_FIELD
        swiss = math.ceil(math.log2(people))
    else:  # At one table all meet in each round, and each starts once.
        everyone, is_small = people, len(table_sizes(people, allowed)) == 1
        swiss = math.ceil(math.log2(people) / 2) + 1
    if is_small and event.system != "swiss":
        return "round-robin", event.length or everyone
    return "swiss", event.length or max(swiss, _FEWEST_SWISS, event.planned if event.system == "swiss" else 0)


def pair(event: Event) -> Pairing:
    history, (system, planned), number = History(event), foresee(event), len(event.rounds) + 1
    allowed, byes, to_come = table_range(event.game), [], max(planned - number, 0)
    if allowed[-1] == 2:
        pairs, after = pair_off(history, to_come)
        byes = [other for one, other in pairs if one == BYE]
        tables = [[one, other] for one, other in pairs if one != BYE]
        if system == "round-robin" and not event.length:
            planned = number + after
    else:
        tables = group(history, allowed, to_come)
    tables.sort(key=lambda table: min(map(history.field.index, table)))
    if system == "round-robin" and allowed[-1] == 2 and _is_undisturbed(event, history, tables):
        seated = [_by_parity(sorted(history.field), table) for table in tables]
    else:
        seated = [sorted(it, key=lambda each: (history.lead[each], history.last_start[each])) for it in tables]
    return Pairing(Round([Table(seats) for seats in seated], byes), system, max(planned, number))


def _is_undisturbed(event: Event, history: History, tables: list[list[int]]) -> bool:
    """The same people have been in every round, and none meet again in this one."""
    fields = ({*each.byes, *(it for table in each.tables for it in table.seats)} for each in event.rounds)
    return all(each == set(history.field) for each in fields) and not any(history.met[a, b] for a, b in tables)


def _by_parity(field: list[int], table: list[int]) -> list[int]:
    """Over a whole round robin this gives everyone half of their starts, which choosing round by round does not."""
    return sorted(table, reverse=sum(map(field.index, table)) % 2 == 0)
