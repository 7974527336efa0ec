"""The tutorials: short scripted positions, one idea each, played by the real rules. Internal."""

__all__: list[str] = []
