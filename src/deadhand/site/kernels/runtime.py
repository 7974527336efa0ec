"""Under Pyodide, where there is no Numba: stand-ins for the modules that need it, whose kernels are WebAssembly.

A game's kernels are one shared library in Pyodide's own memory, so arrays are passed by address and never copied.
Each entry takes one block of memory: room for the result, then Numba's flattened arguments, `SLOT` bytes apiece.
"""

import ctypes
import functools
import json
import struct
import sys
from collections.abc import Callable, Iterable
from importlib.resources import files
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

PACKAGE = "deadhand_wasm"
"""The folder of the bundle that holds the libraries and their `INDEX`."""
INDEX = "index.json"

SLOT = 8
RESULT_SLOTS = 8

Kind = tuple[str, int, bool] | None
"""What picks a kernel's entry: of an array its dtype, dimensions and whether it is contiguous; None for a number."""


@functools.cache
def install() -> None:
    """Make the compiled bots importable. The bundle must have been unpacked into a folder on `sys.path`."""
    index = json.loads((files(PACKAGE) / INDEX).read_bytes())

    def compiled(function: Callable[..., Any]) -> Kernel:
        name = f"{function.__module__}.{function.__qualname__}"
        return Kernel(name, index["kernels"].get(name, []))

    for name, constants in index["stand_ins"].items():
        sys.modules[name] = _StandIn(name)
        vars(sys.modules[name]).update(constants)
    vars(sys.modules["deadhand.bots.jit"]).update(
        jit=compiled, lean=compiled, inline=lambda function: function, cache_folder=lambda module, file: None
    )


class _StandIn(ModuleType):
    """A module that is built on Numba. All that it has, but for its constants, is of use only inside kernels."""

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith("_"):
            raise AttributeError(name)

        def refuse(*_: Any) -> NoReturn:
            raise TypeError(f"only a kernel can call {self.__name__}.{name}")

        return refuse


class Kernel:
    """A compiled function. Nothing can be compiled here, so it takes only the kinds of array that it was built for."""

    def __init__(self, name: str, entries: list[dict[str, Any]]) -> None:
        self._name = name
        self._entries = {tuple(kind and tuple(kind) for kind in entry["kinds"]): _Entry(entry) for entry in entries}

    def __call__(self, *args: Any) -> Any:
        kinds: list[Kind] = []
        values: list[Any] = []
        _flatten(args, kinds, values)
        if (entry := self._entries.get(tuple(kinds))) is None:
            raise TypeError(f"{self._name} was not built for the arguments {kinds}, only for {[*self._entries]}")
        return entry.call(values)


def _flatten(args: Iterable[Any], kinds: list[Kind], values: list[Any]) -> None:
    for arg in args:
        if isinstance(arg, np.ndarray):
            kinds.append((arg.dtype.str, arg.ndim, arg.flags.c_contiguous))
            values += (arg.size, arg.itemsize, arg.ctypes.data, *arg.shape, *arg.strides)
        elif isinstance(arg, tuple):
            _flatten(arg, kinds, values)
        else:
            kinds.append(None)
            values.append(arg)


class _Entry:
    """A kernel for one set of arguments."""

    def __init__(self, described: dict[str, Any]) -> None:
        self._library, self._symbol = described["library"], described["symbol"]
        self._arguments, self._result = struct.Struct(described["arguments"]), struct.Struct(described["result"])
        self._block = ctypes.create_string_buffer(SLOT * RESULT_SLOTS + self._arguments.size)

    def call(self, values: list[Any]) -> Any:
        self._arguments.pack_into(self._block, SLOT * RESULT_SLOTS, *values)
        if getattr(_library(self._library), self._symbol)(self._block) > 0:
            raise RuntimeError(f"the kernel {self._symbol} raised an exception")
        result = self._result.unpack_from(self._block)
        return result if len(result) > 1 else result[0] if result else None


@functools.cache
def _library(name: str) -> ctypes.CDLL:
    return ctypes.CDLL(str(files(PACKAGE) / name))
