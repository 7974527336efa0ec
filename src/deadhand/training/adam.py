"""The Adam optimiser, on named arrays."""

import numpy as np

from deadhand.bots.weights import Arrays

_MEAN_DECAY, _SQUARE_DECAY = 0.9, 0.995


class Adam:
    """Moves its `parameters` against their gradients, in place."""

    def __init__(self, parameters: Arrays) -> None:
        self.parameters = parameters
        self._means = {name: np.zeros_like(array) for name, array in parameters.items()}
        self._squares = {name: np.zeros_like(array) for name, array in parameters.items()}
        self._steps = np.zeros((), np.int64)

    def step(self, gradients: Arrays, rate: float) -> None:
        """Take one step, of about `rate` in each parameter."""
        self._steps += 1
        steps = int(self._steps)
        rate *= (1 - _SQUARE_DECAY**steps) ** 0.5 / (1 - _MEAN_DECAY**steps)
        for name, gradient in gradients.items():
            mean, square = self._means[name], self._squares[name]
            mean += (1 - _MEAN_DECAY) * (gradient - mean)
            square += (1 - _SQUARE_DECAY) * (gradient * gradient - square)
            self.parameters[name] -= rate * mean / (np.sqrt(square) + 1e-6)

    def state(self, prefix: str = "") -> Arrays:
        """The live arrays that a checkpoint must hold. Writing into them restores one."""
        groups = {"parameter": self.parameters, "mean": self._means, "square": self._squares}
        arrays = {f"{group}.{name}": array for group, members in groups.items() for name, array in members.items()}
        return {prefix + name: array for name, array in (arrays | {"steps": self._steps}).items()}
