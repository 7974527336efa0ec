"""Keeping each game's legal actions, and checking a batch against them. The kernels trust every move they get."""

from deadhand.bots.arrays import Array
from deadhand.bots.jit import inline, lean


@inline
def clear(row: Array) -> None:
    for index in range(len(row)):
        row[index] = 0


@inline
def note_legal(moves: Array, count: int, legal: Array, mask: Array) -> None:
    clear(mask)
    for index in range(count):
        legal[index] = moves[index]
        mask[moves[index]] = 1


@lean
def first_illegal(legal: Array, counts: Array, actions: Array) -> int:
    """The first game whose action is not among its legal ones, or -1."""
    for game in range(len(actions)):
        found = False
        for index in range(counts[game]):
            found |= legal[game, index] == actions[game]
        if not found:
            return game
    return -1
