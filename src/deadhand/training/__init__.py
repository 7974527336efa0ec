"""Making the bots' weights by self-play."""

__all__: list[str] = []
