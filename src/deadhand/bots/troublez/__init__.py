"""The bots that play Troublez."""

__all__: list[str] = []
