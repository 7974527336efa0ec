"""Training for Troublez: `selfplay` makes examples, `model` learns from them, and `recipe` alternates."""

__all__: list[str] = []
