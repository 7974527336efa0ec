"""No answer or frame holds what its receiver may not know."""

import json
import re
from contextlib import ExitStack

import pytest

from deadhand import load_record, new_game
from deadhand.games import insights
from deadhand.games.lawn.cards import TROOPS
from deadhand.rooms.answers.history import export_record, replay
from deadhand.rooms.answers.play import agree, check_move, get_events, make_move, resign
from deadhand.table.table import positions
from tests.rooms.rig import play_out, refusal, refused

CARD = re.compile(r"\b[A-Z](?:10|[1-9])\b")


@pytest.mark.parametrize(("game", "players"), [("lawn", 2), ("lawn", 3), ("troublez", 4)])
def test_the_traffic_of_a_whole_game_holds_only_each_receiver_s_own_view(site, game, players):
    options = {"deck": {"R1": 6, "G2": 6, "B3": 6, "AXE": 2, "NET": 2}} if game == "troublez" else {}
    people = site.table(game, ["human"] * players, options=options)
    with ExitStack() as stack:
        feeds = {each.seat: stack.enter_context(each.watching()) for each in (*people, people[0].spectator)}
        frames = {seat: read() for seat, read in feeds.items()}
        traffic = play_out(people, after_each=lambda: [frames[seat].extend(read()) for seat, read in feeds.items()])
    for seat, seen in frames.items():
        assert seen[-1]["view"]["is_over"]
        assert {frame["seat"] for frame in seen} == {seat}
        traffic += seen
    record = people[0].ask(export_record)["text"]
    truth = [position.copy() for position in positions(load_record(record))]
    secrets = [re.search(r"seed: (\d+)", record)[1], *(guest.token for guest in people)]
    for state in traffic:
        assert not any(secret in json.dumps(state) for secret in secrets)
        position, seat = truth[state["version"]], state["seat"]
        assert state.pop("view") == position.view(seat).to_dict()
        assert state.pop("insights") == insights(position.view(seat))
        if events := state.pop("events", None):
            assert events == [event.to_dict() for event in position.events(seat)[-len(events) :]]
        del state["room"]["options"]
        assert not CARD.search(json.dumps(state))


def test_rooms_that_differ_only_in_hidden_cards_answer_alike(site):
    """Even to refused moves and checks, which speak of cards."""
    troops = list(TROOPS)
    heard = []
    for deck in (troops, [*troops[:6:-1][:7], *troops[7:14], *troops[:7], *troops[14:-7]]):
        game = new_game("lawn", options={"specials": False}, decks={"troop": deck})
        _, bo = site.imported(game.record())
        answers = [bo.state["view"], bo.state["insights"], bo.spectator.state["view"], bo.ask(get_events)]
        for card in (troops[0], troops[-1]):
            answers.append(bo.ask(check_move, move=f"play {card} 1"))
            answers.append(refused(bo, make_move, move=f"play {card} 1", version=0).reason.to_dict())
        heard.append(answers)
    assert heard[0] == heard[1]


def test_no_record_or_replay_leaves_before_the_end(site):
    ann, bo = site.table(games=2)
    assert refusal(ann, export_record) == (409, "server.not-over")
    for fields in ({}, {"game": 0, "seat": 1}, {"game": -1}):
        assert refusal(ann, replay, **fields) == (409, "server.not-over")
    ann.ask(resign)
    for person in (ann, bo):
        person.ask(agree, kind="next")
    assert ann.ask(replay, seat=1)["game_index"] == 0
    for answer, fields in ((export_record, {}), (replay, {"game": 1}), (replay, {"game": -1})):
        assert refusal(ann, answer, **fields) == (409, "server.not-over")
