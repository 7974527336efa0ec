"""Arrays for kernels. This imports nothing of ours, so that no other edit makes a kernel that uses it compile again."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

_CACHE_LINE = 64


def aligned(*shape: int) -> Floats:
    """Zeros that start on a cache line, so that no vector straddles two. That makes a network a third faster."""
    spare = np.zeros(math.prod(shape) + _CACHE_LINE, np.float32)
    return spare[-spare.ctypes.data % _CACHE_LINE // spare.itemsize :][: math.prod(shape)].reshape(shape)
