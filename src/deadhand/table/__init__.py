"""What people add to a game: names, undo, resigning, matches, and reading all that back from a record. Internal."""

__all__: list[str] = []
