import pytest

from deadhand.games.troublez.positions import position
from studies import troublez
from studies.__main__ import STUDIES, main
from studies.playing import Watched, self_play
from tests.arena.contests import summary
from tests.playing import play


@pytest.mark.parametrize("name", STUDIES)
def test_each_study_prints_a_table_and_draws_a_plot(name, tmp_path, capsys):
    pytest.importorskip("matplotlib")
    main([name, "--scale", "0.002", "--plots", str(tmp_path)])
    assert capsys.readouterr().out.count("%") >= 3
    assert (tmp_path / f"{name}.svg").read_text(encoding="utf-8").startswith("<svg")


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_a_study_plays_the_very_games_of_the_arena(game):
    moves = [len(watched.game.history) for watched in self_play(game, 2, games=2, seed=1)]
    assert summary(game=game, seats="hard,hard", games=2)["moves_per_game"] == sum(moves) / 2


def test_turns_and_busts_are_counted_from_the_events():
    game = play(position(["R5", "G5", "B5"], deck="R5 G2 B3"), "flip, take 1, flip, place 1, flip, place 1, take 1")
    assert troublez._turn_endings(Watched(0, game, [])) == [True, False]
