"""Being away, coming back, conceding and leaving: who keeps the seat, who has won, and who is told."""

from dataclasses import replace

import pytest

from deadhand import new_game
from deadhand.rooms.answers.history import export_record, replay
from deadhand.rooms.answers.play import agree, get_events, make_move, resign
from deadhand.rooms.answers.players import player_rooms
from deadhand.rooms.answers.seats import assign_seat, leave_room, take_back
from deadhand.table.replay import load_table
from tests.rooms.rig import AWAY, Site, play_out, refusal


def codes(messages):
    return [each.get("words", each)["code"].rpartition(".")[2] for each in messages]


def lend(host, seat):
    host.site.wait(AWAY)
    return host.ask(assign_seat, seat=seat, kind="easy")["room"]


def test_an_absent_player_keeps_the_seat_and_takes_it_back_with_one_request(site):
    ann, bo = site.table(players=True)
    site.wait(AWAY)
    assert refusal(ann, assign_seat, seat=1, kind="human") == (409, "server.seat-is-theirs")
    room = lend(ann, 1)
    assert (room["standing"], room["hints"]) == (["away", "lent"], False)
    assert refusal(ann, assign_seat, seat=1, kind="human") == (409, "server.seat-is-theirs")
    assert refusal(ann, leave_room) == (409, "server.resign-first")
    with bo.watching():
        room = bo.ask(take_back)["room"]
    assert (room["standing"], codes(room["log"]), room["seen"]) == (["away", "present"], ["lent", "returned"], [])


def test_a_game_that_a_bot_finished_for_someone_cannot_be_reopened(site):
    ann, bo = site.table()
    lend(ann, 1)
    assert play_out([ann])[-1]["room"]["outcome"]["results"][1] == "lent"
    ann.ask(replay, seat=1)
    assert refusal(ann, agree, kind="undo") == (409, "game.no-take-back")
    assert refusal(ann, assign_seat, seat=1, kind="human") == refusal(bo, take_back) == (409, "move.game-over")


def test_a_game_against_bots_that_goes_on_after_its_end_says_so_for_good(site):
    (ann,) = site.table("lawn", ["human", "easy"])
    play_out([ann])
    ann.ask(agree, kind="undo")
    play_out([ann])
    assert codes(ann.at(Site(site.store)).spectator.room["seen"]) == ["record"]


def test_a_guest_of_an_imported_game_is_told_that_its_maker_has_seen_the_cards(site):
    maker, other = site.imported(new_game("lawn", seed=1).record(), "Ann")
    other.ask(assign_seat, seat=1, kind="human")
    assert codes(maker.spectator.room["seen"]) == ["import"]
    assert codes(maker.sit("Bo", "Bo").room["seen"]) == ["import", "seat"]


def lead(people):
    """Play Troublez until the player to act is ahead."""
    while True:
        state = people[people[0].room["to_act"]].state
        seat, scores, moves = state["seat"], state["view"]["scores"], state["view"]["legal_moves"]
        if scores[seat] > scores[1 - seat]:
            return people[seat]
        people[seat].ask(make_move, move=moves[-1], version=state["version"])


@pytest.mark.parametrize("games", [1, 3])
@pytest.mark.parametrize(("cause", "result"), [("resign", "resigned"), ("timeout", "timeout")])
def test_a_leader_who_concedes_at_troublez_loses_the_game_and_the_match(site, games, cause, result):
    leader = lead(site.table("troublez", players=True, games=games, clock={"seconds": 60}))
    leader.ask(resign) if cause == "resign" else site.wait(60)
    (room,) = site.ask(player_rooms, leader.key)["rooms"]
    outcome, seat = room["outcome"], leader.seat
    assert (room["status"], room["winners"], outcome["cause"], outcome["seat"]) == ("over", [1 - seat], cause, seat)
    assert (outcome["results"][seat], outcome["results"][1 - seat], room["standing"][seat]) == (result, "won", result)
    assert outcome["scores"][seat] > outcome["scores"][1 - seat]
    assert load_table(leader.ask(export_record)["text"]).winners == [1 - seat]


def test_at_lawn_conceding_costs_one_game_and_so_conceding_all_loses_the_match(site):
    people = site.table(games=3)
    for _ in range(2):
        assert people[0].ask(resign)["room"]["status"] == "between"
        for each in people:
            each.ask(agree, kind="next")
    room = people[0].ask(resign)["room"]
    assert ([each["cause"] for each in room["outcomes"]], room["outcome"]["results"]) == (
        ["resign"] * 3,
        ["lost", "won"],
    )


def test_one_who_resigned_among_three_does_not_win_with_the_bot(site):
    ann, *others = site.table("troublez", ["human"] * 3, options={"deck": {"R1": 1}})
    ann.ask(resign)
    assert refusal(ann, take_back) == (409, "server.bot-stays")
    play_out(others)
    outcome = ann.room["outcome"]
    assert (outcome["winners"], outcome["results"]) == ([0], ["resigned", "lost", "lost"])
    assert outcome["words"] == ann.state["view"]["prompt"] == {"code": "game.stand-in-won", "args": {"number": 1}}
    assert ann.ask(get_events)["events"][-1] == outcome["words"]
    last = ann.ask(replay, seat=0)["positions"][-1]
    assert last["view"]["prompt"] == last["events"][-1] == outcome["words"]


def test_between_the_games_of_a_slow_match_a_player_has_their_whole_time_to_answer(site):
    ann, _ = site.table(games=3, clock={"seconds": 86_400, "per_turn": True})
    ann.ask(resign)
    ann.ask(agree, kind="next")
    site.wait(86_399)
    assert refusal(ann, assign_seat, seat=1, kind="random") == (409, "server.clock-decides")
    assert lend(ann, 1)["standing"][1] == "lent"


def test_resigning_among_three_with_a_card_waiting_is_answered(site):
    ann, _, _ = site.table("troublez", ["human"] * 3)
    ann.move()
    with ann.watching() as frames:
        view = ann.ask(resign)["view"]
        assert (view["legal_moves"], view["prompt"]["code"]) == ([], "server.bot-moves")
        assert frames()[-1]["view"] == view


@pytest.mark.parametrize("comes", [True, False])
def test_a_replaced_player_is_asked_to_a_rematch_but_need_not_be_waited_for(site, comes):
    ann, bo = site.table(players=True)
    lend(ann, 1)
    ann.ask(resign)
    ann.ask(agree, kind="rematch")
    awaiting = site.ask(player_rooms, "Bo")["rooms"][0]["awaiting"]
    assert (awaiting["what"], awaiting["seats"], awaiting["optional"]) == ("rematch", [1], [1])
    state = bo.ask(agree, kind="rematch") if comes else ann.ask(agree, kind="rematch", anyway=True)
    assert replace(ann, id=state["room"]["rematch"]).room["standing"] == ["away", "away" if comes else "bot"]


def test_nobody_who_still_plays_is_left_out_of_an_offer(site):
    ann, _ = site.table()
    ann.move()
    assert ann.ask(agree, kind="undo", anyway=True)["room"]["awaiting"]["seats"] == [1]


def test_deleting_a_finished_game_does_not_redate_the_other_copy(site):
    ann, bo = site.table()
    before = ann.ask(resign)["room"]["updated"]
    site.wait(60)
    ann.ask(leave_room)
    assert (bo.room["updated"], bo.room["standing"][0]) == (before, "left")


@pytest.mark.parametrize(("count", "status", "standing"), [(2, "over", "left"), (3, "between", "resigned")])
def test_leaving_between_games_concedes_the_match_and_is_known_beforehand(site, count, status, standing):
    ann, bo, *_ = people = site.table("lawn", ["human"] * count, players=True, games=3)
    assert site.ask(player_rooms, "Ann")["rooms"][0]["leaving"] == "resign-first"
    play_out(people)
    assert site.ask(player_rooms, "Ann")["rooms"][0]["leaving"] == "concedes"
    ann.ask(leave_room)
    assert (bo.room["status"], bo.room["standing"][0]) == (status, standing)
    assert bo.at(Site(site.store)).state == bo.state


def test_a_take_back_that_lapses_is_announced(site):
    ann, _ = site.table()
    ann.move()
    ann.ask(agree, kind="undo")
    with ann.watching() as frames:
        frames()
        ann.move()
        assert codes(frames()[0]["notices"]) == ["lapsed"]
