"""Lawn for the environments. Internal."""

__all__: list[str] = []
