"""Making a bot that was handed in repeat its games, without copying it: a trainer may go on changing its weights."""

import random
from collections.abc import Iterable, Mapping

import numpy as np

from deadhand.core.dealer import derive_seed


def reseed(bot: object, seed: int) -> None:
    """Seed each generator among a bot's attributes, and among those of the bots that it holds."""
    seen, waiting = {id(bot)}, [("", bot)]
    while waiting:
        path, holder = waiting.pop()
        for name, value in getattr(holder, "__dict__", {}).items():
            for key, part in _parts(value):
                if isinstance(part, random.Random | np.random.RandomState):
                    part.seed(derive_seed(seed, f"{path}.{name}.{key}") % 2**32)
                elif isinstance(part, np.random.Generator):
                    fresh = type(part.bit_generator)(derive_seed(seed, f"{path}.{name}.{key}"))
                    part.bit_generator.state = fresh.state
                elif hasattr(part, "choose") and id(part) not in seen:
                    seen.add(id(part))
                    waiting.append((f"{path}.{name}.{key}", part))


def _parts(value: object) -> Iterable[tuple[int, object]]:
    """An attribute or, if it is a collection of bots, its members. Other collections may be huge, and are not read."""
    members = value.values() if isinstance(value, Mapping) else value if isinstance(value, list | tuple) else ()
    return enumerate(members if hasattr(next(iter(members), None), "choose") else [value])
