"""Troublez in a terminal. Internal."""

__all__: list[str] = []
