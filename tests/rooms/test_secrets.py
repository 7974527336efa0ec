"""No answer or frame holds what its receiver may not know."""

import json
import re
from contextlib import ExitStack

import pytest

from deadhand import load_record, new_game
from deadhand.games import insights
from deadhand.games.lawn.cards import TROOPS
from deadhand.table.table import positions
from harness.server.client import ok, play_out, refusal

CARD = re.compile(r"\b[A-Z](?:10|[1-9])\b")


@pytest.mark.parametrize(("game", "players"), [("lawn", 2), ("lawn", 3), ("troublez", 4)])
def test_the_traffic_of_a_whole_game_holds_only_each_receiver_s_own_view(plain_site, game, players):
    options = {"deck": {"R1": 6, "G2": 6, "B3": 6, "AXE": 2, "NET": 2}} if game == "troublez" else {}
    people = plain_site.table(game, ["human"] * players, options=options)
    with ExitStack() as stack:
        sockets = {guest.seat: stack.enter_context(guest.socket()) for guest in (*people, people[0].spectator)}
        for socket in sockets.values():
            socket.next()
        traffic = play_out(people)
        for seat, socket in sockets.items():
            socket.next(where=lambda frame: frame["view"]["is_over"])
            traffic += (frames := [frame for frame in socket.frames if frame["type"] == "state"])
            assert {frame["seat"] for frame in frames} == {seat}
    record = people[0].call("GET", "/record").text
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


def test_rooms_that_differ_only_in_hidden_cards_answer_alike(plain_site):
    """Even to refused moves and checks, which speak of cards."""
    troops = list(TROOPS)
    heard = []
    for deck in (troops, [*troops[:6:-1][:7], *troops[7:14], *troops[:7], *troops[14:-7]]):
        game = new_game("lawn", options={"specials": False}, decks={"troop": deck})
        _, bo = plain_site.imported(game.record())
        answers = [bo.state["view"], bo.state["insights"], bo.spectator.state["view"], ok(bo.call("GET", "/events"))]
        for card in (troops[0], troops[-1]):
            answers.append(bo.post("/checks", move=f"play {card} 1").text)
            answers.append(bo.post("/moves", move=f"play {card} 1", version=0).text)
        heard.append(answers)
    assert heard[0] == heard[1]


def test_no_record_or_replay_leaves_before_the_end(site):
    ann, bo = site.table(games=2)
    for path in ("/record", "/replay", "/replay?game=0&seat=1", "/replay?game=-1"):
        assert refusal(ann.call("GET", path)) == (409, "server.not-over")
    for guest, path in ((ann, "/resignation"), (ann, "/offers/next"), (bo, "/offers/next")):
        ok(guest.post(path))
    assert ok(ann.call("GET", "/replay?seat=1"))["game_index"] == 0
    for path in ("/record", "/replay?game=1", "/replay?game=-1"):
        assert refusal(ann.call("GET", path)) == (409, "server.not-over")
