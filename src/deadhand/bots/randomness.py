"""Random numbers for kernels, by SplitMix64. A generator is an array of one 64-bit integer, which any seed may fill."""

import numpy as np

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline

_STEP, _MIX, _MIX_AGAIN = (np.uint64(n) for n in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


@inline
def below(generator: Ints, limit: int) -> int:
    """A random integer from 0 up to `limit`, which is at most 2**31."""
    bits = np.uint64(generator[0]) + _STEP
    generator[0] = bits
    bits = (bits ^ bits >> np.uint64(30)) * _MIX
    bits = (bits ^ bits >> np.uint64(27)) * _MIX_AGAIN
    return int(np.int64(bits >> np.uint64(32))) * limit >> 32


@inline
def uniform(generator: Ints) -> float:
    """A random number between 0 and 1, and never either."""
    return (below(generator, 1 << 30) + 0.5) / (1 << 30)
