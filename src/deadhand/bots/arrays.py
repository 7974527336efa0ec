"""The type of any array. It stands alone so that a kernel which uses it is not rebuilt when other modules change."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
