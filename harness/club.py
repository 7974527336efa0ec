"""Simulated members of known strength, whose results go through the club's own ratings and store.

`amend(work, *args)` runs a function of a ledger in one transaction.
"""

import math
import random
from collections import Counter

import numpy as np

from deadhand.club import members, ratings
from deadhand.club.ledger import Placing, Rating, Score
from deadhand.rooms import tokens
from deadhand.rooms.room import Header, Seat


def enrol(ledger, count):
    """The ids of so many new, listed members."""
    joined = [members.join(ledger, (tokens.player_id(f"key {n}"),), f"Player {n}", math.inf) for n in range(count)]
    for member in joined:
        ledger.put_member(member._replace(listed=True))
    return [member.id for member in joined]


def rank_correlation(amend, game, players, games_each, seats, seed=0):
    """Spearman's, between true strengths and the leaderboard after rounds at tables drawn by lot.

    Strengths are standard normal. A performance is a strength plus normal luck as large again, so that a player
    one deviation stronger wins 76% of duels.
    """
    rng, ids = random.Random(seed), amend(enrol, players)
    strength = {member: rng.gauss() for member in ids}

    def play_round(ledger):
        rest = rng.sample(ids, players)
        while rest:
            size = rng.choice(seats)
            size = len(rest) if len(rest) - size < 2 else size
            table, rest = rest[:size], rest[size:]
            shown = [strength[member] + rng.gauss() for member in table]
            places = tuple(1 + sum(other > own for other in shown) for own in shown)
            taken = tuple(Seat(member=member) for member in table)
            room = Header(id=tokens.new_id(), code="", game=game, options={}, seats=taken, rated=True, places=places)
            ratings.record(ledger, room)

    for _ in range(games_each):
        amend(play_round)
    board = amend(lambda ledger: ledger.leaders(game, 0, players))
    assert [rating.played for _, rating in board] == [games_each] * players
    true_order = sorted(ids, key=strength.get, reverse=True)
    return float(np.corrcoef(range(players), [true_order.index(member.id) for member, _ in board])[0, 1])


def fill(ledger, game, ids, room_ids, seed=0):
    """Give a new club a duel in each of these rooms. It stores what `ratings.record` would, but in bulk."""
    rng, skills, placings, wins = random.Random(seed), {}, [], Counter()
    for number, room_id in enumerate(room_ids, 1):
        pair = tuple(rng.sample(ids, 2))
        before = [skills.get(member, ratings.NEWCOMER) for member in pair]
        seats = (Placing(number, n, room_id, game, 1.79e9, pair[n], n + 1, False, before[n], None) for n in range(2))
        placings += ratings.rate(list(seats))
        skills.update((each.member, each.after) for each in placings[-2:])
        wins[pair] += 1
        if len(placings) >= 2_000 or number == len(room_ids):
            ledger.put_placings(placings)
            placings = []
    won, played = Counter(one for one, _ in wins.elements()), Counter(it for pair in wins.elements() for it in pair)
    ledger.put_ratings(
        [Rating(it, game, skills[it].mu, n, won[it], n >= ratings.ESTABLISHED) for it, n in played.items()]
    )
    pairs = {*wins, *(pair[::-1] for pair in wins)}
    ledger.add_scores(game, {pair: Score(wins[pair], 0, wins[pair[::-1]]) for pair in pairs})
