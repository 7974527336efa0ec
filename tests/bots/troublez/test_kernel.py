"""The compiled rules of Troublez, held to the Python ones."""

import random
from collections import Counter

import numpy as np
import pytest

import deadhand
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel import moves as mv
from deadhand.bots.troublez.kernel import rules
from deadhand.bots.troublez.kernel.convert import MOVE_CODES, MOVE_NAMES, opening_of, state_of
from deadhand.bots.troublez.kernel.legal import legal_moves
from deadhand.games.troublez.cards import CARDS, ORDER
from deadhand.games.troublez.positions import position
from harness.playouts import troublez_playouts
from tests.bots.troublez.games import ODD_DECKS, random_play


def legal(state):
    moves = np.empty(mv.MOST_MOVES, np.int16)
    return sorted(MOVE_NAMES[move] for move in moves[: legal_moves(state, moves)])


def stocks(state):
    """The piles as the view gives them, read through their chains of slots."""

    def pile(index):
        cards, slot = [], state[at.TOPS + index]
        for _ in range(state[at.PILES + index]):
            cards.insert(0, CARDS[5 * (state[slot] & 3) + index % 5])
            slot = state[slot] >> 2
        return tuple(cards)

    return tuple(tuple(pile(5 * seat + number) for number in range(5)) for seat in range(state[at.PLAYERS]))


def meaning(state):
    """A state without what is only left over from its past."""
    fields = state[: at.TOPS].copy()
    fields[at.FREE_SLOT] = 0
    for start in range(at.ROWS, at.HORDES, at.ROW_WIDTH):
        fields[start + at.ROW_CARDS + fields[start + at.ROW_SIZE] : start + at.ROW_WIDTH] = 0
    if state[at.STEP] == at.OVER:
        fields[at.TO_ACT] = 0
    return fields.tolist(), stocks(state), len(state)


def play_in_lock_step(players, seed, options):
    state, verbs = None, set()
    for game in random_play(players, seed, options):
        view = game.view(None)
        if state is None:
            state = opening_of(players, view.options)
        else:
            _, move = game.history[-1]
            verbs.add(move.split()[0])
            rules.apply_move(state, MOVE_CODES[move])
            if move == "flip":
                rules.reveal(state, ORDER[view.flipped])
        assert legal(state) == sorted(game.legal_moves())
        assert stocks(state) == view.stocks
        assert meaning(state) == meaning(state_of(view))
    shares = np.zeros(players, np.float32)
    rules.win_shares(state, shares)
    assert [rules.score(state, seat) for seat in range(players)] == list(game.scores)
    assert shares == pytest.approx([(seat in game.winners) / len(game.winners) for seat in range(players)])
    return verbs


@pytest.mark.parametrize("joins", ["either-end", "right-end"])
@pytest.mark.parametrize("colours", ["once-per-row", "not-adjacent", "free"])
@pytest.mark.parametrize("players", range(2, 7))
def test_the_kernel_follows_the_rules_move_by_move(players, colours, joins):
    verbs = set()
    for seed in range(4):
        options = {"colours": colours, "joins": joins, "final_hordes": seed % 2 == 1, "first": seed % players}
        verbs |= play_in_lock_step(players, 10 * players + seed, options)
    assert verbs == {"flip", "place", "cover", "take", "axe", "net", "shotgun", "horde", "done"}


@pytest.mark.parametrize("joins", ["either-end", "right-end"])
@pytest.mark.parametrize("deck", ODD_DECKS)
def test_the_kernel_follows_the_rules_with_an_owners_deck(deck, joins):
    large = sum(ODD_DECKS[deck].values()) > 100
    for players in [2] if large else range(2, 7):
        for colours in ["once-per-row"] if large else ["once-per-row", "not-adjacent", "free"]:
            options = {"deck": ODD_DECKS[deck], "colours": colours, "joins": joins, "final_hordes": players % 2 == 0}
            assert "flip" in play_in_lock_step(players, players, options)


def test_final_hordes_score_the_best_mix_of_runs_and_fours():
    rng = np.random.default_rng(1)
    for _ in range(100):
        stock = " ".join(f"R{number}" for number in range(1, 6) for _ in range(rng.integers(12)))
        game = position(["AXE"], ["", stock], last=True, passes_left=0, options={"final_hordes": True})
        game.play("take 1")
        assert rules.score(state_of(game.view(None)), 1) == game.scores[1]


def test_every_move_has_one_code():
    assert len(MOVE_CODES) == mv.MOVE_COUNT
    codes = (mv.PLACE + 1, mv.TAKE + 2, mv.HORDE + 2, mv.RUN, mv.CHOP, mv.SHOOT + 4, mv.STEAL + 7, mv.COVER + 23)
    names = ("place 2", "take 3", "horde 3", "horde run", "axe 1", "shotgun 5", "net 3 p2", "cover 2 G4")
    assert tuple(MOVE_NAMES[code] for code in codes) == names


def test_the_busiest_position_fits_the_list_of_moves():
    game = position(["AXE NET SHOTGUN"], ["R1 G2 B3 R4 G5"] * 6)
    game.play("take 1")
    assert len(legal(state_of(game.view(0)))) == mv.MOST_MOVES


@pytest.mark.parametrize("cards", [{"deck": "R1 R1 R1 B5 SHOTGUN"}, {"discards": "R1 R1 R1 B5 SHOTGUN"}])
def test_a_flip_draws_each_card_as_often_as_the_deck_holds_it(cards):
    state, rng = state_of(position(last=True, **cards).view(0)), np.ones(1, np.int64)
    drawn = Counter(CARDS[rules.play(state.copy(), mv.FLIP, rng)] for _ in range(5000))
    assert drawn == pytest.approx({"R1": 3000, "B5": 1000, "SHOTGUN": 1000}, abs=120)


def test_random_playouts_last_as_long_as_random_games_by_the_rules():
    lengths = []
    for seed in range(40):
        game, rng = deadhand.new_game("troublez", seed=seed), random.Random(seed)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        lengths.append(len(game.history))
    assert troublez_playouts(1000, 1) / 1000 == pytest.approx(np.mean(lengths), rel=0.02)
