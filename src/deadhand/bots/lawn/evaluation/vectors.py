"""Vectors of `WIDTH` floats for kernels, which LLVM maps to whatever SIMD registers the machine has.

Numba leaves short loops of fixed length scalar, and its matrix product needs SciPy and costs more to call than our
small layers take to run. None of this can be called from Python.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from deadhand.bots.arrays import Floats

WIDTH = 32

_LLVM_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


class Vector(Protocol):
    """What a kernel can do with a vector, element by element."""

    def __add__(self, other: "Vector") -> "Vector": ...
    def __sub__(self, other: "Vector") -> "Vector": ...
    def __mul__(self, other: "Vector") -> "Vector": ...


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="deadhand.Vector")


_VECTOR = _VectorType()
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LLVM_VECTOR))


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), _LLVM_VECTOR.as_pointer())


def _is_floats(array: Any) -> bool:
    return isinstance(array, types.Array) and array.dtype == types.float32 and array.layout == "C"


def _load(_typing: Any, array: Any, _index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4, typ=_LLVM_VECTOR)

    return (_VECTOR(array, types.int64), emit) if _is_floats(array) else None


def _store(_typing: Any, array: Any, _index: Any, _vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return (types.none(array, types.int64, _VECTOR), emit) if _is_floats(array) else None


def _splat(_typing: Any, _number: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(_LLVM_VECTOR(None), args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))

    return _VECTOR(types.float32), emit


def _larger(_typing: Any, _left: Any, _right: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return _VECTOR(_VECTOR, _VECTOR), emit


def _total(_typing: Any, _vector: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _LLVM_VECTOR])
        reduce = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{WIDTH}f32")
        return builder.call(reduce, [ir.FloatType()(0), args[0]], fastmath=("reassoc",))

    return types.float32(_VECTOR), emit


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        return _VECTOR if left == right == _VECTOR else None

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args, flags=("contract",))

    type_callable(operation)(lambda _typing: typer)
    lower_builtin(operation, _VectorType, _VectorType)(emit)


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")

load = cast(Callable[[Floats, int], Vector], intrinsic(_load))
"""The vector that starts at an index of a contiguous array, counted as if the array were flat."""

store = cast(Callable[[Floats, int, Vector], None], intrinsic(_store))
"""Write a vector where `load` would read it."""

splat = cast(Callable[[float], Vector], intrinsic(_splat))
"""One number, repeated."""

larger = cast(Callable[[Vector, Vector], Vector], intrinsic(_larger))
"""The larger of each two elements."""

total = cast(Callable[[Vector], float], intrinsic(_total))
"""The sum of the elements."""
