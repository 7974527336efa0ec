"""Puzzles: their kinds, the shipped collection, solving them, and finding more. Internal."""

__all__: list[str] = []
