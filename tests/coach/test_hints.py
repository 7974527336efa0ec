import pytest

from deadhand import new_game
from deadhand.coach.hints import hints
from deadhand.coach.interface import coach_of
from deadhand.coach.review import grade_move
from deadhand.core.errors import InputError
from deadhand.games.lawn import positions as lawn
from deadhand.games.troublez import positions as troublez
from tests.playing import every_setup, random_play


@every_setup
def test_changing_only_hidden_cards_changes_no_hint_no_odds_and_no_grade(name, players, options):
    checked = 0
    for count, game in enumerate(random_play(new_game(name, players, 6, options), 6)):
        if count % 11 == 0 and not game.is_over:
            view, move = game.view(game.to_act), game.legal_moves()[-1]
            other = view.deal(count).view(game.to_act)
            assert (hints(view), coach_of(view.game).odds(view), grade_move(view, move)) == (
                hints(other),
                coach_of(view.game).odds(other),
                grade_move(other, move),
            )
            checked += 1
    assert checked >= 2


def test_hints_are_legal_best_first_and_about_different_ideas():
    game = new_game("lawn", seed=3)
    found = hints(game.view(0))
    assert len({hint.move.split()[1] for hint in found}) == 3
    assert {hint.move for hint in found} <= set(game.legal_moves())
    assert [hint.chance for hint in found] == sorted((hint.chance for hint in found), reverse=True)
    assert 0.25 < found[0].chance < 0.75


def test_a_win_in_this_turn_is_the_first_hint_and_the_only_certain_one():
    lanes = {1: "G1 G2 G3 |", 2: "Y1 Y2 Y3 |", 3: "O10 P9 A10 | B1 B2 B3"}
    first, second, _ = hints(lawn.position(lanes, ["FOG A1 A5", "P1"], eaten={1: 0, 2: 0}).view(0))
    assert (first.move, first.chance, str(first.reasons[0])) == ("play FOG 3", 1, "It wins the game in this turn.")
    assert second.chance < 1


def test_a_forced_win_after_the_last_card_is_certain():
    game = troublez.position(["R2", "B4 G5"], ["G2 G2 B2", "R1 R1 R3 R3 G5"], last=True, passes_left=0)
    assert [(hint.move, hint.chance > 0.5) for hint in hints(game.view(0))] == [("take 1", True), ("take 2", False)]
    assert hints(game.view(0))[0].chance == 1


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(InputError, match="not your turn"):
        hints(new_game("lawn", seed=3).view(1))
