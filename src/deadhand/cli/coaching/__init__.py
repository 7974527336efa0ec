"""The coach and the referee in a terminal. Internal."""

__all__: list[str] = []
