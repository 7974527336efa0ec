"""Starting, moving and checking."""

from deadhand import load_record
from deadhand.rooms.answers.history import export_record
from deadhand.rooms.answers.play import check_move, make_move, resign
from deadhand.rooms.answers.seats import take_seat
from tests.rooms.rig import play_out, refusal


def test_the_game_starts_when_the_last_seat_is_taken(site):
    room = site.room("lawn", ["human", "easy", "human"])
    first = room.sit("Ann")
    assert (first.seat, first.state["view"], first.room["status"]) == (0, None, "lobby")
    assert room.sit("Bo").seat == 2
    assert len(first.state["view"]["hand"]) == 7
    assert room.state["view"]["hand"] == []
    assert refusal(room, take_seat, name="Cy") == (409, "server.room-full")


def test_a_move_before_the_game_is_a_conflict(site):
    assert refusal(site.room().sit(), make_move, move="flip", version=0) == (409, "server.not-begun")


def test_a_typed_move_is_stored_in_its_proper_spelling(site):
    ann, _ = site.table("troublez")
    ann.ask(make_move, move=" ＦＬＩＰ ", version=0)
    ann.ask(resign)
    assert load_record(ann.ask(export_record)["text"]).history == [(0, "flip")]


def test_a_check_explains_a_move_without_playing_it(site):
    ann, bo = site.table()
    card = ann.state["view"]["hand"][0]
    assert ann.ask(check_move, move=f"play {card.lower()} 1") == {"move": f"play {card} 1", "refusal": None}
    assert ann.ask(check_move, move="claim 1")["refusal"]["code"] == "move.refused"
    assert bo.ask(check_move, move=f"play {card} 1")["refusal"] == {"code": "server.not-your-turn", "args": {}}
    assert ann.state["version"] == 0


def test_a_whole_game_against_bots_ends_as_its_record_does(site):
    (ann,) = site.table("lawn", ["easy", "human"])
    last = play_out([ann])[-1]
    assert last["view"] == load_record(ann.ask(export_record)["text"]).view(1).to_dict()
    assert last["room"]["winners"] == last["view"]["winners"] != []
    assert refusal(ann, make_move, move="pass", version=last["version"]) == (403, "move.game-over")
