import os
import re
import signal
import subprocess
import sys
import threading

import pytest

from deadhand import load_record
from deadhand.bots.base import RandomBot
from deadhand.cli.terminal.seats import WarmingBot
from deadhand.table.table import Seat, Table
from tests.cli.games import random_game, saved, typed
from tests.cli.running import run

pytestmark = pytest.mark.usefixtures("saves")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")

PLAY = [sys.executable, "-m", "deadhand", "--lang", "en", "play"]


def moves_in(path):
    return [move for _, move in load_record(path.read_text(encoding="utf-8")).history]


def test_a_game_left_half_way_is_resumed_to_the_same_end(saves):
    game = random_game("lawn")
    lines = typed(game).splitlines(keepends=True)
    left = run("play", "lawn", "--seats", "human,human", "--seed", 1, stdin="".join(lines[:31]))
    assert (left.status, "deadhand resume" in left.out) == (0, True)
    run("resume", stdin="".join(lines[31:]))
    assert saved(saves).game.record() == game.record()
    assert "no unfinished game" in run("resume").err


def test_a_game_saved_before_joins_goes_on_under_right_end(tmp_path):
    game = random_game("troublez", options={"joins": "right-end"})
    earlier = random_game("troublez", options={"joins": "right-end"}, moves=20).record()
    (path := tmp_path / "old.txt").write_text(re.sub(".*joins.*\n", "", earlier))
    assert "joins" in earlier and "joins" not in path.read_text()
    result = run("resume", path, stdin="".join(typed(game).splitlines(keepends=True)[20:]))
    assert "only the right end" in result.prose
    assert load_record(path.read_text()).record() == game.record()


def test_resuming_keeps_names_bots_and_the_match(saves):
    run("play", "lawn", "--seats", "human,easy", "--names", "Ann", "--match", stdin="resign\nquit\nresign\n")
    assert "game 2 of 3" in run("resume").out
    assert saved(saves).seats == [Seat("Ann"), Seat(None, "easy")]


def test_save_with_a_name_keeps_that_file_up_to_date(tmp_path):
    run("play", "troublez", stdin="flip\nsave My Game.txt\nplace 1\n")
    assert moves_in(tmp_path / "My Game.txt") == ["flip", "place 1"]


def test_saving_never_replaces_another_file(saves, tmp_path):
    (tmp_path / "notes.txt").write_text("precious")
    assert "already exists" in run("play", "lawn", "--save", "notes.txt").err
    assert "already exists" in run("play", "troublez", stdin="flip\nsave notes.txt\n").prose
    assert (tmp_path / "notes.txt").read_text() == "precious"
    assert len(saved(saves).game.history) == 1


def test_a_record_with_notes_in_it_is_resumed_into_a_new_file(saves, tmp_path):
    text = "From Friday's club\n" + random_game("troublez", moves=0).record()
    (tmp_path / "club.txt").write_text(text)
    run("resume", "club.txt", stdin="flip\n")
    assert (tmp_path / "club.txt").read_text() == text
    assert len(saved(saves).game.history) == 1


def test_a_record_cannot_load_code(tmp_path, monkeypatch):
    (tmp_path / "trap.py").write_text("open('sprung', 'w').close()")
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "game.txt").write_text(Table.start("lawn", [Seat(), Seat(bot="trap:Bot")]).record())
    assert "--seats" in run("resume", "game.txt").err
    assert run("resume", "game.txt", "--seats", "human,easy").status == 0
    assert not (tmp_path / "sprung").exists()


def test_when_the_folder_of_saves_is_unusable_the_current_folder_serves(saves, tmp_path):
    saves.write_text("a file in the folder's place")
    assert run("play", "troublez", stdin="flip\n").status == 0
    assert len(saved(tmp_path).game.history) == 1


def test_when_nothing_can_be_written_the_record_is_printed(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    result = run("play", "troublez", stdin="flip\n")
    assert result.status == 1
    assert load_record(result.out).history == [(0, "flip")]


def test_a_stand_in_moves_until_a_compiled_bot_is_ready(monkeypatch):
    class Last(RandomBot):
        def choose(self, view):
            return "the real bot's move"

    compiled, view = threading.Event(), random_game("troublez", moves=0).view(0)
    monkeypatch.setattr("deadhand.cli.terminal.seats._PATIENCE", 0)
    bot = WarmingBot(lambda: compiled.wait() and Last(), RandomBot())
    assert (bot.is_ready(), bot.choose(view)) == (False, "flip")
    compiled.set()
    while not bot.is_ready():
        pass
    assert bot.choose(view) == "the real bot's move"


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_loses_nothing(tmp_path, name):
    number = getattr(signal, name)
    with subprocess.Popen(
        [*PLAY, "troublez", "--save", "game.txt"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # The suite itself may run under nohup.
    ) as process:
        process.stdin.write(b"flip\nplace 1\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"take 1" in line)
        process.send_signal(number)
        assert process.wait() == 128 + number
        assert process.stderr.read() == b""
    assert moves_in(tmp_path / "game.txt") == ["flip", "place 1"]


@posix_only
def test_at_a_terminal_enter_plays_a_forced_move_and_even_a_kill_loses_nothing(tmp_path):
    keyboard, terminal = os.openpty()
    command = [*PLAY, "troublez", "--save", "game.txt"]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE) as process:
        os.write(keyboard, b"\n\nresign\nno\n")
        next(line for line in process.stdout if b"The game goes on" in line)
        process.kill()
    os.close(keyboard)
    os.close(terminal)
    assert moves_in(tmp_path / "game.txt") == ["flip", "place 1"]
