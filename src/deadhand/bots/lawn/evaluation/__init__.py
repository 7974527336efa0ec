"""What a move is worth, from what the mover knows. `medium` goes by `heuristics`, with its `prospects` and `stakes`.

For the levels above, `outlook` estimates where a side will end, `features` describes lanes and moves in numbers,
the quick `network` turns those into chances, and `scoring` runs the three for every move of a position. The `judge`
then looks again at the best few, with `details` from the `allotment` of the hand and from reading `hands`.
"""

__all__: list[str] = []
