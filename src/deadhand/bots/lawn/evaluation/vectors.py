"""Vectors of `WIDTH` or `BLOCK` floats for kernels, which LLVM maps to whatever SIMD registers the machine has.

Numba leaves short loops of fixed length scalar, and its matrix product needs SciPy and costs more to call than our
small layers take to run. None of this can be called from Python.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

from llvmlite import ir
from numba.core import cgutils, config, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from deadhand.bots.arrays import Floats

WIDTH = 32

BLOCK = WIDTH // 2 if config.CPU_NAME == "generic" else WIDTH
"""The floats of one row that a layer sums at a time. Code for no processor in particular, as WebAssembly is, can count
only on sixteen registers of four floats. There the narrower block makes a layer a third faster."""


class Vector(Protocol):
    """What a kernel can do with a vector, element by element."""

    def __add__(self, other: "Vector") -> "Vector": ...
    def __sub__(self, other: "Vector") -> "Vector": ...
    def __mul__(self, other: "Vector") -> "Vector": ...


class _VectorType(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(name=f"deadhand.Vector{width}")
        self.width = width


_VECTOR, _BLOCK = _VectorType(WIDTH), _VectorType(BLOCK)
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _llvm(kind)))


def _llvm(kind: _VectorType) -> Any:
    return ir.VectorType(ir.FloatType(), kind.width)


def _address(kind: _VectorType, context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), _llvm(kind).as_pointer())


def _is_floats(array: Any) -> bool:
    return isinstance(array, types.Array) and array.dtype == types.float32 and array.layout == "C"


def _loader(kind: _VectorType) -> Callable[[Floats, int], Vector]:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(kind, context, builder, signature, args), align=4, typ=_llvm(kind))

    def typer(_typing: Any, array: Any, _index: Any) -> Any:
        return (kind(array, types.int64), emit) if _is_floats(array) else None

    return cast(Callable[[Floats, int], Vector], intrinsic(typer))


def _store(_typing: Any, array: Any, _index: Any, kind: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(kind, context, builder, signature, args), align=4)

    return (types.none(array, types.int64, kind), emit) if _is_floats(array) else None


def _splatter(kind: _VectorType) -> Callable[[float], Vector]:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(_llvm(kind)(None), args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), kind.width)(None))

    return cast(Callable[[float], Vector], intrinsic(lambda _typing, _number: (kind(types.float32), emit)))


def _larger(_typing: Any, kind: Any, _right: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return kind(kind, kind), emit


def _total(_typing: Any, _vector: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _llvm(_VECTOR)])
        reduce = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{WIDTH}f32")
        return builder.call(reduce, [ir.FloatType()(0), args[0]], fastmath=("reassoc",))

    return types.float32(_VECTOR), emit


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        return left if left == right and isinstance(left, _VectorType) else None

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args, flags=("contract",))

    type_callable(operation)(lambda _typing: typer)
    lower_builtin(operation, _VectorType, _VectorType)(emit)


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")

load, load_block = _loader(_VECTOR), _loader(_BLOCK)
"""The vector that starts at an index of a contiguous array, counted as if the array were flat."""

store = cast(Callable[[Floats, int, Vector], None], intrinsic(_store))
"""Write a vector where `load` would read it."""

splat, splat_block = _splatter(_VECTOR), _splatter(_BLOCK)
"""One number, repeated."""

larger = cast(Callable[[Vector, Vector], Vector], intrinsic(_larger))
"""The larger of each two elements."""

total = cast(Callable[[Vector], float], intrinsic(_total))
"""The sum of the elements."""
