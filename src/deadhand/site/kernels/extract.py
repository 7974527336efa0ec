"""Numba's output for one game, as LLVM's text: `python -m deadhand.site.kernels.extract GAME FILE`.

It runs in a process of its own, because Numba reads its settings once and shows no code that came from its cache.
Making a bot calls each kernel as play will, so the kernels that are then compiled are all that the bot needs.
"""

import json
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules, walk_packages
from types import ModuleType
from typing import Any

from llvmlite import binding as llvm
from numba.core import registry, types
from numba.core.types import containers
from numba.np.numpy_support import as_dtype

from deadhand import bots
from deadhand.bots.registry import COMPILED, bot_for
from deadhand.site.kernels.runtime import RESULT_SLOTS, SLOT, Kind

SETTINGS = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_LOOP_VECTORIZE": "0"}
"""Code for no processor in particular. Loops are vectorised later, for WebAssembly."""

_CODES = {"b1": "?", "f4": "f", "f8": "d"} | {
    f"{sign}{size}": code if sign == "i" else code.upper()
    for sign in "iu"
    for size, code in zip((1, 2, 4, 8), "bhiq", strict=True)
}
"""From NumPy's names for numbers to those of `struct`."""


def modules_of(game: str) -> list[ModuleType]:
    """The modules of a game's bots, and those that all games' bots share."""
    own = import_module(f"{bots.__name__}.{game}")
    found = (*iter_modules(bots.__path__, f"{bots.__name__}."), *walk_packages(own.__path__, f"{own.__name__}."))
    return [import_module(module.name) for module in found if not module.ispkg]


def kernels_in(module: ModuleType) -> list[Any]:
    """The compiled functions that a module defines, helpers included."""
    found = dict.fromkeys(value for value in vars(module).values() if isinstance(value, registry.CPUDispatcher))
    return [kernel for kernel in found if kernel.py_func.__module__ == module.__name__]


def stand_ins(game: str) -> dict[str, dict[str, int]]:
    """The modules that cannot be imported without Numba, each with its constants."""
    return {
        module.__name__: {name: value for name, value in vars(module).items() if name.isupper() and type(value) is int}
        for module in modules_of(game)
        if any(
            isinstance(value, ModuleType) and value.__name__.split(".")[0] in ("numba", "llvmlite")
            for value in vars(module).values()
        )
    }


def extract(game: str) -> dict[str, Any]:
    """One module of LLVM with an entry for each kernel that Python can call, and how to call the entries."""
    for level in COMPILED:
        bot_for(game, level)
    whole, kernels = llvm.parse_assembly(""), {}
    for kernel in (kernel for module in modules_of(game) for kernel in kernels_in(module)):
        name = f"{kernel.py_func.__module__}.{kernel.py_func.__qualname__}"
        entries: list[dict[str, Any]] = []
        for number, compiled in enumerate(_callable_overloads(kernel)):
            symbol = f"{name}.{number}".replace(".", "_")
            module = llvm.parse_assembly(kernel.inspect_llvm(compiled.signature.args))
            module.link_in(llvm.parse_assembly(_entry(symbol, module.get_function(compiled.fndesc.mangled_name))))
            whole.link_in(module)
            entries.append({"symbol": symbol, **_convention(compiled.signature)})
        if entries:
            kernels[name] = entries
    return {"code": str(whole), "kernels": kernels}


def _callable_overloads(kernel: Any) -> list[Any]:
    """For each set of arrays that a kernel was compiled for, the version that takes the widest numbers."""
    if kernel.targetoptions.get("no_cpython_wrapper"):
        return []

    def width(compiled: Any) -> int:
        return sum(getattr(leaf, "bitwidth", 0) for leaf in _leaves(*compiled.signature.args))

    narrowest_first = sorted(kernel.overloads.values(), key=width)
    return [*{tuple(map(_kind, _leaves(*each.signature.args))): each for each in narrowest_first}.values()]


def _leaves(*kinds: Any) -> Iterator[Any]:
    """Numba's types, with tuples opened."""
    for kind in kinds:
        yield from _leaves(*kind) if isinstance(kind, containers.BaseTuple) else [kind]


def _kind(leaf: Any) -> Kind:
    return (as_dtype(leaf.dtype).str, leaf.ndim, leaf.layout == "C") if isinstance(leaf, types.Array) else None


def _convention(signature: Any) -> dict[str, Any]:
    """The kinds of the arguments, and the formats in which `struct` writes them and reads the result."""

    def code(number: Any) -> str:
        return _CODES[as_dtype(number).str[1:]]

    def slots(leaf: Any) -> str:
        if isinstance(leaf, types.Array):  # No owner and no parent; size, item size and address; shape and strides.
            return f"{2 * SLOT}x{3 + 2 * leaf.ndim}q"
        return f"{code(leaf)}{SLOT - as_dtype(leaf).itemsize}x"

    leaves, results = [*_leaves(*signature.args)], [*_leaves(signature.return_type)]
    assert len(results) <= RESULT_SLOTS
    return {
        "kinds": [_kind(leaf) for leaf in leaves],
        "arguments": "<" + "".join(map(slots, leaves)),
        "result": "".join(code(result) for result in results if result != types.none),
    }


def _entry(symbol: str, kernel: Any) -> str:
    """A function that calls a kernel with the arguments in a block of memory, as `runtime` lays it out."""
    kinds = [str(argument.type) for argument in kernel.arguments][2:]  # First come the result and the exception.
    loads = "\n".join(
        f"%at{n} = getelementptr i8, ptr %block, i32 {SLOT * (RESULT_SLOTS + n)}\n%arg{n} = load {kind}, ptr %at{n}"
        for n, kind in enumerate(kinds)
    )
    return f"""
        declare i32 @"{kernel.name}"({", ".join(["ptr", "ptr", *kinds])})
        define i32 @{symbol}(ptr %block) {{
            %exception = alloca ptr
            {loads}
            %status = call i32 @"{kernel.name}"(
                ptr %block, ptr %exception {"".join(f", {kind} %arg{n}" for n, kind in enumerate(kinds))}
            ) noinline
            ret i32 %status
        }}
    """


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(json.dumps(extract(sys.argv[1])), encoding="utf-8")
