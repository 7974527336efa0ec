"""The order in which the seats of a contest finish."""

from collections.abc import Collection

from deadhand.table.outcomes import Outcome


def places(seats: int, outcome: Outcome | None, leavers: Collection[int]) -> tuple[int, ...]:
    """Winners, then the others by score, then all who left. Equals share the better place. Empty while undecided.

    Someone whom all the others have left has won, and need not play on against their bots.

    >>> places(4, Outcome.played([0], [9, 4, 4, 2]), leavers=[0])
    (4, 1, 1, 3)
    >>> places(3, None, leavers=[0]), places(3, None, leavers=[0, 2])
    ((), (2, 1, 2))
    """
    if outcome is None and len(leavers) < seats - 1:
        return ()

    def merit(seat: int) -> tuple[int, int]:
        if seat in leavers:
            return 0, 0
        return (2, 0) if outcome is None or seat in outcome.winners else (1, outcome.scores[seat])

    merits = [merit(seat) for seat in range(seats)]
    return tuple(1 + sum(other > own for other in merits) for own in merits)
