"""Who meets whom. `simulate` itself checks each round's tables, byes and repeats, and recounts the standings."""

import random
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pytest

from deadhand.club.events import entry, results
from deadhand.club.events.pairing import foresee, pair, table_range
from deadhand.games import GAMES
from harness.events.simulating import Evening, arrive, can_seat, new_event, simulate


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_events_with_late_arrivals_and_leavers_pair_every_round_and_agree_with_a_recount(game):
    """`python -m benchmarks events` runs every size from 2 to 64."""
    for people in (*range(2, 14), 17, 33, 64):
        assert max(map(abs, simulate(game, people).lead.values())) <= 1.5


@pytest.mark.parametrize("people", range(2, 13))
def test_in_a_round_robin_all_meet_once_and_start_half_their_games(people):
    rounds = people - 1 + people % 2
    evening = simulate("lawn", people, is_steady=True, length=rounds if people > 6 else None)
    assert (evening.event.system, len(evening.event.rounds), evening.repeats) == ("round-robin", rounds, 0)
    assert evening.met == {*map(frozenset, combinations(range(1, people + 1), 2))}
    assert sorted(evening.byes) == list(range(1, people + 1)) * (people % 2)
    assert max(map(abs, evening.lead.values())) <= 0.5


@pytest.mark.parametrize("people", [9, *range(12, 25)])
def test_larger_tables_are_chosen_so_that_no_later_round_needs_a_repeat(people):
    """Sixteen can be seated into a corner by round 3, and twelve need tables of three from the start."""
    assert [simulate("troublez", people, seed, is_steady=True).repeats for seed in range(2)] == [0, 0]


def test_the_system_and_its_length_follow_the_field():
    lawn = [foresee(new_event("lawn", people)) for people in (2, 5, 6, 7, 17, 64)]
    assert lawn == [
        ("round-robin", 1),
        ("round-robin", 5),
        ("round-robin", 5),
        ("swiss", 4),
        ("swiss", 5),
        ("swiss", 6),
    ]
    troublez = [foresee(new_event("troublez", people)) for people in (3, 5, 6, 65)]
    assert troublez == [("round-robin", 3), ("round-robin", 5), ("swiss", 4), ("swiss", 5)]
    assert foresee(new_event("lawn", 6, length=3)) == ("swiss", 3)


def test_swiss_winners_meet_winners():
    evening = Evening(new_event("lawn", 16), random.Random(0))
    evening.play_round()
    for table in evening.event.tables:
        results.decide(table, [2, 1])
    winners = {table.seats[1] for table in evening.event.tables}
    assert [len(winners & {*table.seats}) for table in pair(evening.event).round.tables] == [2] * 4 + [0] * 4


def test_someone_who_has_just_come_does_not_get_the_bye():
    evening = Evening(new_event("lawn", 8), random.Random(0))
    evening.play_round()
    arrive(evening.event)
    assert pair(evening.event).round.byes not in ([], [9])


def test_a_round_robin_grows_for_a_latecomer_and_ends_when_only_repeats_are_left():
    evening = Evening(new_event("lawn", 3), random.Random(0))
    evening.play_round()
    arrive(evening.event)
    evening.play_round()
    assert (evening.event.planned, evening.repeats) == (3, 0)
    evening = Evening(new_event("lawn", 6), random.Random(0))
    evening.play_round()
    for each in evening.event.rounds[0].tables[0].seats:
        entry.leave(evening.event, evening.event.entrant(each))
    evening.play_round()
    assert evening.event.planned == 3


def test_at_one_table_each_starts_once():
    tables = simulate("troublez", 5, is_steady=True).event.tables
    assert sorted(table.seats[0] for table in tables) == [1, 2, 3, 4, 5]


def test_the_size_of_a_table_comes_from_the_ruleset(monkeypatch):
    assert (table_range("lawn"), table_range("troublez")) == (range(2, 3), range(3, 6))
    monkeypatch.setitem(GAMES, "lawn", replace(GAMES["lawn"], event_tables=range(3, 4)))
    assert [len(table.seats) for table in pair(new_event("lawn", 9)).round.tables] == [3, 3, 3]


def test_the_search_for_avoidable_repeats_can_tell():
    met = {frozenset(two) for two in [(1, 2), (1, 3)]}
    assert can_seat([1, 2, 3, 4], {2}, met)
    assert not can_seat([1, 2, 3, 4], {2}, met | {frozenset((2, 3))})


def test_a_server_loads_networkx_only_to_pair():
    script = "import sys, deadhand.server.app; sys.exit('networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
