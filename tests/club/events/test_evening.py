"""What happens in a real evening, through the answers and the real store."""

import json
from copy import copy

import pytest

from deadhand.club import members, tables
from deadhand.club.events import answers, keeping
from deadhand.core.errors import InputError
from deadhand.rooms.answers import play, seats
from deadhand.server.storage import operating
from harness.events.recount import places_in
from tests.club.events.rig import ORGANISER, THIN_DECK, Evening, Venue
from tests.rooms.rig import Person, play_out, refusal

FIRST = {"round": 1, "table": 1}
FOUR = "Ann", "Bo", "Cy", "Di"


def test_a_round_opens_seated_rooms_on_the_event_s_terms_and_their_results_count(club):
    clock = {"seconds": 60, "increment": 5, "per_turn": False}
    evening = Evening(club, "Ann", "Bo", "Cy", options={"specials": False}, clock=clock)
    assert evening.pair()["byes"] == [3]
    room = evening.seat("Bo").room
    assert (room["event"], room["clock"], room["options"]["specials"], room["to_act"]) == (evening.id, clock, False, 0)
    assert [seat["name"] for seat in room["seats"]] == ["Ann", "Bo"]
    assert evening.you("Cy")["room"] is None
    evening.seat("Ann")
    club.wait(61)
    assert (evening.table()["places"], evening.you("Bo")["room"]) == ([2, 1], None)
    assert evening.points() == {"Bo": 1, "Cy": 1, "Ann": 0}


def test_someone_who_resigns_a_larger_table_gets_nothing_whatever_the_bot_does(club):
    evening = Evening(club, *FOUR, game="troublez", options=THIN_DECK)
    evening.pair()
    people = [evening.seat(name) for name in FOUR]
    evening.resign("Bo")
    play_out(people)
    assert evening.table()["places"] == places_in(people[0].room)
    assert (evening.table()["places"][people[1].seat], evening.points()["Bo"]) == (None, 0)


def test_a_second_tap_on_next_round_pairs_nothing(club):
    evening = Evening(club, *FOUR)
    first, rooms = evening.ask(answers.pair_round, round=1), club.store.texts
    assert (evening.ask(answers.pair_round, round=1), club.store.texts) == (first, rooms)
    assert evening.refusal(answers.pair_round, round=2) == (409, "event.awaited")
    assert evening.refusal(answers.pair_round, round=3) == (409, "event.not-next")
    assert evening.refusal(answers.change_event, over=True) == (409, "event.awaited")


@pytest.mark.parametrize("meanwhile", ["arrives", "pairs"])
def test_what_another_process_does_while_a_round_is_being_paired_counts(club, monkeypatch, meanwhile):
    evening = Evening(club, "Ann", "Bo", "Cy")
    other, waiting = copy(evening), [True]
    other.club = Venue(club.store)

    async def slowly(work, *args):
        if waiting and waiting.pop():
            other.enter("Di") if meanwhile == "arrives" else other.pair()
        return work(*args)

    monkeypatch.setattr(club.service.background, "run_now", slowly)
    assert len(evening.pair()["tables"]) == len(club.store.texts) == (2 if meanwhile == "arrives" else 1)
    assert evening.state()["round"] == 1


def test_a_request_that_is_sent_again_is_not_carried_out_again(club):
    ids = {club.ask(answers.make_event, ORGANISER, "the same", game="lawn")["id"] for _ in range(2)}
    evening = Evening(club, "Ann", "Bo")
    for _ in range(2):
        evening.ask(answers.enter_event, request="add", name="Cy", phone=False)
    evening.ask(answers.pair_round, request="pair", round=1)
    evening.ask(answers.take_back_round, round=1)
    assert (len(ids), evening.ask(answers.pair_round, request="pair", round=1)["round"]) == (1, 0)


def test_someone_who_never_comes_is_marked_as_left_and_may_come_back(club):
    evening = Evening(club, "Ann", "Bo", "Cy")
    evening.pair()
    evening.change(1, present=False)
    assert evening.table()["places"] == [2, 1]
    assert sorted(evening.pair()["tables"][0]["seats"]) == [2, 3]
    evening.ask(answers.change_event, open=False)
    assert evening.refusal(answers.enter_event, "Di", name="Di") == (409, "event.closed")
    assert evening.enter("Ann") == 1 and evening.you("Ann")["present"]


@pytest.mark.parametrize("step", ["_in_room", "_change"])
def test_a_kill_at_either_step_of_leaving_leaves_no_table_waiting_for_someone_who_has_left(club, monkeypatch, step):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(answers, step, lambda *_: 1 / 0)
        evening.change(1, "Ann", request="leave", present=False)
    assert evening.you("Ann")["present"]
    evening.change(1, "Ann", request="leave", present=False)
    assert (evening.you("Ann")["present"], evening.table()["places"]) == (False, [2, 1])
    evening.enter("Ann")
    evening.pair()
    evening.change(1, "Ann", request="leave", present=False)
    assert (evening.you("Ann")["present"], evening.table()["places"]) == (True, None)


def test_the_last_to_stay_at_a_larger_table_wins_it_at_once(club):
    evening = Evening(club, *FOUR, game="troublez", options=THIN_DECK)
    evening.pair()
    for entrant in range(1, 5):
        evening.change(entrant, present=False)
    assert evening.points() == {"Di": 1, "Ann": 0, "Bo": 0, "Cy": 0}


def test_someone_who_leaves_before_being_paired_leaves_no_trace(club):
    evening = Evening(club, "Ann", "Bo")
    evening.change(1, "Ann", present=False)
    assert (evening.points(), club.ask(answers.my_events, "Ann")) == ({"Bo": 0}, {"events": []})
    assert evening.refusal(answers.pair_round, round=1) == (409, "event.too-few")


def test_the_organiser_ends_a_table_that_never_does(club):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    ann = evening.seat("Ann")
    evening.decide([1, 1])
    assert (evening.points(), evening.table()["room"]) == ({"Ann": 0.5, "Bo": 0.5}, None)
    assert refusal(ann, play.resign)[0] == 404


def test_a_result_outlasts_its_room(club):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    people = evening.seat("Ann"), evening.seat("Bo")
    evening.resign("Ann")
    for person in people:
        person.ask(seats.leave_room)
    assert (evening.table()["room"], evening.points()) == (None, {"Bo": 1, "Ann": 0})


def test_reports_that_differ_leave_no_result_until_one_is_changed_or_the_organiser_decides(club):
    evening = Evening(club, "Ann", "Bo", "Cy", real_cards=True)
    evening.pair()
    assert evening.refusal(answers.report_result, "Cy", **FIRST, places=[1, 2]) == (403, "event.not-your-table")
    evening.report("Ann", [1, 2])
    assert evening.points()["Ann"] == 1
    evening.report("Bo", [2, 1])
    assert (evening.table()["places"], len(evening.table()["reports"]), evening.points()["Ann"]) == (None, 2, 0)
    assert evening.refusal(answers.pair_round, round=2) == (409, "event.awaited")
    evening.report("Ann", [2, 1])
    assert evening.table()["places"] == [2, 1]
    evening.decide([2, 2])
    assert evening.table()["places"] == [1, 1]
    assert evening.refusal(answers.report_result, "Bo", **FIRST, places=[2, 1]) == (409, "event.settled")


@pytest.mark.parametrize("places", [[], [1], [1, 2, 3], [0, 1], [1, 3], [-1, 1]])
def test_places_that_fit_no_table_are_refused(club, places):
    evening = Evening(club, "Ann", "Bo", real_cards=True)
    evening.pair()
    assert evening.refusal(answers.set_result, **FIRST, places=places) == (422, "event.bad-places")


def test_a_correction_changes_the_standings_and_not_the_next_round(club):
    evening = Evening(club, *FOUR, real_cards=True)
    evening.pair()
    evening.report("Ann", [1, 2])
    evening.decide([1, 2], table=2)
    second, before = evening.pair(), evening.points()["Ann"]
    late = {"round": 1, "table": 1, "places": [2, 1]}
    assert evening.refusal(answers.report_result, "Ann", **late) == (409, "event.settled")
    assert evening.refusal(answers.set_result, **late, seats=[8, 9]) == (409, "event.other-table")
    assert evening.ask(answers.set_result, **late)["rounds"][1] == second
    assert evening.points()["Ann"] == 1 - before


def test_a_round_without_results_can_be_taken_back_for_a_latecomer(club):
    evening = Evening(club, "Ann", "Bo", "Cy")
    evening.pair()
    evening.enter("Di")
    for _ in range(2):
        assert evening.ask(answers.take_back_round, round=1)["status"] == "gathering"
    assert (club.store.texts, len(evening.pair()["tables"])) == ({}, 2)
    evening.resign("Ann")
    assert evening.refusal(answers.take_back_round, round=1) == (409, "event.has-results")


def test_a_table_may_change_to_real_cards_until_its_game_has_begun(club):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    assert evening.refusal(answers.report_result, "Ann", **FIRST, places=[1, 2]) == (409, "event.has-room")
    assert evening.refusal(answers.choose_cards, "Cy", **FIRST, real_cards=True) == (403, "event.not-your-table")
    evening.ask(answers.choose_cards, "Bo", **FIRST, real_cards=True)
    assert club.store.texts == {}
    evening.ask(answers.choose_cards, "Bo", **FIRST, real_cards=False)
    for name in ("Ann", "Bo"):
        evening.seat(name).finish_turn()
    assert evening.refusal(answers.choose_cards, "Bo", **FIRST, real_cards=True) == (409, "event.has-begun")


def test_a_table_with_someone_who_has_no_phone_plays_with_real_cards(club):
    evening = Evening(club, "Ann")
    evening.ask(answers.enter_event, name="Gran", phone=False)
    assert evening.pair()["tables"][0]["room"] is None
    assert evening.refusal(answers.choose_cards, **FIRST, real_cards=False) == (409, "event.needs-phones")
    assert evening.refusal(answers.change_entrant, entrant=2, organiser=True) == (409, "event.no-phone")
    evening.report("Ann", [2, 1])
    assert evening.points() == {"Gran": 1, "Ann": 0}


def test_a_table_whose_room_the_operator_removes_is_dealt_again(club):
    evening = Evening(club, "Ann", "Bo")
    assert club.amend(tables.remove_room, evening.pair()["tables"][0]["room"])
    assert evening.you("Ann")["room"] is None
    evening.ask(answers.choose_cards, **FIRST, real_cards=False)
    evening.resign("Bo")
    assert evening.points() == {"Ann": 1, "Bo": 0}


def test_an_earlier_table_whose_room_the_operator_removes_counts_for_nobody_and_is_not_dealt_again(club):
    evening = Evening(club, "Ann", "Bo")
    room = evening.pair()["tables"][0]["room"]
    evening.resign("Bo")
    evening.pair()
    assert club.amend(operating.remove_room, room)
    assert evening.points() == {"Ann": 0, "Bo": 0}
    assert evening.refusal(answers.choose_cards, **FIRST, real_cards=False) == (409, "event.settled")


def test_two_players_cannot_have_one_name(club):
    evening = Evening(club, "Anna", "Bo")
    assert evening.refusal(answers.enter_event, "Cy", name=" ａnnа") == (409, "event.name-taken")
    assert evening.refusal(answers.change_entrant, "Bo", entrant=2, name="ANNA") == (409, "event.name-taken")
    assert evening.refusal(answers.enter_event, "Cy", name=" ") == (422, "event.needs-name")
    club.amend(members.change, club.id_of("Bo"), name="Anna")
    assert list(evening.points()) == ["Anna", "Anna (2)"]


def test_an_erased_name_is_gone_from_the_store_and_its_results_stand(club):
    evening = Evening(club, "Annabel", "Bo")
    evening.pair()
    evening.resign("Bo")
    club.amend(members.erase, club.id_of("Annabel"))
    assert "Annabel" not in club.amend(keeping.find, evening.id).to_json()
    assert (evening.points(), evening.state()["present"]) == ({None: 1, "Bo": 0}, 1)
    assert evening.refusal(answers.change_entrant, entrant=1, present=True) == (409, "event.was-erased")
    evening.ask(answers.enter_event, "Annabel", name="Bel")
    assert evening.points() == {"Bel": 1, "Bo": 0}


def test_a_player_with_a_new_phone_keeps_their_points(club):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    evening.resign("Bo")
    assert evening.refusal(answers.change_entrant, entrant=1, phone_of=2) == (409, "event.not-a-newcomer")
    evening.change(1, phone_of=evening.enter("Ann again"))
    evening.pair()
    assert (evening.points(), evening.you("Ann")["entrant"]) == ({"Ann": 1, "Bo": 0}, None)
    assert evening.seat("Ann again").state["view"]["hand"]


def test_an_organiser_may_play_and_hand_the_event_on(club):
    evening = Evening(club, ORGANISER, "Bo")
    assert evening.refusal(answers.change_entrant, entrant=1, organiser=False) == (409, "event.last-organiser")
    evening.change(2, organiser=True)
    evening.change(1, organiser=False)
    assert evening.ask(answers.pair_round, "Bo", round=1)["you"]["room"] == evening.you(ORGANISER)["room"] is not None
    assert not evening.you(ORGANISER)["organiser"]


@pytest.mark.parametrize(
    ("answer", "fields"),
    [
        (answers.change_event, {"over": True}),
        (answers.erase_event, {}),
        (answers.enter_event, {"name": "Cy", "phone": False}),
        (answers.change_entrant, {"entrant": 2, "present": False}),
        (answers.change_entrant, {"entrant": 1, "organiser": True}),
        (answers.change_entrant, {"entrant": 1, "phone_of": 2}),
        (answers.pair_round, {"round": 2}),
        (answers.take_back_round, {"round": 1}),
        (answers.set_result, {**FIRST, "places": [1, 2]}),
    ],
)
def test_only_an_organiser_runs_the_event(club, answer, fields):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    assert evening.refusal(answer, "Ann", **fields) == (403, "event.not-organiser")
    assert evening.refusal(answer, None, **fields) == (401, "server.no-player")
    assert club.player("Ann")[0] not in json.dumps(evening.state("Ann"))


def test_a_rated_event_rates_its_games_and_its_organiser_cannot_slip_out_of_one(club):
    evening = Evening(club, ORGANISER, "Bo", rated=True)
    evening.pair()
    people = [evening.seat(name) for name in (ORGANISER, "Bo")]
    for person in people:
        person.finish_turn()
    evening.decide([1, 1])
    people[0].ask(play.resign)
    assert club.page("Bo")["rating"] > 1500 > club.page(ORGANISER)["rating"]
    assert evening.table()["places"] == [1, 1]
    for terms in ({"real_cards": True}, {"options": {"specials": False}}):
        with pytest.raises(InputError, match="standard rules"):
            Evening(club, rated=True, **terms)


def test_an_event_that_is_over_takes_only_corrections_until_it_is_reopened(club):
    evening = Evening(club, "Ann", "Bo", real_cards=True)
    assert evening.refusal(answers.change_event, over=True) == (409, "event.not-begun")
    evening.pair()
    evening.decide([1, 2])
    evening.ask(answers.change_event, over=True)
    assert evening.refusal(answers.enter_event, "Cy", name="Cy") == (409, "event.is-over")
    assert evening.refusal(answers.pair_round, round=2) == (409, "event.is-over")
    assert evening.decide([2, 1])["standings"][0]["name"] == "Bo"
    assert evening.ask(answers.change_event, over=False, length=3)["planned"] == 3
    assert evening.pair()["tables"][0]["seats"] == [2, 1]


def test_an_erased_event_leaves_its_games_to_be_finished(club):
    evening = Evening(club, "Ann", "Bo")
    evening.pair()
    ann = evening.seat("Ann")
    evening.ask(answers.erase_event)
    ann.ask(play.resign)
    assert Person(club, ann.id).room["winners"] == [1]
    assert club.ask(answers.my_events, ORGANISER) == {"events": []}


def test_the_limits_refuse_with_their_number(club):
    club.service.most_events = club.service.most_entrants = 2
    evening = Evening(club, "Ann", "Bo", real_cards=True)
    assert evening.refusal(answers.enter_event, "Cy", name="Cy") == (409, "event.full")
    Evening(club)
    with pytest.raises(InputError, match="2 events going"):
        Evening(club)
    club.wait(86_400)
    Evening(club)
    for _ in range(30):
        evening.pair()
        evening.decide([1, 2])
    assert evening.refusal(answers.pair_round, round=31) == (409, "event.too-long")
