"""What keeps the rollouts of one deal alike must change their noise, and not what they measure."""

import numpy as np
import pytest

import deadhand
from deadhand.bots.lawn.hard import Hard
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.deals import redeal
from deadhand.bots.lawn.kernel.rules import put_back
from deadhand.bots.lawn.search.position import Position
from deadhand.bots.lawn.search.rollouts import _step


def dealt():
    """A whole game in which seat 1 is to draw, and its troop deck from the bottom up."""
    game = deadhand.new_game("lawn", seed=1, options={"first": 1})
    game.play(game.legal_moves()[0])
    state = Position(game.view(1), 0).state
    redeal(state, 1, np.array([3]))
    return state, state[at.DECK : at.DECK + state[at.DECK_SIZE]].tolist()


def draw_troop(state, player):
    before = int(state[at.TROOPS_HELD + 1])
    _step(state, mv.DRAW, player)
    card = (int(state[at.TROOPS_HELD + 1]) ^ before).bit_length() - 1
    return card, state[at.DECK : at.DECK + state[at.DECK_SIZE]].tolist()


def test_the_player_draws_from_the_top_and_the_others_from_the_bottom():
    state, deck = dealt()
    assert draw_troop(state.copy(), player=1) == (deck[-1], deck[:-1])
    assert draw_troop(state.copy(), player=0) == (deck[0], deck[1:])


def test_a_card_that_was_put_back_is_still_the_next_one_drawn():
    state, deck = dealt()
    card = int(state[at.TROOPS_HELD]).bit_length() - 1
    put_back(state, 0, card)
    assert draw_troop(state, player=0) == (card, deck)


def test_following_the_line_lessens_the_noise_between_two_moves_and_favours_neither():
    gaps = {0.0: [], 0.025: []}
    for seed in range(8):
        game = deadhand.new_game("lawn", seed=seed, options={"specials": False})
        while len(game.history) < 12 or game.view(game.to_act).step != "play":
            game.play(Hard().choose(game.view(game.to_act)))
        for slack, found in gaps.items():
            position = Position(game.view(game.to_act), seed)
            two = position.moves[np.argsort(-position.scores())[:2]]
            results = position.roll_out(position.seat, two, 100, 3, slack)[0]
            found.append(results[:, 0] - results[:, 1])
    free, following = map(np.array, gaps.values())
    assert following.std(axis=1).mean() < 0.85 * free.std(axis=1).mean()
    assert following.mean() == pytest.approx(free.mean(), abs=0.005)
