"""What a move is worth, from what the mover knows. `medium` goes by `heuristics`, with its `prospects` and `stakes`.

For the levels above, `outlook` estimates where a side will end, `features` describes lanes and moves in numbers,
`network` turns those into chances, and `scoring` runs the three for every move of a position.
"""

__all__: list[str] = []
