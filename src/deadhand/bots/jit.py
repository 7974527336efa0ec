"""The one way to compile a kernel: typed decorators around Numba, and a cache that cannot go stale.

Numba's own cache watches only the file that defines a function, so it misses an edit to a callee or to a constant
elsewhere. Here the key is a hash of the module's source and of every Deadhand module that it imports, directly or
not. The cache lives under ``NUMBA_CACHE_DIR``, or else in the user's cache folder, and never in the install. Where
that folder cannot be written, kernels still compile, once in each process.

All kernels release the GIL, and none checks array bounds or division by zero.
"""

import ast
import contextlib
import functools
import hashlib
import inspect
import os
import pickle
import secrets
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import caching, cgutils, registry, serialize, types
from numba.core.types import misc
from numba.extending import intrinsic

from deadhand.bots.arrays import Array

Function = TypeVar("Function", bound=Callable[..., Any])

KEPT_VERSIONS = 3
"""How many builds of one module stay on disk, so that installs which share the cache do not evict each other."""

_OPTIONS = {
    "nopython": True,
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "forceinline": False,
    "_nrt": True,
}


def jit(function: Function) -> Function:
    """Compile a function that Python or other kernels call, and cache it on disk. It may allocate arrays."""
    return _cached(function, _OPTIONS)


def lean(function: Function) -> Function:
    """Like `jit`, without reference counting: faster, but it cannot allocate, return or slice-assign arrays."""
    return _cached(function, _OPTIONS | {"_nrt": False})


def inline(function: Function) -> Function:
    """Like `lean`, for a small helper that is merged into its callers. Called from Python, it runs uncompiled."""
    options = _OPTIONS | {"_nrt": False, "forceinline": True, "no_cpython_wrapper": True}
    return cast(Function, _Helper(function, targetoptions=options))


class _Kernel(registry.CPUDispatcher):  # type: ignore[misc]
    """A compiled function that is built once for each argument type, not once for each constant passed to it."""

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template([misc.unliteral(arg) for arg in args], kws)


class _Helper(_Kernel):
    """A kernel without an entry point for Python, which saves a good part of the compile time."""

    def __call__(self, *args: Any) -> Any:
        return self.py_func(*args)


def _cached(function: Function, options: dict[str, object]) -> Function:
    kernel = _Kernel(function, targetoptions=dict(options))
    if cache_folder(function.__module__, inspect.getfile(function)) is not None:
        kernel._cache = _Cache(function)
    return cast(Function, kernel)


class _Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)
        self._cache_path = str(cache_folder(function.__module__, file))


class _CacheImpl(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _SealedFiles(Path(self.cache_path), self._impl.filename_base)


class _SealedFiles:
    """One kernel's builds, a file each, which starts with a checksum. Damage or a full disk costs only a compile.

    Numba's own files have no checksum, so it would run damaged machine code. They also share an index, in which two
    processes can give one file to different builds.
    """

    def __init__(self, folder: Path, kernel: str) -> None:
        self._folder, self._kernel = folder, kernel

    def load(self, key: object) -> object:
        file = self._file(key)
        try:
            seal, _, body = file.read_bytes().partition(b"\n")
        except OSError:
            return None
        if seal != self._seal(file, body):
            return None
        saved_key, build = pickle.loads(body)
        return build if saved_key == key else None

    def save(self, key: object, build: object) -> None:
        file, body = self._file(key), serialize.dumps((key, build))
        draft = self._folder / f"{secrets.token_hex(8)}.tmp"
        with contextlib.suppress(OSError):
            try:
                draft.write_bytes(self._seal(file, body) + b"\n" + body)
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)

    def flush(self) -> None:
        for file in self._folder.glob(f"{self._kernel}.*.nbc"):
            file.unlink(missing_ok=True)

    def _file(self, key: object) -> Path:
        return self._folder / f"{self._kernel}.{hashlib.sha256(repr(key).encode()).hexdigest()[:12]}.nbc"

    def _seal(self, file: Path, body: bytes) -> bytes:
        """It covers the file's place too, so a sound file from another kernel or version does not pass."""
        return hashlib.sha256(f"{self._folder.name}/{file.name}".encode() + body).hexdigest().encode()


@functools.cache
def cache_folder(module: str, file: str) -> Path | None:
    """The folder for this version of a module's kernels, or None if there can be none."""
    root = Path(numba.config.CACHE_DIR or platformdirs.user_cache_dir("deadhand")) / "kernels"
    try:
        folder = root / module / source_hash(module, Path(file))
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    with contextlib.suppress(OSError):  # Another process may be pruning too.
        newest_first = sorted(folder.parent.iterdir(), key=lambda build: -build.stat().st_mtime)
        for stale in newest_first[KEPT_VERSIONS:]:
            shutil.rmtree(stale)
    return folder


def source_hash(module: str, file: Path) -> str:
    """A digest of the compiler's version and of all the source that can shape a module's kernels."""
    sources = {module: file}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        for imported in _imports(sources[name]):
            path = getattr(sys.modules.get(imported), "__file__", None)
            if path and imported not in sources and imported.split(".")[0] in ("deadhand", module.split(".")[0]):
                sources[imported] = Path(path)
                waiting.append(imported)
    digest = hashlib.sha256(f"{numba.__version__} {sys.implementation.cache_tag}".encode())
    for name in sorted(sources):
        digest.update(sources[name].read_bytes())
    return digest.hexdigest()[:16]


@functools.cache
def _imports(file: Path) -> list[str]:
    """The modules that a file imports at its top level. Kernels' imports are never relative."""
    names: list[str] = []
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            members = [f"{node.module}.{alias.name}" for alias in node.names]
            names += [member if member in sys.modules else str(node.module) for member in members]
    return names


@inline
def copy(source: Array | tuple[float, ...], target: Array) -> None:
    """Fill `target` from the start of `source`, which a `lean` kernel cannot do by assigning to a slice."""
    for index in range(len(target)):
        target[index] = source[index]


@inline
def clear(array: Array) -> None:
    for index in range(len(array)):
        array[index] = 0


def _bit_instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """Wrap one LLVM instruction on a 64-bit integer as a function for kernels."""

    def typer(_context: Any, _bits: Any) -> Any:
        return types.int64(types.int64), lambda _target, builder, _signature, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typer))


popcount = _bit_instruction(lambda builder, bits: builder.ctpop(bits))
"""The number of set bits. For kernels only, like the next two."""

lowest_bit = _bit_instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
"""The index of the lowest set bit, or 64 if there is none."""

highest_bit = _bit_instruction(lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit)))
"""The index of the highest set bit, or -1 if there is none."""
