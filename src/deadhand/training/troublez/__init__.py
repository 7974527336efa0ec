"""Training for Troublez: `selfplay` makes examples, `model` learns from them, and `recipe` alternates."""

from deadhand.training.troublez.recipe import Trainer as Trainer

__all__: list[str] = []
