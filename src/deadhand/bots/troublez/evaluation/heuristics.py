"""Rules of thumb for what stocks and rows are worth. This is how `medium` sees Troublez."""

from collections.abc import Sequence
from functools import cache, lru_cache

from deadhand.games.troublez.cards import EFFECTS, NUMBER
from deadhand.games.troublez.effects import effect_moves
from deadhand.games.troublez.hordes import HORDE_POINTS, OF_A_KIND, best_hordes
from deadhand.games.troublez.rows import Row
from deadhand.games.troublez.view import TroublezView

Stocks = tuple[tuple[int, ...], ...]
"""For each seat, the sizes of its five piles."""

_TOWARDS_FOUR = (0, 0, 0.7, 2.2)
_TOWARDS_RUN = (0, 0, 0.2, 0.8, 2.2, 0)
_CARDS_A_TURN = 6
_TURNS_TO_FINISH_A_HORDE = 4


class Appraisal:
    """The position of one view, in points for its seat less the average of the others'."""

    def __init__(self, view: TroublezView, seat: int) -> None:
        self._seat = seat
        self._stocks: Stocks = tuple(tuple(map(len, stock)) for stock in view.stocks)
        cards_left = sum(view.deck.values()) + max(view.passes_left - 1, 0) * sum(view.options["deck"].values())
        self._hope = min(cards_left // _CARDS_A_TURN / _TURNS_TO_FINISH_A_HORDE, 1)
        order = [(view.active + offset) % view.players for offset in range(view.players)]
        self._later = order[order.index(seat) + 1 :]
        self._gains = cache(self._find_gains)

    def take(self, rows: Sequence[Row], index: int) -> float:
        """Taking one row, and leaving the rest to the players who follow."""
        rest = [row for other, row in enumerate(rows) if other != index]
        return self._gains(rows[index].cards, self._seat)[1] + self.leave(rest)

    def stop(self, rows: Sequence[Row]) -> float:
        """Taking the best row."""
        return max(self.take(rows, index) for index, row in enumerate(rows) if row.cards)

    def leave(self, rows: Sequence[Row]) -> float:
        """Letting each player who follows take the row that suits them best."""
        left, total = [row.cards for row in rows if row.cards], 0.0
        for seat in self._later[: len(left)]:
            (_, gain), cards = max((self._gains(cards, seat), cards) for cards in left)
            left.remove(cards)
            total += gain
        return total

    def effect(self, move: str) -> float:
        return _lead(_after_effect(self._stocks, self._seat, move), self._seat, self._hope)

    def _find_gains(self, cards: tuple[str, ...], taker: int) -> tuple[float, float]:
        """What a row brings its taker, and what that means for the view's seat."""
        before, hope = self._stocks, self._hope
        stocks = _changed(before, taker, [NUMBER[card] for card in cards if card in NUMBER], 1)
        for effect in reversed(EFFECTS):
            if effect in cards:
                stocks = _after_best_effect(stocks, taker, effect, hope)
        own, ours = (_lead(stocks, seat, hope) - _lead(before, seat, hope) for seat in (taker, self._seat))
        return own, ours


def best_horde(view: TroublezView, seat: int) -> str | None:
    """The next horde of the plan that makes the most of the stock, if one can be formed now."""
    hordes = [move for move in view.legal_moves if move.startswith("horde")]
    if not hordes:
        return None
    runs, _ = best_hordes([len(pile) for pile in view.stocks[seat]])
    return "horde run" if runs else hordes[0]


@lru_cache(maxsize=4096)
def _after_best_effect(stocks: Stocks, taker: int, effect: str, hope: float) -> Stocks:
    piles = [[range(size) for size in stock] for stock in stocks]
    results = [_after_effect(stocks, taker, move) for move in effect_moves([effect], piles, taker)]
    return max(results, key=lambda result: _lead(result, taker, hope), default=stocks)


def _after_effect(stocks: Stocks, taker: int, move: str) -> Stocks:
    verb, digit, *victim = move.split()
    number = int(digit)
    if verb == "axe":
        return _changed(stocks, taker, [number], -1)
    if verb == "net":
        return _changed(_changed(stocks, int(victim[0][1:]) - 1, [number], -1), taker, [number], 1)
    for seat, stock in enumerate(stocks):
        if seat != taker and stock[number - 1]:
            stocks = _changed(stocks, seat, [number], -1)
    return stocks


def _changed(stocks: Stocks, seat: int, numbers: Sequence[int], step: int) -> Stocks:
    sizes = list(stocks[seat])
    for number in numbers:
        sizes[number - 1] += step
    return (*stocks[:seat], tuple(sizes), *stocks[seat + 1 :])


def _lead(stocks: Stocks, seat: int, hope: float) -> float:
    worths = [_worth(stock, hope) for stock in stocks]
    return worths[seat] - (sum(worths) - worths[seat]) / (len(stocks) - 1)


@lru_cache(maxsize=8192)
def _worth(sizes: tuple[int, ...], hope: float) -> float:
    """The hordes in a stock, its spare zombies, and their promise. `hope` falls from 1 to 0 as the game ends."""
    runs, fours = best_hordes(sizes)
    spare = [(size - runs) % OF_A_KIND for size in sizes]
    promise = sum(_TOWARDS_FOUR[size] for size in spare) + _TOWARDS_RUN[sum(size > 0 for size in spare)]
    return HORDE_POINTS * (runs + fours) + sum(spare) + hope * promise
