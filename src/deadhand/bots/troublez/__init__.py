"""The bots of Troublez, and the compiled rules that the strong ones search with. Internal."""

__all__: list[str] = []
