"""Games of Troublez that the network plays against itself, turned into examples by TD(λ)."""

from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, jit
from deadhand.bots.randomness import below
from deadhand.bots.troublez.evaluation.features import BASELINE, blank_sheet
from deadhand.bots.troublez.evaluation.network import MARGINS, OUTLOOK, blank_units, evaluate, point_worth, utility
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel import moves as mv
from deadhand.bots.troublez.kernel.convert import opening_of
from deadhand.bots.troublez.kernel.layout import Moves, State
from deadhand.bots.troublez.kernel.rules import apply_move, draw, reveal
from deadhand.bots.troublez.search.policy import candidates, settle
from deadhand.games.troublez.options import choices, settle_options

TRACE = 0.7
"""The λ of TD(λ)."""

EXPLORATION = 0.6
"""Each candidate gets a random bonus of up to this many points, so that near misses are played and learned too."""

BLUNDER_ODDS = 25
"""One choice in this many is wholly random, so that the coach can price bad moves."""

PLAYER_COUNTS = {2: 0.62, 3: 0.14, 4: 0.17, 5: 0.04, 6: 0.03}
"""The share of games for each player count. A larger table gives many more lines a game."""

OTHER_JOINS = 0.2
"""The share of games under a value of `joins` that is not the default."""

_USUAL = settle_options(2, {})
_LONGEST_GAME = 4096


class Examples(NamedTuple):
    """A line for each seat of each position, with the seats of a position adjacent."""

    lines: Floats
    """The inputs, then the baseline."""
    targets: Floats
    """The chance and the margin to learn."""
    seats: Ints
    """For each position, its number of lines."""


def self_play(weights: Floats, lines: int, random: np.random.Generator) -> Examples:
    """Play whole games until they have given at least this many lines."""
    room = lines + _LONGEST_GAME * at.MAX_SEATS
    written, targets = np.empty((room, BASELINE + 1), np.float32), np.empty((room, 2), np.float32)
    sheet, units = blank_sheet(), blank_units()
    generator = random.integers(1 << 63, size=1, dtype=np.uint64).view(np.int64)
    used, seats = 0, []
    while used < lines:
        state = _random_opening(random)
        players = int(state[at.PLAYERS])
        positions = _play_game(state, weights, sheet, units, generator, written[used:], targets[used:])
        used += positions * players
        seats.append(np.full(positions, players))
    return Examples(written[:used], targets[:used], np.concatenate(seats))


def _random_opening(random: np.random.Generator) -> State:
    """Mostly the usual game, and otherwise other options and a deck of another size and mix."""
    players = int(random.choice(list(PLAYER_COUNTS), p=list(PLAYER_COUNTS.values())))
    values = choices(players)
    options = _USUAL | {"joins": values["joins"][int(random.random() < OTHER_JOINS)]}
    if random.random() < 0.75:
        return opening_of(players, options)
    if random.random() < 0.4:
        deck = np.array([*_USUAL["deck"].values()])
        mix = random.gamma(shape := random.choice([1, 4, 16]), 1 / shape, len(deck))
        size = deck.sum() * 3 ** random.uniform(-1, 1)
        counts = random.multinomial(int(size), mix * deck / (mix @ deck))
        options["deck"] = dict(zip(_USUAL["deck"], counts.tolist(), strict=True))
    colours = values["colours"][int(random.integers(len(values["colours"])))]
    return opening_of(players, options | {"colours": colours, "final_hordes": random.random() < 0.4})


@inline
def _options(state: State, moves: Moves, generator: Ints) -> int:
    """Reveal the card of a flip, and list what may follow. `NONE` stands for the position as it is."""
    if state[at.STEP] == at.DRAWING:
        reveal(state, draw(state, generator))
        settle(state, moves)
        if state[at.STEP] != at.PLACING:
            moves[0] = at.NONE
            return 1
    return candidates(state, moves)


@inline
def _write_targets(players: int, positions: int, chosen: Floats, best: Floats, targets: Floats) -> None:
    """Each position learns the best outlook that followed it, plus a share of the surprise at the one chosen."""
    for seat in range(players):
        for kind in range(2):
            surprise = 0.0
            for position in range(positions - 1, -1, -1):
                target = best[position + 1, kind * MARGINS + seat] + TRACE * surprise
                targets[position * players + seat, kind] = target
                surprise = target - chosen[position, kind * MARGINS + seat]


@jit
def _play_game(
    state: State, weights: Floats, sheet: Floats, units: Floats, generator: Ints, lines: Floats, targets: Floats
) -> int:
    """Write the examples of one game, and return its number of positions."""
    players, position = state[at.PLAYERS], 0
    moves, spare = np.empty(mv.MOST_MOVES, np.int16), np.empty(mv.MOST_MOVES, np.int16)
    after, following = np.empty(len(state), np.int16), np.empty(len(state), np.int16)
    chosen, best = np.empty((_LONGEST_GAME, OUTLOOK), np.float32), np.empty((_LONGEST_GAME, OUTLOOK), np.float32)
    outlook = np.zeros(OUTLOOK, np.float32)
    while state[at.STEP] != at.OVER and position < _LONGEST_GAME:
        count = _options(state, moves, generator)
        mover, top, top_with_bonus = state[at.TO_ACT], -np.inf, -np.inf
        noise = 0.0 if position == 0 else EXPLORATION * point_worth(chosen[position - 1], mover)
        if below(generator, BLUNDER_ODDS) == 0:
            noise = 1000.0
        for index in range(count):
            copy(state, after)
            if moves[index] != at.NONE:
                apply_move(after, moves[index])
                settle(after, spare)
            evaluate(after, weights, sheet, units, outlook)
            worth = utility(outlook, mover)
            if worth > top:
                top = worth
                copy(outlook, best[position])
            worth += noise * below(generator, 1024) / 1024
            if worth > top_with_bonus:
                top_with_bonus = worth
                copy(after, following)
                copy(outlook, chosen[position])
                for seat in range(players):
                    copy(sheet[seat], lines[position * players + seat])
        copy(following, state)
        position += 1
    _write_targets(players, position - 1, chosen, best, targets)
    return position - 1
