"""Hordes and scores. A stock is given as its five piles, for the numbers 1 to 5."""

from collections.abc import Sequence, Sized

from deadhand.games.troublez.cards import NUMBERS

HORDE_POINTS = 10
OF_A_KIND = 4


def horde_moves(stock: Sequence[Sized]) -> list[str]:
    moves = [f"horde {number}" for number, pile in enumerate(stock, 1) if len(pile) >= OF_A_KIND]
    return [*moves, "horde run"] if all(stock) else moves


def horde_numbers(kind: str) -> Sequence[int]:
    """The numbers of the zombies in `horde 3` or `horde run`."""
    return NUMBERS if kind == "run" else [int(kind)] * OF_A_KIND


def best_hordes(sizes: Sequence[int]) -> tuple[int, int]:
    """How many runs, and how many fours, make the most of piles of these sizes."""
    plans = [(runs, sum((size - runs) // OF_A_KIND for size in sizes)) for runs in range(min(sizes) + 1)]
    return max(plans, key=lambda plan: _gain(*plan))


def score(sizes: Sequence[int], hordes: int, final_hordes: bool = False) -> int:
    """The score of a stock beside `hordes` formed. With `final_hordes` it is as if its best hordes were formed too."""
    return HORDE_POINTS * hordes + sum(sizes) + (_gain(*best_hordes(sizes)) if final_hordes else 0)


def _gain(runs: int, fours: int) -> int:
    return runs * (HORDE_POINTS - len(NUMBERS)) + fours * (HORDE_POINTS - OF_A_KIND)
