"""A progress bar on standard error, shown only to a person."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def counted(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    console = Console(stderr=True)
    return track(items, label, total, console=console, transient=True) if console.is_terminal else items
