"""Help for players: hints, odds, reviews, puzzles, lessons and a referee for real cards. Internal."""

__all__: list[str] = []
