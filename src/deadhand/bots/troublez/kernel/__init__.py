"""The rules of Troublez a second time, compiled, for search and batches. Tests hold the two in lock-step."""

__all__: list[str] = []
