"""The coach of Lawn. Internal."""

__all__: list[str] = []
