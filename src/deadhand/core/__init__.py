"""What a game, a view, an event and a record are. Internal: import public names from `deadhand`."""

__all__: list[str] = []
