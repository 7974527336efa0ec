"""The bots that play Lawn."""

__all__: list[str] = []
