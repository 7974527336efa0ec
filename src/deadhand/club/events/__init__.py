"""An evening's event: entrants, rounds, results and standings. Internal."""

__all__: list[str] = []
