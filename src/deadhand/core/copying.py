"""Copying an object as `copy.copy` does, without its detour through the pickle protocol."""

from typing import TypeVar

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """For objects that keep everything in their `__dict__`."""
    twin = object.__new__(type(original))
    twin.__dict__.update(original.__dict__)
    return twin
