"""Self-play for Lawn: `selfplay` makes examples, `gradients` learns from them, and `trainer` alternates."""

__all__: list[str] = []
