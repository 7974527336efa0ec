"""Many games between bots at once. Internal: use `deadhand arena`, which docs/arena.md describes.

A `Contest` fixes every game by its number. `one_game` plays one, the `runner` spreads them over `workers`, the
`results_file` keeps their results in order, and a `Tally` adds them up in constant memory.
"""

__all__: list[str] = []
