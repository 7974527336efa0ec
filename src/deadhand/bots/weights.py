"""Files of named arrays, for weights and checkpoints: NumPy's ``.npz`` without pickle, so loading runs no code."""

import os
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

FORMAT = 1
_FORMAT_KEY = "deadhand_format"


def save_arrays(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Write the arrays in one step, so that an interrupted save leaves the old file whole."""
    contents: dict[str, Any] = {_FORMAT_KEY: np.array(FORMAT), **arrays}
    unfinished = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            np.savez_compressed(file, **contents)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def load_arrays(path: Path) -> Arrays:
    """Read what `save_arrays` wrote. Any other file raises a `ValueError` that names it."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            arrays = {name: archive[name] for name in archive.files}
        version = int(arrays.pop(_FORMAT_KEY))
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(f"{path} is damaged, or is not a file of Deadhand's weights") from error
    if version != FORMAT:
        raise ValueError(f"{path} has format {version}, and this release reads format {FORMAT}")
    return arrays
