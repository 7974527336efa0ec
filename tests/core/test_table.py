import random

import pytest

import deadhand
from deadhand.table.replay import load_table
from deadhand.table.table import Seat, Table, positions


def table_of(name, players=2, seed=1, **more):
    return Table.start(name, [Seat()] * players, seed=seed, **more)


def go_on(table, moves=10_000):
    rng = random.Random(0)
    for _ in range(moves):
        if not table.game.is_over:
            table.play(rng.choice(table.game.legal_moves()))
    return table


def test_undo_goes_back_to_your_last_decision_with_the_decks_in_the_same_order():
    table = go_on(table_of("lawn", options={"specials": False}), 4)
    history, hand = table.game.history, table.game.view(0).hand
    table.undo(0, between_people=False)
    assert table.game.history == []  # The draw from the only deck was no decision.
    assert table.record().count("undone p") == 4
    for _, move in history:
        table.play(move)
    assert table.game.view(0).hand == hand
    assert load_table(table.record()).record() == table.record()


def test_between_people_a_take_back_stops_at_the_last_draw_or_flip():
    table = go_on(table_of("lawn"), 1)
    assert table.undo_point(0, between_people=True) == 0
    assert table.undo_point(1, between_people=True) is None
    with pytest.raises(ValueError, match="last draw"):
        go_on(table, 1).undo(0, between_people=True)


def test_undoing_past_a_reshuffle_forgets_it():
    table = go_on(table_of("troublez", 4))
    assert "deck main 2" in table.record()
    table.rewind(7)
    assert "deck main 2" not in table.record()
    table.play(table.game.legal_moves()[-1])
    assert load_table(go_on(table).record()).is_over


def test_resigning_loses_a_two_player_game_for_good():
    table = go_on(table_of("lawn"), 3)
    table.resign(0)
    loaded = deadhand.load_record(table.record())
    assert (loaded.winners, loaded.scores, loaded.legal_moves()) == ([1], [0, 5], [])
    assert deadhand.load_record(loaded.record()).is_over
    assert table.undo_point(0, between_people=False) is None
    assert [past.is_over for past in positions(loaded)] == [False, False, False, True]


def test_with_more_players_a_bot_takes_the_seat_of_one_who_resigns():
    table = table_of("troublez", 3)
    table.resign(1)
    assert not table.game.is_over
    assert load_table(table.record()).seats[1].bot == "medium"


def test_a_match_adds_up_its_games_and_each_winner_starts_the_next():
    table = table_of("lawn", length=3)
    with pytest.raises(ValueError, match="before this one is over"):
        table.next_game()
    for loser in (0, 1):
        table.resign(loser)
        assert not table.is_over
        table.next_game()
        assert table.game.to_act == 1 - loser
    table.resign(0)
    assert (table.sheet, table.totals, table.winners) == ([[0, 5], [5, 0], [0, 5]], [5, 10], [1])
    with pytest.raises(ValueError, match="match is over"):
        table.next_game()


def test_after_a_shared_win_the_start_moves_on_one_seat():
    table = go_on(table_of("troublez", 3, options={"deck": {"AXE": 1}, "first": 2}, length=2))
    assert table.game.winners == [0, 1, 2]
    table.next_game()
    assert table.game.to_act == 0


def test_a_loaded_match_deals_the_same_next_game():
    table = go_on(table_of("lawn", length=2))
    loaded = load_table(table.record())
    table.next_game()
    loaded.next_game()
    assert loaded.record() == table.record()


def test_a_copy_of_a_table_is_independent():
    table = go_on(table_of("lawn"), 5)
    before = table.record()
    go_on(table.copy(), 9).undo(0, between_people=False)
    assert table.record() == before


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_undos_gives_the_game_that_its_record_does_even_across_recorded_shuffles(seed):
    rng = random.Random(seed)
    played = go_on(table_of("troublez", 6, options={"deck": {"R1": 4, "G2": 4, "B3": 4, "AXE": 2}}))
    table = load_table(played.record().replace("seed: 1", "seed: 2"))  # So no recorded shuffle follows from the seed.
    for _ in range(40):
        history = table.game.history
        table.rewind(count := max(len(history) - rng.choice((0, 1, 2, 5, 13)), 0))
        assert table.game.history == history[:count]
        assert load_table(table.record()).game.view(0) == table.game.view(0)
        for _ in range(rng.randrange(7)):
            if not table.game.is_over:
                table.play(rng.choice(table.game.legal_moves()))


def test_an_undo_does_not_replay_the_game(monkeypatch):
    table, played, play = go_on(table_of("lawn"), 90), [], deadhand.Game.play
    monkeypatch.setattr(deadhand.Game, "play", lambda game, move: (played.append(move), play(game, move)))
    for _ in range(100):
        table.rewind(89)
        table = go_on(table.copy(), 1)
    assert len(played) == 89 + 100


def test_a_conceded_troublez_match_is_over_and_says_why():
    table = table_of("troublez", length=3)
    table.resign(1, "timeout")
    assert str(table.outcome.words(of_match=True)) == "Player 2 has run out of time. Player 1 wins the match!"
    with pytest.raises(ValueError, match="match is over"):
        table.next_game()
