"""Points, tie-breaks and the CSV, on results worked out in the comments."""

import csv
import io

import pytest

from deadhand.club.events import states
from deadhand.club.events.event import Event, Round, Table
from deadhand.club.events.export import standings_csv
from harness.events.recount import shown
from harness.events.simulating import new_event

STORED = """{"format":1,"id":"00000000000000000000","code":"AAAAAA","name":"Friday","game":"lawn","options":{},
"control":{"seconds":60,"increment":5,"per_turn":false},"real_cards":false,"rated":false,"organisers":["p:a"],
"length":null,"planned":3,"system":"round-robin","is_open":true,"is_over":false,"entrants":[
{"number":1,"name":"Ann","player":"p:a","member":"a","present":true},
{"number":2,"name":"Bo","player":null,"member":null,"present":false},
{"number":4,"name":"","player":"p:c","member":null,"present":false}],"entered":4,"rounds":[{"tables":[
{"seats":[2,1],"room":null,"places":[2,1],"source":"reported","reports":[{"by":1,"places":[2,1]}]}],"byes":[4]}],
"requests":[],"revision":7,"created":1.0,"updated":2.0}""".replace("\n", "")


def after(people, *rounds):
    """Each round is a list of tables, and each table gives its entrants' places."""
    event = new_event("lawn", people)
    event.rounds = [Round([Table([*it], places=[*it.values()]) for it in tables]) for tables in rounds]
    return event


def test_a_table_gives_the_share_of_opponents_beaten():
    rows = shown(states.public(after(5, [{1: 1, 2: 2, 3: 2, 4: 4, 5: None}])))
    assert [rows[each][:2] for each in range(1, 6)] == [(1, 1), (2, 0.62), (2, 0.62), (4, 0.25), (5, 0)]


def test_the_stronger_opponents_break_a_tie():
    # 2 and 4 have a point each. 2 met 1 and 3, who have 2 and 0; 4 met 3 and 5, who have 0 and 1½.
    rounds = [{1: 1, 2: 2}, {4: 1, 3: 2}, {5: 1, 6: 1}], [{2: 1, 3: 2}, {5: 1, 4: 2}, {1: 1, 6: 2}]
    rows = shown(states.public(after(6, *rounds)))
    assert (rows[2], rows[4]) == ((3, 1, 1, 0, 1), (4, 1, 0.75, 0, 1))


def test_in_a_round_robin_their_own_game_breaks_a_tie():
    rounds = [{2: 1, 1: 2}, {3: 1, 4: 2}], [{1: 1, 3: 2}, {4: 1, 2: 2}], [{1: 1, 4: 2}, {2: 1, 3: 2}]
    assert [row["entrant"] for row in states.public(after(4, *rounds))["standings"]] == [2, 1, 3, 4]


def test_a_draw_is_no_win_and_those_level_on_everything_share_a_place():
    assert shown(states.public(after(2, [{1: 1, 2: 1}]))) == dict.fromkeys((1, 2), (1, 0.5, 0.5, 0.5, 0))


def test_format_1_opens_and_is_written_back_whole():
    event = Event.from_json(STORED)
    assert event.to_json() == STORED
    assert standings_csv(event, "ru").splitlines()[1:] == [
        "1,Ann,1,0,0,1,1,0,1",
        "2,Игрок 4,1,0,0,0,0,1,1",
        "3,Bo,0,1,0,0,1,0,0",
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("Ann", "Маша", "小明", 'Bo "B", Jr', "Player 2", "Mark", "May")),
        *((name, f"'{name}") for name in ("=1+1", "+7 900", "-x", "@SUM(A1)", "＝1", "007", "1/2", "1e5", "'a")),
        *((name, f"'{name}") for name in ("TRUE", "ложь", "Mar-1", "May 5", "март 5")),
        ("a;=cmd|x", "a;'=cmd|x"),
    ],
)
def test_a_name_stays_text_in_the_csv(name, cell):
    event = after(2, [{1: 1, 2: 2}])
    event.entrants[0].name = name
    text = standings_csv(event, "zh")
    heading, first, _ = csv.reader(io.StringIO(text))
    assert (heading[:2], first[:3], len(first)) == (["\ufeff名次", "名字"], ["1", cell, "1"], len(heading))
