"""A referee for games played with real cards. Internal."""

__all__: list[str] = []
