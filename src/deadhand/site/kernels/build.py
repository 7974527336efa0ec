"""All that the compiled bots need under Pyodide, written into one folder. Each slow step is cached by its inputs."""

import contextlib
import gzip
import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import llvmlite

from deadhand import bots
from deadhand.bots.jit import source_hash
from deadhand.bots.registry import COMPILED, levels_of
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import Message, say
from deadhand.games import GAMES
from deadhand.site.kernels import extract, link, numpy_wheel, runtime
from deadhand.site.pyodide import cache_folder

Report = Callable[[Message], None]

_TOOLS = ("pip", "ziglang")


def build_kernels(folder: Path, report: Report) -> None:
    """Fill an empty folder with NumPy, the kernels and `licences/`. See `runtime.install` for how they are used."""
    if missing := [tool for tool in _TOOLS if find_spec(tool) is None]:
        raise InputError(say("kernels.no-tool", tools=missing))
    cache = cache_folder() / "kernels"
    if not numpy_wheel.is_sound(wheel := cache / numpy_wheel.WHEEL):
        report(say("kernels.fetching", version=numpy_wheel.VERSION))
        numpy_wheel.fetch(wheel)
    numpy_wheel.unpack(wheel, folder)
    index: dict[str, dict[str, Any]] = {"kernels": {}, "stand_ins": {}}
    for game in GAMES:
        if set(COMPILED) <= set(levels_of(game)):
            extracted, name = _extracted(game, cache, report), f"{game}.so"
            write_atomically(folder / runtime.PACKAGE / name, _linked(game, extracted, cache, report))
            for kernel, entries in extracted["kernels"].items():
                index["kernels"].setdefault(kernel, []).extend(entry | {"library": name} for entry in entries)
            index["stand_ins"] |= extract.stand_ins(game)
    write_atomically(folder / runtime.PACKAGE / runtime.INDEX, json.dumps(index))


def _extracted(game: str, cache: Path, report: Report) -> dict[str, Any]:
    def make() -> bytes:
        report(say("kernels.compiling", game=game))
        with tempfile.TemporaryDirectory() as scratch:
            made, settings = Path(scratch, "extracted.json"), extract.SETTINGS | {"NUMBA_CACHE_DIR": scratch}
            link.run_module(extract.__name__, game, str(made), env=os.environ | settings)
            return made.read_bytes()

    return dict(json.loads(_cached(cache / f"{game}-{_source_key(game)}.json.gz", make)))


def _linked(game: str, extracted: dict[str, Any], cache: Path, report: Report) -> bytes:
    def make() -> bytes:
        report(say("kernels.linking", game=game))
        symbols = {entry["symbol"] for entries in extracted["kernels"].values() for entry in entries}
        return link.library(extracted["code"], symbols)

    return _cached(
        cache / f"{game}-{_digest(extracted['code'], llvmlite.__version__, Path(link.__file__))}.so.gz", make
    )


def _cached(file: Path, make: Callable[[], bytes]) -> bytes:
    """What a file holds, made anew if it is missing or if gzip's checksum shows that it is damaged."""
    with contextlib.suppress(OSError, EOFError, zlib.error):
        if content := gzip.decompress(file.read_bytes()):
            return content
    content = make()
    write_atomically(file, gzip.compress(content))
    return content


def _source_key(game: str) -> str:
    """A digest of the kernels with all that they import, of the Python that calls them, and of how they are called."""
    defining = [module for module in extract.modules_of(game) if extract.kernels_in(module)]
    hashes = [source_hash(module.__name__, Path(str(module.__file__))) for module in defining]
    callers = sorted((Path(bots.__file__).parent / game).rglob("*.py"))
    return _digest(*hashes, *callers, Path(extract.__file__), f"{runtime.SLOT} {runtime.RESULT_SLOTS}")


def _digest(*parts: str | Path) -> str:
    contents = (part.read_bytes() if isinstance(part, Path) else part.encode() for part in parts)
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]
