"""The table with no server: `worker` brings the rooms to a browser's worker, and `builder` makes the folder. Internal."""

__all__: list[str] = []
