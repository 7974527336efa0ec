"""Wiping a hand off each kind of terminal."""

import subprocess

import pytest
import rich.console

from deadhand.cli.terminal.screen import Screen


@pytest.mark.parametrize(
    ("terminal", "legacy", "commands", "written"),
    [(True, False, [], "\x1b[2J\x1b[H\x1b[3J"), (True, True, ["cls"], ""), (False, True, [], "")],
    ids=["modern", "legacy Windows console", "a pipe on Windows"],
)
def test_a_wipe_uses_what_the_terminal_obeys(monkeypatch, capsys, terminal, legacy, commands, written):
    ran = []
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(rich.console.Console, "is_terminal", terminal)
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: legacy)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: ran.append(command))
    Screen().wipe()
    assert (ran, capsys.readouterr().out) == (commands, written)
