"""Choosing a move from a view. Internal: use `deadhand.make_bot`."""

__all__: list[str] = []
