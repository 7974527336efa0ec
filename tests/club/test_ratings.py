"""Which games are rated, who is placed where, and what that does to ratings."""

import random

import pytest
from sqlalchemy import event

from deadhand.club import answers, members, ratings, tables
from deadhand.rooms.answers import coaching, history, play, players, seats
from deadhand.rooms.callers import Caller
from deadhand.server.storage import schema
from harness.club import rank_correlation
from tests.club.rig import Club
from tests.rooms.rig import AWAY, Site, done, play_out, refusal, refused


def rating(club, name, game="lawn"):
    return club.page(name, game)["rating"]


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"seats": ["human", "easy"]}, "no-bots"),
        ({"options": {"claims": "end"}}, "standard-only"),
        ({"game": "troublez", "options": {"deck": {"R1": 9}}}, "standard-only"),
        ({"hints": True}, "no-help"),
        ({"takeover": True}, "no-help"),
    ],
)
def test_only_a_standard_game_between_people_can_be_rated(club, terms, why):
    asked = {"game": "lawn", "seats": ["human", "human"], "rated": True} | terms
    assert refusal(club, seats.make_room, **asked) == (422, f"club.rated.{why}")


def test_rooms_without_a_club_rate_nothing():
    assert refusal(Site(), seats.make_room, game="lawn", seats=["human"] * 2, rated=True) == (422, "club.none")


def test_a_rated_seat_needs_a_named_player_who_has_no_other(club):
    room = club.room(rated=True, options={"first": 1})
    assert refusal(room, seats.take_seat, name="Bo") == (401, "server.no-player")
    assert refusal(club.seat_of("Bo", room.id), seats.take_seat, name=" ") == (422, "club.needs-name")
    ann = room.sit("Ann", "Ann")
    assert room.sit("Another", "Ann").seat == ann.seat
    assert refusal(ann, seats.take_seat, name="Twin", seat=1) == (409, "club.rated.one-seat")
    assert refusal(ann, seats.assign_seat, seat=1, kind="easy") == (409, "club.rated.no-bots")


def test_a_rated_game_has_no_hints_take_backs_or_change_of_player(club):
    ann, _ = club.rated("Ann", "Bo")
    assert not ann.move()["room"]["can_undo"]
    assert refusal(ann, play.agree, kind="undo") == (409, "club.rated.no-take-back")
    assert refusal(ann, coaching.hint) == (403, "coach.error.hints-off")
    assert refusal(ann, seats.assign_seat, seat=0, kind="human") == (409, "club.seat-is-fixed")


def test_a_game_played_out_is_rated_for_its_own_game_alone_and_its_record_is_not(club):
    people = club.rated("Ann", "Bo", "Cy", game="troublez")
    room = play_out(people)[-1]["room"]
    names = sorted(("Ann", "Bo", "Cy"), key=lambda name: -rating(club, name, "troublez"))
    assert [room["totals"][("Ann", "Bo", "Cy").index(name)] for name in names] == sorted(room["totals"], reverse=True)
    assert len({*room["totals"]}) == 3 and rating(club, "Ann") is None
    assert not club.imported(people[0].ask(history.export_record)["text"], "Ann")[0].room["rated"]
    club.table(players=True)[0].ask(play.resign)
    assert len(club.store.rows(schema.placings)) == 3


def test_leaving_is_last_place_though_the_bot_wins(club):
    ann, *others = club.rated("Ann", "Bo", "Cy", game="troublez")
    ann.ask(play.resign)
    room = play_out(others)[-1]["room"]
    assert (room["winners"], room["places"][0]) == ([0], 3)
    assert rating(club, "Ann", "troublez") < 1500


def test_the_last_one_left_has_won_even_if_all_erase_the_room(club):
    people = club.rated("Ann", "Bo", "Cy")
    for person in people:
        person.ask(play.resign)
        person.ask(seats.leave_room)
    assert not club.store.texts
    assert rating(club, "Ann") == rating(club, "Bo") < 1500 < rating(club, "Cy")
    (game,) = club.page("Ann", answer=answers.player_games)["games"]
    assert (game["place"], game["left"], game["room"]) == (2, True, None)


def test_sharing_last_place_with_a_strong_leaver_earns_nothing(club):
    for number in range(12):
        club.win("Strong", f"Other {number}")
        club.win(f"Other {number}", "Weak")
    before = rating(club, "Weak")
    club.win("Ann", "Weak", "Strong")
    assert rating(club, "Weak") == before


def test_leaving_a_match_loses_it_whatever_the_score(club):
    ann, bo = club.rated("Ann", "Bo", games=3)
    bo.ask(play.resign)
    for person in (ann, bo):
        person.ask(play.agree, kind="next")
    bo.ask(play.resign)
    assert ann.room["places"] == []
    ann.ask(seats.leave_room)
    assert (bo.room["winners"], bo.room["places"], club.page("Bo")["played"]) == ([0], [2, 1], 1)


def test_a_seat_goes_to_a_bot_only_when_its_player_holds_up_a_game_with_no_clock(club):
    ann, bo = club.rated("Ann", "Bo", options={"first": 1})
    timed, slow = club.rated("Cy", "Di", options={"first": 1}, clock={"seconds": 600})
    assert slow.room["clocks"]["running"] == 1
    club.wait(AWAY)
    assert refusal(ann, seats.assign_seat, seat=1, kind="easy") == (409, "club.not-holding-up")
    club.wait(3 * AWAY)
    assert refusal(timed, seats.assign_seat, seat=1, kind="easy") == (409, "club.clock-decides")
    assert ann.ask(seats.assign_seat, seat=1, kind="easy")["room"]["places"] == [1, 2]
    bo.ask(seats.take_back)
    assert ann.ask(play.resign)["room"]["places"] == [1, 2]
    club.wait(600)
    assert (timed.room["places"], club.page("Bo")["played"], club.page("Bo")["won"]) == ([1, 2], 1, 0)


def test_someone_who_stays_connected_cannot_hold_up_a_game_for_ever(club):
    ann, bo = club.rated("Ann", "Bo")
    with ann.watching():
        for _ in range(2):
            assert refusal(bo, seats.assign_seat, seat=0, kind="easy") == (409, "club.still-thinking")
            club.wait(20 * AWAY - 1)
            assert refusal(bo, seats.assign_seat, seat=0, kind="easy") == (409, "club.still-thinking")
            ann.ask(play.decline)  # Neither of these is play.
            ann.ask(seats.list_room, listed=False)
            if not ann.state["version"]:
                ann.move()
    club.wait(1)  # Nor does it help them to come and go.
    assert refusal(ann, seats.assign_seat, seat=1, kind="easy") == (409, "server.not-away")
    assert bo.ask(seats.assign_seat, seat=0, kind="easy")["room"]["places"] == [2, 1]


def test_nor_a_match_between_its_games(club):
    ann, bo = club.rated("Ann", "Bo", games=3, clock={"seconds": 60})
    ann.ask(play.resign)
    with ann.watching():
        club.wait(20 * AWAY)
        bo.ask(play.agree, kind="next")
        assert refusal(ann, play.decline) == (409, "club.match-goes-on")
        assert refusal(bo, seats.assign_seat, seat=0, kind="easy") == (409, "club.still-thinking")
        club.wait(20 * AWAY)
        assert bo.ask(seats.assign_seat, seat=0, kind="easy")["room"]["places"] == [2, 1]


def test_a_guest_can_replace_whoever_holds_up_a_game_when_the_host_is_away_too(club):
    ann, _, cy = club.rated("Ann", "Bo", "Cy", options={"first": 1})
    club.wait(4 * AWAY)
    assert refusal(cy, seats.assign_seat, seat=0, kind="easy") == (409, "club.not-holding-up")
    assert cy.ask(seats.assign_seat, seat=1, kind="easy")["room"]["standing"][1] == "lent"
    assert ann.ask(play.resign)["room"]["places"] == [2, 2, 1]


def test_a_rematch_with_someone_who_erased_themselves_in_play_is_not_rated(club):
    ann, bo = club.rated("Ann", "Bo")
    club.ask(answers.erase_member, "Ann")
    ann.ask(play.resign)
    ann.ask(play.agree, kind="rematch")
    assert not club.seat_of("Bo", bo.ask(play.agree, kind="rematch")["room"]["rematch"]).room["rated"]


@pytest.mark.parametrize(("names", "rated", "places"), [("AB", False, []), ("ABC", True, [2, 2, 1])])
def test_players_who_link_their_devices_in_play_gain_nothing(club, names, rated, places):
    first, *_ = club.rated(*names)
    done(players.announce_joined(Caller(club.service, "", club.player("A") + club.player("B")), club.player("B")))
    assert (first.room["rated"], first.room["places"]) == (rated, places)


def test_a_result_whose_rating_cannot_be_stored_is_not_stored_either(club):
    ann, _ = club.rated("Ann", "Bo")
    club.store.on_decided.append(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ann.ask(play.resign)
    assert (ann.room["status"], club.store.rows(schema.placings), rating(club, "Ann")) == ("playing", [], None)
    club.store.on_decided.pop()
    ann.ask(play.resign)
    assert club.page("Ann")["played"] == 1


def test_a_rated_move_asks_no_more_of_the_database_than_any_other(club):
    def statements(person):
        seen, move = [], person.state["view"]["legal_moves"][0]
        event.listen(club.store.engine, "before_cursor_execute", lambda *details: seen.append(details[2]))
        person.ask(play.make_move, move=move, version=0)
        return [*seen]

    rated, plain = statements(club.rated("Ann", "Bo")[0]), statements(club.table()[0])
    assert rated == plain and len(plain) == 2


def told(site, name, game):
    scores = site.page(name, game, answers.player_opponents)["opponents"]
    return site.page(name, game) | {"id": None}, sorted(scores, key=lambda each: each["name"])


def test_results_and_other_removals_may_come_between_the_steps_of_a_removal(club, monkeypatch):
    monkeypatch.setattr(ratings, "STEP", 2)
    rng, names, other = random.Random(2), ["Ann", "Bo", "Cy", "Di"], Club()
    games = {}

    def play_one():
        people, game = rng.sample(names, rng.choice([2, 3])), rng.choice(["lawn", "lawn", "troublez"])
        games[club.win(*people, game=game)] = people, game

    for _ in range(14):
        play_one()
    for index in (6, 0, 8, 1, -1):
        del games[room_id := [*games][index]]
        assert club.amend(tables.remove_room, room_id)
        play_one()
    steps = 0
    while club.amend(ratings.take_step):
        steps += 1
        if steps % 2:
            play_one()
    for people, game in games.values():
        other.win(*people, game=game)
    assert steps > 5
    for name in names:
        for game in ("lawn", "troublez"):
            assert told(club, name, game) == told(other, name, game)


def test_after_a_removal_all_is_as_if_the_game_had_never_been_played(club):
    rng, names, other = random.Random(1), ["Ann", "Bo", "Cy", "Di", "Gone"], Club()
    games = [(rng.sample(names, rng.choice([2, 3])), rng.choice(["lawn", "lawn", "troublez"])) for _ in range(14)]
    games[3] = ["Once", "Ann"], "lawn"
    rooms = [club.win(*people, game=game) for people, game in games]
    for people, game in games[:3] + games[4:]:
        other.win(*people, game=game)
    for each in (club, other):
        each.amend(members.erase, each.id_of("Gone"))
    spectator = club.seat_of("Nobody", rooms[3])
    assert club.amend(tables.remove_room, rooms[3]) and not club.amend(tables.remove_room, rooms[3])
    for name in names[:-1]:
        for game in ("lawn", "troublez"):
            assert told(club, name, game) == told(other, name, game)
    assert rating(club, "Once") is None
    assert refused(spectator, play.get_state).reason.code == "club.room-removed"


def test_ratings_rank_players_of_known_strength(club):
    """The `club` benchmark does this with 200."""
    assert rank_correlation(club.amend, "troublez", players=20, games_each=50, seats=(2, 3, 4, 5, 6)) >= 0.9
