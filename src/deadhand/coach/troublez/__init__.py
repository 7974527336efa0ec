"""The coach of Troublez. Internal."""

__all__: list[str] = []
