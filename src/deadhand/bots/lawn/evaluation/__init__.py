"""The learned evaluation: each legal move's chance of winning, from what the mover knows.

`outlook` estimates where a side will end, `features` describes lanes and moves in numbers, `network` turns those
into chances, and `scoring` runs the three for every move of a position.
"""

__all__: list[str] = []
