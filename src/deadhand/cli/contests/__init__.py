"""What the commands `arena`, `tournament`, `compare` and `results` share. Internal."""

__all__: list[str] = []
