import os
import re

import pytest

from deadhand.cli.terminal.keyboard import Keyboard
from deadhand.table.table import Seat, Table
from deadhand.text.speaker import Speaker
from tests.cli.games import random_game
from tests.cli.running import run


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_a_replay_tells_every_event_and_the_result(name):
    game = random_game(name)
    result = run("replay", "-", stdin=game.record())
    assert result.status == 0
    assert result.out.count("•") == len(game.events(None)) - 1
    assert f"Score: Player 1 {game.scores[0]}, Player 2 {game.scores[1]}." in result.out


def test_a_replay_shows_what_was_hidden():
    game = random_game("lawn", moves=2)
    prose = run("replay", "-", stdin=game.record()).prose
    assert str(game.events(0)[-1]) in prose
    assert all(f"[{card}]" in prose for seat in (0, 1) for card in game.view(seat).hand)


def test_one_move_of_a_record_can_be_shown():
    record = random_game("lawn").record()
    result = run("replay", "-", "--move", 1, stdin=record)
    assert result.out.count("•") == 1
    assert "move 1 of" in result.out
    assert "no move 9999" in run("replay", "-", "--move", 9999, stdin=record).err


def test_a_match_is_replayed_game_by_game():
    table = Table.start("lawn", [Seat("Ann"), Seat("Bo")], length=2)
    table.resign(0)
    table.next_game()
    table.resign(0)
    out = run("replay", "-", stdin=table.record()).out
    assert out.count("Ann resigns.") == 2
    assert "Bo wins the match!" in out


def test_a_person_steps_forward_back_and_jumps(tmp_path, monkeypatch):
    game, keys = random_game("troublez", moves=20), iter(["", "", "b", "nonsense", "12", "e", ""])
    (tmp_path / "game.txt").write_text(game.record())
    monkeypatch.setattr(Keyboard, "__init__", lambda self, _: setattr(self, "live", True))
    monkeypatch.setattr(Keyboard, "ask", lambda _: next(keys))
    out = run("replay", tmp_path / "game.txt", FORCE_COLOR="1").out
    assert re.findall(r"move (\d+) of 20", out) == ["0", "1", "2", "1", "12", "20"]


def test_a_damaged_record_is_refused_with_its_line():
    lines = random_game("troublez", moves=2).record().splitlines()
    number = lines.index("p1 flip") + 1
    lines[number - 1] = "p1 take 3"
    result = run("replay", "-", stdin=os.linesep.join(lines))
    assert (result.status, result.out) == (1, "")
    assert result.err.startswith(f"Line {number}: ")


def test_one_who_resigned_is_not_credited_with_their_stand_ins_game(tmp_path):
    table = Table.start("troublez", [Seat("Ann"), Seat("Bo"), Seat("Cy")], seed=1)
    rehearsal = table.copy()
    while not rehearsal.is_over:
        rehearsal.play(rehearsal.game.legal_moves()[-1])
    table.resign(rehearsal.game.winners[0])
    for _, move in rehearsal.game.history:
        table.play(move)
    (tmp_path / "game.txt").write_text(table.record())
    speaker = Speaker(names=["Ann", "Bo", "Cy"])
    told = speaker.word(table.outcome_of(0).words())
    assert told != speaker.word(table.game.view(None).prompt)
    assert told in run("replay", tmp_path / "game.txt").prose
