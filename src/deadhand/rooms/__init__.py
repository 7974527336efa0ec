"""What a room is and what may be done in one. Nothing here does I/O or reads a clock. Internal."""

__all__: list[str] = []
