"""`hard` and `master`."""

import functools
import random

import numpy as np
import pytest

import deadhand
from deadhand.bots import allowance
from deadhand.bots.lawn.evaluation.models import WEIGHTS_FILE
from deadhand.bots.lawn.hard import Hard
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import redeal
from deadhand.bots.lawn.master import Master
from deadhand.bots.lawn.search.endgame import is_solvable
from deadhand.bots.lawn.search.position import Position
from deadhand.bots.registry import bot_for
from deadhand.games.lawn.cards import TROOPS
from deadhand.games.lawn.positions import position
from tests.bots.lawn.games import EVERY_OPTION, lively_play

both_bots = pytest.mark.parametrize("kind", [Hard, Master])


def finish(game, bots):
    moves = []
    while not game.is_over:
        moves.append(bots[game.to_act].choose(game.view(game.to_act)))
        game.play(moves[-1])
    return moves


@pytest.fixture
def spent(monkeypatch):
    """The work that searches report, as it is done."""
    amounts, spend = [], allowance.Allowance.spend
    monkeypatch.setattr(allowance.Allowance, "spend", lambda self, n: amounts.append(n) or spend(self, n))
    return amounts


@pytest.mark.parametrize(("players", "options"), EVERY_OPTION[::3], ids=str)
def test_every_legal_move_seat_and_lane_gets_a_chance_even_in_the_wildest_games(players, options):
    game, bots = deadhand.new_game("lawn", players, 3, options), (Hard(1), Master(1, budget=600))
    for number, _ in enumerate(lively_play(game, players)):
        bot, view = bots[number % 3 == 0], game.view(game.to_act)
        weights = bot.weigh(view)
        assert list(weights) == game.legal_moves()
        assert all(0 <= chance <= 1 for chance in weights.values())
        assert bot.choose(view) in weights
        if number % 7 == 0:
            watcher = game.view([*range(players), None][number // 7 % (players + 1)])
            assert sum(bot.chances(watcher)) == pytest.approx(1)
            for chance, lane in zip(bot.lane_chances(watcher), watcher.lanes, strict=True):
                assert 0 < chance <= 1 if lane.owner is None else chance == (lane.owner == (watcher.seat or 0))
    assert [chance > 0 for chance in bots[0].chances(game.view(None))] == [s in game.winners for s in range(players)]


@pytest.mark.parametrize(("players", "options"), EVERY_OPTION[:4], ids=str)
def test_the_evaluation_reads_nothing_that_the_mover_cannot_know(players, options):
    game, generator, changed = deadhand.new_game("lawn", players, 2, options), np.array([1]), 0
    for _ in lively_play(game, 4):
        seen = Position(game.view(game.to_act), 0)
        if seen.state[at.STEP] != at.CLAIMING:
            before, scores = seen.state.copy(), seen.scores()
            redeal(seen.state, seen.seat, generator)
            changed += (before != seen.state).any()
            assert seen.scores().tolist() == scores.tolist()
    assert changed > 20


@pytest.mark.parametrize(("players", "options"), [(2, {}), (2, {"specials": False}), (3, {})], ids=str)
def test_hard_beats_easy(players, options):
    wins = 0
    for seed in range(18):
        game, seat = deadhand.new_game("lawn", players, seed, options), seed % players
        finish(game, [Hard(seed) if s == seat else bot_for("lawn", "easy", seed) for s in range(players)])
        wins += game.winners == [seat]
    assert wins >= 12


TWO_EATEN = {"eaten": {1: 0, 2: 0}}
WINS = {
    "by completing a side": ({3: "G8 G9 | B1"}, "G10 Y2 Y3", "play G10 3"),
    "with a wild": ({3: "G8 G9 | B1"}, "DAVE Y2 Y3", "play DAVE 3"),
    "by showing the card that a rival needs": ({3: "B5 B6 B7 | G9 G10"}, "G8 Y2 Y3", "play G8"),
    "with the Fog": ({3: "G10 B10 Y9 | A1 A2 A3"}, "FOG Y2 Y3", "play FOG 3"),
    "with the Glove": ({3: "G8 G9 | B1", 7: "| G10"}, "GLOVE Y2 Y3", "play GLOVE G10 3"),
    "with the Wheelbarrow": ({3: "G10 B9 | A1 A3 Y5", 7: "Y2 |"}, "BARROW", "play BARROW Y2 3"),
}


@both_bots
@pytest.mark.parametrize("claims", ["after-play", "end"])
@pytest.mark.parametrize(("lanes", "hand", "winning"), WINS.values(), ids=WINS)
def test_a_win_in_this_turn_is_never_missed(kind, claims, lanes, hand, winning):
    game = position(lanes, [hand, "O1 O5 P2"], **TWO_EATEN, options={"claims": claims})
    bot = kind(1, budget=1)
    assert max(bot.weigh(game.view(0)).values()) == 1
    assert bot.choose(game.view(0)).startswith(winning)
    while game.to_act == 0:
        game.play(bot.choose(game.view(0)))
    assert game.winners == [0]


def can_win_this_turn(game, seat):
    """By trying every play and then every claim."""
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        while after.to_act == seat and "done" in after.legal_moves():
            after.play(after.legal_moves()[0])
        if after.winners == [seat]:
            return True
    return False


def test_a_move_is_weighed_as_certain_exactly_when_the_rules_give_a_win_this_turn():
    found = 0
    for seed in range(12):
        game = deadhand.new_game("lawn", seed=seed)
        for _ in lively_play(game, seed):
            view = game.view(game.to_act)
            if view.step == "play" and view.decks["troop"] < 12 and "play PLANTERN" not in view.legal_moves:
                certain = max(Hard().weigh(view).values()) == 1
                assert certain == can_win_this_turn(game, game.to_act)
                found += certain
    assert found >= 8


@both_bots
def test_declining_a_winning_claim_is_weighed_below_taking_it(kind):
    lanes = {3: "G8 G9 G10 | B1", 9: "Y1 | A8 A9 A10"}
    game = position(lanes, ["Y2", "O1"], eaten={1: 0, 2: 0, 7: 1, 8: 1}, step="claim")
    assert kind(1).weigh(game.view(0)) == {"claim 3": 1, "done": 0}


def minimax(game, seat):
    @functools.cache
    def value(line):
        after = game.copy()
        for move in line:
            after.play(move)
        if after.is_over:
            return (seat in after.winners) / len(after.winners)
        moves = after.legal_moves()[:1] if "done" in after.legal_moves() else after.legal_moves()
        return (max if after.to_act == seat else min)(value((*line, move)) for move in moves)

    return {move: value((move,)) for move in game.legal_moves()}


def test_master_weighs_an_endgame_as_minimax_over_the_rules_does():
    mixed = 0
    for seed in range(40):
        rng = random.Random(seed)
        cards = rng.sample([f"{colour}{number}" for colour in "GYO" for number in range(1, 8)], 14)
        lanes = {lane: f"{cards.pop()} {cards.pop()} | {cards.pop()} {cards.pop()}" for lane in (5, 9)}
        hands = [" ".join(cards[:2]), " ".join(cards[2:4])]
        eaten = {1: 0, 2: 1, 3: 0, 4: 0, 6: 1, 7: 1, 8: 0}
        rest = [card for card in TROOPS if card not in " ".join([*lanes.values(), *hands]).split()]
        options = {"specials": False, "claims": rng.choice(("after-play", "start"))}
        game = position(lanes, hands, eaten=eaten, discards=" ".join(rest), options=options)
        exact = minimax(game, 0)
        assert Master(1).weigh(game.view(0)) == pytest.approx(exact, abs=0.002)
        assert exact[Master(1).choose(game.view(0))] == max(exact.values())
        mixed += len(set(exact.values())) > 1
    assert mixed >= 5


def test_an_ending_whose_cards_are_not_all_placed_is_not_taken_as_solved():
    lines = "game: lawn\nhand: G1 G2\nhand p2: 2 troops\ndecks: 0 troops 0 specials"
    view = deadhand.load_position(f"Deadhand position 1\n{lines}\nend")
    assert not is_solvable(Position(view, 0).state)
    assert all(0 <= chance <= 1 for chance in Master(1, budget=600).weigh(view).values())


def test_a_seat_without_a_move_sends_no_kernel_past_the_end_of_its_list():
    waiting = Position(deadhand.new_game("lawn", seed=1, options={"first": 0}).view(1), 0)
    assert waiting.scores().size == 0
    assert waiting.roll_out(1, waiting.moves, 3, 1)[1] == 0


def test_one_seed_and_budget_give_one_game_without_a_look_at_the_clock(monkeypatch):
    monkeypatch.setattr(allowance, "time", None)
    games = [finish(deadhand.new_game("lawn", seed=4), [Master(5, budget=2000)] * 2) for _ in range(2)]
    assert games[0] == games[1]


def test_master_keeps_to_its_budget(spent):
    game, bot, most = deadhand.new_game("lawn", seed=2), Master(1, budget=15_000), 0
    while not game.is_over:
        spent.clear()
        game.play(bot.choose(game.view(game.to_act)))
        most = max(most, sum(spent))
    assert 12_000 < most < 15_750


def test_master_keeps_to_its_time_on_a_machine_of_any_speed(spent, monkeypatch):
    view = deadhand.new_game("lawn", seed=2).view(0)
    for seconds_a_position in (1e-6, 2e-5):

        class Clock:
            perf_counter = staticmethod(lambda pace=seconds_a_position: pace * sum(spent))

        spent.clear()
        monkeypatch.setattr(allowance, "time", Clock)
        Master(1, think=0.05).choose(view)
        assert 0 < Clock.perf_counter() <= 0.05


def test_master_spends_nothing_on_a_forced_move_and_little_on_a_game_that_is_as_good_as_over(spent):
    bot = Master(1, budget=1_000_000)
    assert bot.choose(position(hands=["", "G1"]).view(0)) == "pass"
    assert not spent
    lanes = {3: "G8 G9 G10 |", 4: "Y8 Y9 Y10 |"}
    for seat in (0, 1):
        game = position(
            lanes, ["O1 O2 P5", "B1 B5 A7"], **TWO_EATEN, to_act=seat, options={"claims": "start", "specials": False}
        )
        bot.choose(game.view(seat))
    assert sum(spent) < 100_000


def test_a_rival_who_leaves_a_side_waiting_is_thought_to_lack_its_last_card():
    lanes = {1: "| G8 G9", 4: "Y1 Y2 | A1", 5: "O1 O2 | B4", 6: "P1 P2 | P9"}
    odds = Position(position(lanes, ["Y7 O7", "B1 B2 B3 A5 A6 A7 P6"]).view(0), 0)._hand_odds[1]
    assert odds[9] < 0.7 * odds[19]  # G10, against Y10


def test_the_weights_are_small():
    assert WEIGHTS_FILE.stat().st_size < 1_000_000
