"""What a position is worth: by `heuristics` for `medium`, and by `features` and a `network` for the levels above."""

__all__: list[str] = []
