"""How `medium` weighs a play: by the change in each lane's chance, weighed by what hangs on that lane."""

from collections.abc import Callable, Sequence
from functools import cache

from deadhand.bots.lawn.evaluation.prospects import Prospects, prospects, strength, supply
from deadhand.games.lawn.cards import BIT, TOOLS, mask_of
from deadhand.games.lawn.formations import Formation
from deadhand.games.lawn.lane import LANES, Lane
from deadhand.games.lawn.specials import targets
from deadhand.games.lawn.victory import winning_lanes
from deadhand.games.lawn.view import LawnView

# These were settled by self-play, and by how little `hard` finds to blame in the moves that they give.
RIVAL_PATIENCE = 0.7
"""The share of a rival's draws that are feared for any one lane."""
RIVAL_HAND = 0.9
"""The same for a rival's hand."""
EARMARK = 0.05
"""A troop that adds this much to a lane is kept for it, and no other lane counts on it."""
OPENING_COST = 0.25
"""What it is worth to keep a side empty, for the cards to come."""
LEADING_COST = 0.1
"""What it costs, on top of that, to begin a lane before any rival, who can then answer."""
BRAIN_BONUS = 0.1
"""What a brain in the mouth is worth over one that is merely sure."""

Stakes = Callable[[Sequence[float], int], list[float]]
"""A weight for each lane, from the chance of eating each and the number of players."""

WIN = 100.0
_NOW = 1000
"""Later than any card's arrival."""
_UNBEGUN = (
    (strength(Formation.STRAIGHT_FLUSH, 18), 0.2),
    (strength(Formation.SET, 22.5), 0.2),
    (strength(Formation.SET, 13.5), 0.15),
    (strength(Formation.FLUSH, 17.5), 0.25),
    (strength(Formation.STRAIGHT, 16.5), 0.1),
    (strength(Formation.SCRAPS, 16.5), 0.1),
)
"""What a side without cards tends to become."""


class Planner:
    """The position of one view, ready to weigh plays in."""

    def __init__(self, view: LawnView, seat: int, stakes: Stakes) -> None:
        self._view, self._seat = view, seat
        self._hand = mask_of(view.hand)
        hidden = view.unseen & ~self._hand
        share, draws = 1 / max(hidden.bit_count(), 1), view.decks["troop"] / view.players
        self._own = supply(self._hand, hidden, draws * share)
        rival_cards = max(backs.troops for other, backs in enumerate(view.hands) if other != seat)
        self._rival = supply(0, hidden, (RIVAL_HAND * rival_cards + RIVAL_PATIENCE * draws) * share)
        self._prospects = cache(self._find_prospects)
        self._chances = [self._chance(lane, 0) for lane in view.lanes]
        self._weights = stakes(self._chances, view.players)
        self._barred = [0] * LANES  # For each lane, the troops in hand that are kept for another.
        self._earmark()
        self._losses = cache(self._find_losses)

    def gain(self, move: str) -> float:
        """How much better the lanes stand after a move of the form `play CARD …`, the Plantern aside."""
        _, card, *where = move.split()
        spent = BIT.get(card, 0)
        changed = self._after_tool(card, *where) if card in TOOLS else self._after_laying(card, where[0], {})
        gain = -sum(loss for index, loss in self._losses(spent) if index not in changed)
        for index, lane in changed.items():
            chance = self._chance(lane, spent | self._barred[index])
            gain += self._weights[index] * (chance - self._chances[index])
            if lane.sides[self._seat].cards:
                gain -= self._opening_cost(self._view.lanes[index])
            if chance > 0.9 and lane.is_complete(self._seat):
                gain += self._claim_bonus(index, lane, spent)
        return gain

    def _earmark(self) -> None:
        """Keep each troop in hand for the lane that needs it most."""
        for card in self._view.hand:
            troop = BIT.get(card, 0)
            home, loss = max(self._find_losses(troop), key=lambda pair: pair[1], default=(0, 0.0))
            if loss > EARMARK:
                for index, lane in enumerate(self._view.lanes):
                    if index != home:
                        self._barred[index] |= troop
                        self._chances[index] = self._chance(lane, self._barred[index])

    def _claim_bonus(self, index: int, lane: Lane, spent: int) -> float:
        if not lane.verdict(self._seat, self._view.unseen & ~spent).claim:
            return 0
        lanes = list(self._view.lanes)
        lanes[index] = lane._replace(owner=self._seat)
        return WIN if winning_lanes(lanes, self._seat) else BRAIN_BONUS

    def _after_laying(self, card: str, number: str, changed: dict[int, Lane]) -> dict[int, Lane]:
        index = int(number) - 1
        lane = changed.get(index, self._view.lanes[index])
        return changed | {index: lane.with_side(self._seat, lane.sides[self._seat].with_card(card, _NOW))}

    def _after_tool(self, tool: str, card: str, to: str = "discard") -> dict[int, Lane]:
        holder = self._seat if tool == "BARROW" else 1 - self._seat
        index = targets(self._view.lanes, holder)[card]
        lane = self._view.lanes[index]
        changed = {index: lane.with_side(holder, lane.sides[holder].without(card))}
        return changed if to == "discard" else self._after_laying(card, to, changed)

    def _opening_cost(self, lane: Lane) -> float:
        if lane.sides[self._seat].cards:
            return 0
        return OPENING_COST if any(side.cards for side in lane.sides) else OPENING_COST + LEADING_COST

    def _find_losses(self, spent: int) -> list[tuple[int, float]]:
        """What each begun side loses when a troop leaves the hand for another."""
        return [
            (index, self._weights[index] * (self._chances[index] - self._chance(lane, spent | self._barred[index])))
            for index, lane in enumerate(self._view.lanes)
            if spent & ~self._barred[index] and lane.sides[self._seat].cards and lane.has_room(self._seat)
        ]

    def _chance(self, lane: Lane, spent: int) -> float:
        """The chance of eating this lane's brain, without the troop `spent`."""
        if lane.owner is not None:
            return lane.owner == self._seat
        mine = self._prospects(lane.sides[self._seat].cards, lane.need, lane.fog, spent)
        chance = 1.0
        for rival, side in enumerate(lane.sides):
            if rival != self._seat:
                theirs = self._prospects(side.cards, lane.need, lane.fog, None)
                chance *= _beats(mine, theirs, _edge(lane, self._seat, rival))
        return chance

    def _find_prospects(self, cards: tuple[str, ...], need: int, fog: bool, spent: int | None) -> Prospects:
        """A `spent` of None asks about a rival's side."""
        if not cards and not fog:
            return _UNBEGUN
        return prospects(
            cards, need, fog, self._rival if spent is None else self._own._replace(held=self._hand & ~spent)
        )


def _edge(lane: Lane, seat: int, rival: int) -> float:
    """A nudge that gives a tie to the side that was, or probably will be, complete first."""
    if lane.is_complete(seat) and lane.is_complete(rival):
        return 0.1 if lane.completed_at(seat) < lane.completed_at(rival) else -0.1
    return 0.1 if len(lane.sides[seat].cards) > len(lane.sides[rival].cards) else -0.1


def _beats(mine: Prospects, theirs: Prospects, edge: float) -> float:
    """The chance that one side ends above another."""
    total, weaker, place, count = 0.0, 1.0, 0, len(theirs)
    for own, chance in mine:
        while place < count and theirs[place][0] > own + edge:
            weaker -= theirs[place][1]
            place += 1
        total += chance * weaker
    return total
