"""How much work a benchmark does."""

from enum import Enum
from typing import TypeVar

T = TypeVar("T")


class Size(Enum):
    SMOKE = "just enough to show that each still runs; its figures mean nothing"
    USUAL = "enough for a rough figure"
    LONG = "the full-size runs that the docs quote"

    def pick(self, smoke: T, usual: T, long: T) -> T:
        return {Size.SMOKE: smoke, Size.USUAL: usual, Size.LONG: long}[self]
