"""The terminal words the table's outcomes."""

from deadhand.table.table import Seat, Table
from tests.cli.running import run


def test_resigning_at_troublez_loses_the_match(tmp_path):
    table = Table.start("troublez", [Seat("Ann"), Seat("Bo")], seed=1, length=3)
    table.resign(0)
    (record := tmp_path / "match.txt").write_text(table.record())
    assert "Ann resigns. Bo wins the match!" in run("replay", record, stdin="end\n").prose


def test_the_win_of_a_stand_in_is_not_its_player_s(tmp_path):
    (deck := tmp_path / "deck.txt").write_text("R1 1\n")
    flags = ("--seats", "human,easy,easy", "--deck", deck, "--save", tmp_path / "game.txt")
    assert "The bot that took over seat 1 wins." in run("play", "troublez", *flags, stdin="resign\n").prose
