"""Replays, and records out and in."""

from itertools import count

import pytest

from deadhand import new_game
from deadhand.rooms.answers.history import export_record, import_record, replay
from deadhand.rooms.answers.play import resign
from deadhand.table.table import Seat, Table
from tests.rooms.rig import refusal, refused


def played(seats, moves=None, game="troublez"):
    table = Table.start(game, seats, seed=7)
    for _ in count() if moves is None else range(moves):
        if table.game.is_over:
            break
        table.play(table.game.legal_moves()[0])
    return table


def test_an_imported_game_is_exported_unchanged(site):
    record = played([Seat("Аня"), Seat(bot="easy")], game="lawn").record()
    (ann,) = site.imported(record)
    file = ann.spectator.ask(export_record)
    assert file == {"name": f"lawn-2026-09-21-{ann.room['code']}.txt", "text": record}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_record_is_read_as_windows_saves_it(site, encoding):
    record = played([Seat("Аня"), Seat("Боря")], 5).record().replace("\n", "\r\n")
    assert site.imported(record.encode(encoding), language="ru")[1].room["seats"][1]["name"] == "Боря"


def test_an_unfinished_record_goes_on_and_its_bots_move(site):
    (ann,) = site.imported(played([Seat(bot="easy"), Seat("Ann")], 0).record())
    site.wait()
    assert ann.room["to_act"] == 1
    ann.move()


@pytest.mark.parametrize("label", ["tests.nowhere:Bot", "human"])
def test_a_record_cannot_name_code_to_load(site, label):
    (ann,) = site.imported(played([Seat(), Seat(bot=label)], 0).record())
    assert ann.room["seats"][1] == {"kind": "medium", "name": label, "open": False}


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 422, "record"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", 422, "text"),
        (new_game("troublez", seed=1).record().replace("\nend", "p1 take 9\nend").encode(), 422, "ine "),
    ],
    ids=["empty", "picture", "illegal move"],
)
def test_a_bad_import_is_told_its_cause(site, content, status, cause):
    error = refused(site, import_record, record=content)
    assert error.status == status
    assert cause in str(error)


def test_a_replay_has_every_position_and_every_event_in_pages(site):
    game = (table := played([Seat()] * 4)).game
    room = site.imported(table.record())[0].spectator
    positions = []
    while (page := room.ask(replay, seat=2, start=len(positions)))["positions"]:
        positions += page["positions"]
    assert len(positions) == page["total"] > 200
    assert [(each["seat"], each["move"]) for each in positions] == [(None, None), *game.history]
    assert [event for each in positions for event in each["events"]] == [event.to_dict() for event in game.events(2)]
    assert positions[-1]["view"] == game.view(2).to_dict()
    assert refusal(room, replay, seat=4) == (422, "setup.bad-seat")


def test_the_replay_of_a_resigned_game_ends_with_the_resignation(site):
    ann, _ = site.table()
    ann.move()
    ann.ask(resign)
    last = ann.ask(replay)["positions"][-1]
    assert last["view"]["winners"] == [1]
    assert [event["code"] for event in last["events"]] == ["lawn.played", "game.resign", "game.won"]
