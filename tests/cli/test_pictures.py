from xml.etree import ElementTree

import pytest

from deadhand import new_game
from deadhand.games.lawn.positions import position as lawn
from deadhand.games.troublez.positions import position as troublez


def shown(thing):
    """The text of a picture, which must be well-formed."""
    return list(ElementTree.fromstring(thing._repr_html_()).itertext())


def test_a_view_of_lawn_draws_the_lanes_and_its_own_hand_only():
    text = shown(lawn({3: "B5 B6 B7 FOG | G9"}, ["Y1", "P2"]).view(0))
    assert {"B5", "B6", "B7", "FOG", "G9", "Y1", "sum 18"} <= set(text)
    assert "P2" not in text


def test_a_game_draws_no_hand():
    text = shown(lawn({3: "B5 | G9"}, ["Y1", "P2"]))
    assert "B5" in text
    assert not {"Y1", "P2"} & set(text)


def test_troublez_draws_its_rows_and_the_flipped_card_but_not_the_deck():
    game = troublez(["R1 [G3]", "AXE"], ["R2 G2", ""], deck="B4 B5")
    game.play("flip")
    text = shown(game)
    assert {"R1", "G3", "BARRICADE", "AXE", "B4"} <= set(text)
    assert "B5" not in text


@pytest.mark.parametrize(("name", "players"), [("lawn", 3), ("troublez", 6)])
def test_a_finished_game_draws_its_outcome(name, players):
    game = new_game(name, players, seed=1)
    while not game.is_over:
        game.play(game.legal_moves()[-1])
    assert str(game.view(None).prompt) in shown(game)
