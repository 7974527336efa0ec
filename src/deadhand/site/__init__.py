"""The static site: the rooms in a browser's worker, and the build. Internal."""

__all__: list[str] = []
