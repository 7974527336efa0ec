"""Files of named arrays, for weights and checkpoints: NumPy's ``.npz`` without pickle, so loading runs no code."""

import functools
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from deadhand.bots.arrays import Array
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

Arrays = dict[str, Array]
WeightsFile = str | os.PathLike[str]
Loaded = TypeVar("Loaded")

FORMAT = 1
_FORMAT_KEY = "deadhand_format"
_MOST_BYTES = 64_000_000
"""The most that a file may unpack to."""
_DAMAGE = (
    *(ValueError, KeyError, TypeError, OverflowError, EOFError, MemoryError, RuntimeError),
    *(zipfile.BadZipFile, zlib.error),
)


def shipped_weights(game: str) -> Path:
    """Where a game's bots read their weights."""
    return Path(__file__).parent / game / "weights.npz"


def damaged_file(path: Path) -> InputError:
    """The error for a file of weights that cannot be used."""
    return InputError(say("train.damaged", path=excerpt(path, 200)))


def save_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    """Write the arrays in one step, so that an interrupted save leaves the old file whole."""
    contents: dict[str, Any] = {_FORMAT_KEY: np.array(FORMAT), **arrays}
    packed = io.BytesIO()
    np.savez_compressed(packed, **contents)
    write_atomically(path, packed.getvalue())


def load_arrays(path: Path) -> Arrays:
    """Read what `save_arrays` wrote. Any other file raises an `InputError` that names it."""
    try:
        with path.open("rb") as file, zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
                raise ValueError("too large")
            arrays = {
                name.removesuffix(".npy"): np.lib.format.read_array(io.BytesIO(archive.read(name)), allow_pickle=False)
                for name in archive.namelist()
            }
        version = int(arrays.pop(_FORMAT_KEY))
    except _DAMAGE as error:
        raise damaged_file(path) from error
    except OSError as error:
        raise InputError(say("train.unreadable", path=excerpt(path, 200), cause=error.strerror or "")) from error
    if version != FORMAT:
        raise InputError(say("train.other-format", path=excerpt(path, 200), version=version))
    return arrays


def load_named(load: Callable[[Path], Loaded], weights: WeightsFile) -> Loaded:
    """Load the file that a bot's argument `weights` names. Bots share what it holds for as long as it is unchanged."""
    if not isinstance(weights, str | os.PathLike) or not os.fspath(weights):
        raise InputError(say("train.not-a-path", value=excerpt(weights)))
    path = Path(os.path.expanduser(weights))  # noqa: PTH111 (Path.expanduser raises for an unknown user.)
    try:
        status = path.stat()
    except OSError:
        return load(path)  # It names the cause.
    return cast(Loaded, _load_once(load, path, (status.st_ino, status.st_size, status.st_mtime_ns)))


@functools.lru_cache(maxsize=8)
def _load_once(load: Callable[[Path], object], path: Path, _version: object) -> object:
    return load(path)


def require_shapes(path: Path, game: str, arrays: Arrays, shapes: Mapping[str, tuple[int, ...]]) -> None:
    """Refuse a file unless it holds just these arrays of numbers. Kernels check no bounds, so this must come first."""
    if "run.done" in arrays:
        raise InputError(say("train.is-checkpoint", path=excerpt(path, 200)))
    if {name: array.shape for name, array in arrays.items()} != shapes:
        raise InputError(say("train.other-network", path=excerpt(path, 200), game=game))
    if not all(array.dtype.kind == "f" and (abs(array) < np.float32(1e4)).all() for array in arrays.values()):
        raise damaged_file(path)
