"""Gradient descent on named arrays. JAX finds the gradients, and Optax takes the steps."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import jax
import numpy as np
import optax

from deadhand.bots.weights import Arrays

Parameters = dict[str, jax.Array]
Loss = Callable[[Parameters, Any], jax.Array]
Optimiser = Callable[[], Any]
"""Makes an optimiser of Optax with a rate of 1."""


def adam() -> Any:
    return optax.adam(1.0, b2=0.995)


class Learner:
    """Lowers a loss by moving its `parameters`, in place. Between lessons all that it knows is in NumPy's arrays."""

    def __init__(self, parameters: Arrays, loss: Loss, optimiser: Optimiser = adam) -> None:
        self.parameters, self._step = parameters, _stepper(loss, optimiser)
        self._memory = jax.tree.map(np.array, optimiser().init(parameters))

    def learn(self, batches: Iterable[Any], rate: float) -> float:
        """Take a step for each batch, and return their mean loss. Each new shape of batch costs a compile."""
        live = self.parameters, self._memory
        now, losses = jax.tree.map(jax.numpy.array, live), []
        for batch in batches:
            now, loss = self._step(now, batch, rate)
            losses.append(loss)
        jax.tree.map(np.copyto, live, now)
        return float(np.mean(jax.device_get(losses)))

    def state(self, prefix: str = "") -> Arrays:
        """The live arrays that a checkpoint must hold. Writing into them restores one."""
        memory = {f"memory.{index}": array for index, array in enumerate(jax.tree.leaves(self._memory))}
        return {prefix + name: array for name, array in (self.parameters | memory).items()}


@functools.cache
def _stepper(loss: Loss, optimiser: Optimiser) -> Any:
    def step(state: tuple[Parameters, Any], batch: Any, rate: float) -> Any:
        parameters, memory = state
        value, gradients = jax.value_and_grad(loss)(parameters, batch)
        changes, memory = optimiser().update(gradients, memory, parameters)
        return ({name: parameters[name] + rate * changes[name] for name in parameters}, memory), value

    return jax.jit(step, donate_argnums=0)
