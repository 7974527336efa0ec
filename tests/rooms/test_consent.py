"""Undo, resigning, matches and rematches."""

from dataclasses import replace

from deadhand.rooms.answers.play import agree, decline, get_state, resign
from deadhand.rooms.answers.seats import leave_room, make_room
from tests.rooms.rig import Person, refusal


def test_undo_against_a_bot_goes_back_to_my_last_decision_at_once(site):
    (ann,) = site.table("lawn", ["human", "easy"], options={"specials": False})
    before = ann.state
    assert not before["room"]["can_undo"]
    assert refusal(ann, agree, kind="undo") == (409, "game.no-undo")
    ann.finish_turn()
    site.wait()
    assert ann.room["to_act"] == 0
    latest, undone = ann.state, ann.ask(agree, kind="undo")
    assert undone["view"] == before["view"]
    assert undone["version"] > latest["version"]


def test_a_take_back_needs_the_other_player_s_consent(site):
    ann, bo = site.table()
    before, moved = ann.state, ann.move()
    asked = ann.ask(agree, kind="undo")
    assert (asked["room"]["offer"], asked["version"]) == ({"kind": "undo", "by": 0, "agreed": [0]}, moved["version"])
    assert ann.ask(agree, kind="undo")["view"] == moved["view"]
    assert bo.ask(decline)["room"]["offer"] is None
    ann.ask(agree, kind="undo")
    bo.ask(agree, kind="undo")
    assert ann.state["view"] == before["view"]


def test_a_draw_ends_the_offer_and_cannot_be_taken_back(site):
    ann, bo = site.table()
    ann.move()
    ann.ask(agree, kind="undo")
    room = ann.finish_turn()["room"]
    assert (room["offer"], room["can_undo"]) == (None, False)
    for guest in (ann, bo):
        assert refusal(guest, agree, kind="undo") == (409, "game.no-take-back")


def test_resigning_loses_a_game_of_two(site):
    ann, bo = site.table()
    room = bo.ask(resign)["room"]
    assert (room["status"], room["winners"]) == ("over", [0])
    assert refusal(ann, resign) == (409, "move.game-over")


def test_among_three_a_bot_takes_over_from_one_who_resigns(site):
    ann, bo, _ = site.table("lawn", ["human"] * 3)
    state = ann.ask(resign)
    assert (state["room"]["seats"][0]["kind"], state["room"]["host"]) == ("medium", 1)
    assert state["view"]["legal_moves"] == []
    site.wait()
    assert bo.room["to_act"] == 1
    assert refusal(ann, resign) == (403, "server.not-playing")


def test_a_match_goes_on_when_both_are_ready_and_keeps_its_score(site):
    ann, bo = site.table(games=2)
    assert refusal(ann, agree, kind="next") == (409, "game.unfinished")
    ann.ask(resign)
    assert ann.ask(agree, kind="next")["room"]["status"] == "between"
    room = bo.ask(agree, kind="next")["room"]
    assert (room["status"], room["game_index"], room["to_act"], len(room["sheet"])) == ("playing", 1, 1, 1)
    room = ann.ask(resign)["room"]
    assert (room["status"], room["winners"]) == ("over", [1])
    assert room["totals"] == [sum(column) for column in zip(*room["sheet"], strict=True)]


def test_bots_alone_play_their_match_out_and_its_maker_can_delete_it(site):
    body = {"game": "troublez", "seats": ["random", "easy"], "games": 2, "options": {"deck": {"R1": 3, "G2": 3}}}
    opened = site.ask(make_room, **body)
    keeper = Person(site, opened["id"], **opened["keys"][0])
    site.wait()
    assert keeper.room["status"] == "over"
    assert len(keeper.room["sheet"]) == 2
    keeper.ask(leave_room)
    assert refusal(keeper, get_state) == (404, "server.no-room")


def test_a_rematch_is_one_new_room_where_the_same_tokens_work_and_the_next_seat_starts(site):
    ann, bo = site.table(clock={"seconds": 600})
    assert refusal(ann, agree, kind="rematch") == (409, "server.not-over")
    ann.ask(resign)
    assert ann.ask(agree, kind="rematch")["room"]["rematch"] is None
    sequel = bo.ask(agree, kind="rematch")["room"]["rematch"]
    assert ann.ask(agree, kind="rematch")["room"]["rematch"] == sequel
    state = replace(bo, id=sequel).state
    assert (state["seat"], state["view"]["to_act"], state["room"]["clocks"]["running"]) == (1, 1, 1)
    assert [seat["name"] for seat in state["room"]["seats"]] == ["Ann", "Bo"]
