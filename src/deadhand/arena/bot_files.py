"""The files that bots play from. A contest names each by its SHA-256, so that no result mixes two versions of one."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from deadhand.bots.registry import COMPILED, LEVELS, OWN_BOTS, levels_of
from deadhand.bots.seating import Entrant
from deadhand.bots.weights import damaged_file, shipped_weights
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_WEIGHTS = "weights"
_MOST_BYTES = 64_000_000
_copies: dict[str, Path] = {}
"""On a cluster's worker: where the weights that it was sent lie, by their digests."""


def pinned(game: str, entrant: Entrant) -> Entrant:
    """The entrant with the digests of its files as they are now."""
    if entrant.bot in OWN_BOTS:
        learned = (entrant.bot in COMPILED or entrant.bot not in LEVELS) and {*COMPILED} <= {*levels_of(game)}
        keys = [_WEIGHTS] * learned
    else:
        keys = [key for key, value in entrant.arguments.items() if isinstance(value, str) and os.path.isfile(value)]  # noqa: PTH113 (It never raises.)
    return replace(entrant, files={key: _digest(_path(game, entrant, key)) for key in keys})


def verified(game: str, entrant: Entrant) -> Entrant:
    """The entrant as this process can make it. Raises if a file is no longer the one that the contest names."""
    for key, digest in entrant.files.items():
        if entrant.bot in OWN_BOTS and key in entrant.arguments and digest in _copies:
            entrant = replace(entrant, arguments=entrant.arguments | {key: str(_copies[digest])})
        if _digest(path := _path(game, entrant, key)) != digest:
            raise _changed(path)
    return entrant


def packed(entrants: Iterable[Entrant]) -> dict[str, bytes]:
    """The weights that our own bots were given, for a cluster. An outside bot's files must be there, like its code."""
    files = {}
    for entrant in entrants:
        if entrant.bot in OWN_BOTS and _WEIGHTS in entrant.files and _WEIGHTS in entrant.arguments:
            path, digest = Path(str(entrant.arguments[_WEIGHTS])), entrant.files[_WEIGHTS]
            if path.stat().st_size > _MOST_BYTES:
                raise damaged_file(path)
            files[digest] = path.read_bytes()
            if hashlib.sha256(files[digest]).hexdigest() != digest:
                raise _changed(path)
    return files


def unpack(files: Mapping[str, bytes], folder: Path) -> None:
    for digest, content in files.items():
        if digest not in _copies or not _copies[digest].exists():
            write_atomically(folder / f"{digest}.npz", content)
            _copies.setdefault(digest, folder / f"{digest}.npz")


def _path(game: str, entrant: Entrant, key: str) -> Path:
    return Path(str(entrant.arguments[key])) if key in entrant.arguments else shipped_weights(game)


def _digest(path: Path) -> str:
    try:
        stat = path.stat()
        if path.is_fifo() or path.is_char_device():  # Reading one may never end.
            raise damaged_file(path)
        return _read_digest(path, (stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    except OSError as error:
        raise InputError(say("train.unreadable", path=excerpt(path, 200), cause=error.strerror or "")) from None


@lru_cache(256)
def _read_digest(path: Path, _version: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _changed(path: Path) -> InputError:
    return InputError(say("arena.seat.changed", path=excerpt(path, 200)))
