"""The kernel against the rules, in lock-step."""

import itertools
import random
from collections import Counter

import numpy as np
import pytest

import deadhand
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import rules
from deadhand.bots.lawn.kernel.convert import MOVE_CODES, MOVE_NAMES, opening_of, state_of
from deadhand.bots.lawn.kernel.deals import redeal, start
from deadhand.bots.lawn.kernel.formations import best_value
from deadhand.bots.lawn.kernel.legal import legal_moves
from deadhand.bots.lawn.kernel.moves import MOST_MOVES, MOVE_COUNT
from deadhand.games.lawn.cards import CARDS, SPECIALS, TROOPS
from deadhand.games.lawn.formations import value_of
from harness.playouts import lawn_playouts
from tests.bots.lawn.games import EVERY_OPTION, lively_play


def kernel_moves(state):
    moves = np.zeros(MOST_MOVES, np.int64)
    return sorted(MOVE_NAMES[move] for move in moves[: legal_moves(state, moves)])


def cards_in(mask, first=0):
    return {CARDS[first + bit] for bit in range(64) if int(mask) >> bit & 1}


def hand(state, seat):
    return cards_in(state[at.TROOPS_HELD + seat]) | cards_in(state[at.SPECIALS_HELD + seat], at.TROOP_COUNT)


def deck(state, index):
    """Top first."""
    bottom = at.DECK + at.TROOP_COUNT * index
    return [CARDS[card] for card in state[bottom : bottom + state[at.DECK_SIZE + index]][::-1]]


def twins(players, options, seed):
    """One new game, in the rules and in the kernel."""
    options = dict(deadhand.new_game("lawn", players, 0, options).view(0).options)
    state = opening_of(players, options)
    start(state, options["first"], np.array([seed]))
    decks = {"troop": [card for seat in range(players) for card in sorted(hand(state, seat))] + deck(state, 0)}
    if options["specials"]:
        decks["special"] = deck(state, 1)
    return deadhand.new_game("lawn", players, options=options, decks=decks), state


def public_part(state):
    """All but the hands, the decks, what is remembered, and the clock, whose ticks are the kernel's own."""
    state = state.copy()
    if state[at.STEP] == at.CLAIMING and state[at.CLAIM_ORDER] == at.CLAIMS_AT_END:
        state[at.SKIP_DRAW] = 0  # The draw step is past.
    return np.concatenate(
        [state[: at.PLANTERN_LEFT + 1], state[at.WINNERS : at.REMEMBERER], state[at.SPECIALS_PLAYED : at.ARRIVED]]
    ).tolist()


def test_every_move_has_one_code():
    assert len(MOVE_NAMES) == len(MOVE_CODES) == MOVE_COUNT == 1998


@pytest.mark.parametrize(("players", "options"), EVERY_OPTION, ids=str)
def test_the_kernel_and_the_rules_offer_the_same_moves_and_reach_the_same_end(players, options):
    verbs = set()
    for seed in range(25):
        game, state = twins(players, options, seed)
        for move in lively_play(game, seed):
            assert state[at.TO_ACT] == game.to_act
            assert kernel_moves(state) == sorted(game.legal_moves())
            rules.play(state, MOVE_CODES[move])
            verbs.add(move.split()[0])
        assert state[at.STEP] == at.OVER
        assert kernel_moves(state) == []
        assert [seat for seat in range(players) if state[at.WINNERS] >> seat & 1] == list(game.winners)
        scores = [5 if state[at.WINNERS] == 1 << s else int(state[at.EATEN + s]).bit_count() for s in range(players)]
        assert scores == list(game.scores)
    assert verbs >= {"play", "draw", "claim", "done", "pass"}


@pytest.mark.parametrize(("players", "options"), EVERY_OPTION[::3], ids=str)
def test_a_view_deals_out_into_a_game_that_agrees_with_all_that_its_seat_knows(players, options):
    generator = np.array([1])
    for seed in range(3):
        game, truth = twins(players, options, seed)
        for move in lively_play(game, seed):
            for seat in (*range(players), None):
                view = game.view(seat)
                dealt = state_of(view)
                redeal(dealt, at.NOBODY if seat is None else seat, generator)
                assert public_part(dealt) == public_part(truth)
                check_hidden_cards(dealt, view)
                if seat == game.to_act:
                    assert kernel_moves(dealt) == sorted(view.legal_moves)
            rules.play(truth, MOVE_CODES[move])


def check_hidden_cards(state, view):
    hands = [hand(state, seat) for seat in range(view.players)]
    everything = [*view.face_up, *itertools.chain(*hands), *deck(state, 0), *deck(state, 1)]
    assert sorted(everything) == sorted(CARDS if view.options["specials"] else TROOPS)
    assert [(len(cards - set(SPECIALS)), len(cards & set(SPECIALS))) for cards in hands] == list(view.hands)
    for index, name in enumerate(("troop", "special")):
        assert tuple(deck(state, index)[: len(view.known_tops[name])]) == view.known_tops[name]
    if view.seat is not None:
        assert hands[view.seat] == set(view.hand)
        assert set(view.known_in_rival_hand) <= hands[(view.seat + 1) % view.players]


def test_those_games_use_every_special_and_everything_that_the_plantern_lets_a_seat_remember():
    played, remembered = set(), set()
    for seed in range(3):
        for players, options in EVERY_OPTION[::3]:
            game = twins(players, options, seed)[0]
            for move in lively_play(game, seed):
                view = game.view(game.to_act)
                played.update(move.split()[1:2])
                remembered |= {(name, len(cards)) for name, cards in view.known_tops.items()}
                remembered.add(("rival", len(view.known_in_rival_hand)))
    assert played >= set(SPECIALS)
    assert remembered >= {("troop", 1), ("troop", 2), ("special", 1), ("rival", 1)}


def test_dealing_out_gives_every_unknown_troop_the_same_chance_of_each_place():
    state, generator = state_of(deadhand.new_game("lawn", seed=1).view(0)), np.array([5])
    held, on_top = Counter(), Counter()
    for _ in range(5300):
        redeal(state, 0, generator)
        held.update(hand(state, 1))
        on_top[deck(state, 0)[0]] += 1
    assert len(held) == len(on_top) == 53
    assert 600 < min(held.values()) <= max(held.values()) < 800
    assert 60 < min(on_top.values()) <= max(on_top.values()) < 140


def test_the_best_value_is_the_best_of_all_fillings():
    rng, ranked = random.Random(1), set()
    for _ in range(1500):
        size, foggy, low = rng.choice((3, 4)), rng.random() < 0.15, rng.randrange(6)
        troops = [card for card in range(rng.choice((20, 60))) if low <= card % 10 < low + 5]
        rng.shuffle(troops)
        side = rng.sample(troops[:4] + list(range(at.DAVE, at.FOG)), rng.randint(0, size))
        supply = troops[4 : 4 + rng.randint(0, 7)]
        fillings = itertools.combinations(supply, size - len(side))
        values = [value_of(tuple(CARDS[card] for card in (*side, *more)), size, foggy) for more in fillings]
        side_mask, supply_mask = (
            np.uint64(sum(1 << card for card in cards)).astype(np.int64) for cards in (side, supply)
        )
        value = best_value(side_mask, size, supply_mask, foggy)
        assert (value >= 0) == bool(values)
        if values:
            assert divmod(value, 41) == (max(max(values).formation - 1, 0), max(values).total)
            ranked.add(value // 41)
    assert ranked == set(range(5))


def test_lawn_playouts_follow_their_seed():
    assert lawn_playouts(20, 1) == lawn_playouts(20, 1) != lawn_playouts(20, 2)
