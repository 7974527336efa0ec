"""Self-play for Lawn: `selfplay` makes examples, `gradients` learns from them, and `trainer` alternates."""

from deadhand.training.lawn.recipe import Trainer as Trainer

__all__: list[str] = []
