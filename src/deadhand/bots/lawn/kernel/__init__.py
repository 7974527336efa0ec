"""Lawn's rules a second time, compiled, for search and for batched environments. Tests hold the two in lock-step.

A game is one flat array of integers (`layout`), and a move is one integer (`moves`). `legal` lists moves, `rules` plays
them, `deals` starts games and samples what a seat cannot see, and `convert` reads views and spells moves.
"""

__all__: list[str] = []
