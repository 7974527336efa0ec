"""Expectimax over a tree that grows where play is likeliest to go.

Each flip branches into every card with its exact chance, each seat takes the move that is best for it, and the network
judges the leaves. A node's *reach* is the product of the chances on the way to it, where a move counts as likelier the
closer it is to the best. Growing the tree expands the leaves whose reach is above a threshold. Parents come before
their children in the arrays, so each pass over the tree is a plain loop.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deadhand.bots.arrays import Floats
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.troublez.evaluation.features import blank_sheet
from deadhand.bots.troublez.evaluation.network import OUTLOOK, blank_units, evaluate, point_worth, utility
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel import moves as mv
from deadhand.bots.troublez.kernel.layout import Moves, State
from deadhand.bots.troublez.kernel.rules import apply_move, reveal
from deadhand.bots.troublez.search.policy import candidates, settle

DOUBT = 0.5
"""A move that looks this many points worse than the best gets half its reach."""

NODE = np.dtype(
    [
        ("parent", np.int32),
        ("first", np.int32),  # The first of its children, which are adjacent.
        ("state", np.int32),  # Where its state is kept, once it has children.
        ("reach", np.float32),
        ("chance", np.float32),  # That of its card, below a flip.
        ("children", np.int8),
        ("edge", np.int8),  # The move or the card that leads to it.
        ("mover", np.int8),  # NONE at a flip.
        ("open", np.bool_),  # Whether it may be expanded.
    ]
)

# The fields of `Tree.counts`.
NODES, STATES, CROSSES_TURNS = range(3)

_LEAST_REACH = 1e-30
_LARGEST_EXPANSION = at.CARD_KINDS + 15 + 3 * (at.CARD_KINDS - 1)
"""A flip, with the covers of a Barricade and the places of every other card."""


class Tree(NamedTuple):
    """The memory of one search. Node 0 is the root."""

    nodes: NDArray[Any]
    outlooks: Floats
    states: NDArray[np.int16]
    counts: NDArray[np.int64]
    weights: Floats
    sheet: Floats
    units: Floats
    moves: Moves


def plant(state: State, weights: Floats, size: int, crosses_turns: bool) -> Tree:
    """A tree of only a root, with room to grow past `size` nodes. Unless it crosses turns, it ends with this one."""
    room = size + 2 * _LARGEST_EXPANSION
    # A node with children has two or more, except above the deck's last kind of card. The last state is scratch.
    states = np.empty((room // 2 + 2 * at.CARD_KINDS, len(state)), np.int16)
    states[0] = state
    nodes, outlooks = np.zeros(room, NODE), np.zeros((room, OUTLOOK), np.float32)
    counts = np.array([1, 1, crosses_turns], np.int64)
    return Tree(
        nodes, outlooks, states, counts, weights, blank_sheet(), blank_units(), np.empty(mv.MOST_MOVES, np.int16)
    )


@inline
def _follow(tree: Tree, node: int, state: State) -> None:
    """Write a node's state, from its parent's."""
    copy(tree.states[tree.nodes[tree.nodes[node]["parent"]]["state"]], state)
    if state[at.STEP] == at.DRAWING:
        reveal(state, int(tree.nodes[node]["edge"]))
    else:
        apply_move(state, int(tree.nodes[node]["edge"]))
    settle(state, tree.moves)


@lean
def _branch(tree: Tree, node: int, count: int) -> None:
    """Give a node whose state is kept a child for each of the first `count` edges in `tree.moves`."""
    record, first = tree.nodes[node], tree.counts[NODES]
    state, after = tree.states[record["state"]], tree.states[len(tree.states) - 1]
    record["first"], record["children"], record["open"] = first, count, False
    record["mover"] = at.NONE if state[at.STEP] == at.DRAWING else state[at.TO_ACT]
    tree.counts[NODES] += count
    for index in range(count):
        tree.nodes[first + index]["parent"] = node
        tree.nodes[first + index]["edge"] = tree.moves[index]
    for child in range(first, first + count):
        if state[at.STEP] == at.DRAWING:
            tree.nodes[child]["chance"] = state[at.DECK + tree.nodes[child]["edge"]] / state[at.DECK_SIZE]
        _follow(tree, child, after)
        same_turn = after[at.ACTIVE] == tree.states[0, at.ACTIVE]
        tree.nodes[child]["open"] = after[at.STEP] != at.OVER and (same_turn or tree.counts[CROSSES_TURNS] > 0)
        if after[at.STEP] == at.PLACING:
            tree.nodes[child]["state"] = at.NONE
        else:
            evaluate(after, tree.weights, tree.sheet, tree.units, tree.outlooks[child])


@lean
def _expand(tree: Tree, node: int) -> None:
    tree.nodes[node]["state"] = tree.counts[STATES]
    state = tree.states[tree.counts[STATES]]
    tree.counts[STATES] += 1
    _follow(tree, node, state)
    count = candidates(state, tree.moves)
    if state[at.STEP] == at.DRAWING:
        for card in range(at.CARD_KINDS):
            tree.moves[count] = card
            count += state[at.DECK + card] > 0
    _branch(tree, node, count)


@lean
def _back_up(tree: Tree, node: int) -> None:
    """Take a node's outlook from its children."""
    record, outlook = tree.nodes[node], tree.outlooks[node]
    first, end, mover = record["first"], record["first"] + record["children"], int(record["mover"])
    best = first
    for child in range(first, end):
        if mover != at.NONE and utility(tree.outlooks[child], mover) > utility(tree.outlooks[best], mover):
            best = child
    for index in range(OUTLOOK):
        outlook[index] = 0 if mover == at.NONE else tree.outlooks[best, index]
    if mover == at.NONE:
        for child in range(first, end):
            for index in range(OUTLOOK):
                outlook[index] += tree.nodes[child]["chance"] * tree.outlooks[child, index]


@inline
def _reach(tree: Tree, node: int) -> float:
    parent = tree.nodes[node]["parent"]
    mover, outlook = int(tree.nodes[parent]["mover"]), tree.outlooks[parent]
    if mover == at.NONE:
        return float(tree.nodes[parent]["reach"] * tree.nodes[node]["chance"])
    points = (utility(outlook, mover) - utility(tree.outlooks[node], mover)) / point_worth(outlook, mover)
    return float(tree.nodes[parent]["reach"] / (1 + (points / DOUBT) ** 2))


@inline
def _has_room(tree: Tree) -> bool:
    return bool(tree.counts[STATES] + at.CARD_KINDS + 2 < len(tree.states))


@lean
def sprout(tree: Tree, count: int) -> None:
    """Look one move ahead: give the root a child for each of the first `count` moves in `tree.moves`."""
    tree.nodes[0]["reach"] = 1
    _branch(tree, 0, count)
    _back_up(tree, 0)


@lean
def grow(tree: Tree, threshold: float, size: int) -> float:
    """Expand leaves of at least this reach, up to `size` nodes. Return the most reach left, or 0 if it cannot grow."""
    node, most = 1, 0.0
    while node < tree.counts[NODES]:
        record = tree.nodes[node]
        record["reach"] = max(_reach(tree, node), _LEAST_REACH)
        if record["open"] and record["reach"] >= threshold and tree.counts[NODES] < size and _has_room(tree):
            _expand(tree, node)
            # The network does not judge a waiting card, so its places are tried at once.
            for child in range(record["first"], record["first"] + record["children"]):
                if tree.nodes[child]["state"] == at.NONE:
                    _expand(tree, child)
                    _back_up(tree, child)
            _back_up(tree, node)
        elif record["open"]:
            most = max(most, record["reach"])
        node += 1
    for node in range(tree.counts[NODES] - 1, -1, -1):
        if tree.nodes[node]["children"]:
            _back_up(tree, node)
    return most if _has_room(tree) else 0.0
