"""The table with no server: `worker` runs the rooms in a browser, and `builder` makes the folder. Internal."""

__all__: list[str] = []
