"""Teaches Numba the words and lanes of `lanes`, as LLVM integers and vectors.

LLVM maps a vector onto whatever the processor has (AVX-512, AVX2, NEON, plain registers), so one
source runs everywhere. This module imports Numba: import it only while compiling.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_builtin, lower_constant
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, models, register_model, typeof_impl

from cxkit.search.solver.lanes import DoubleWord, Word

INT32, INT64 = ir.IntType(32), ir.IntType(64)


class Vector(types.Type):  # type: ignore[misc]
    """`count` numbers of `width` bits each. A count of 1 is a plain word."""

    def __init__(self, width: int, count: int) -> None:
        self.width, self.count = width, count
        self.element = ir.IntType(width)
        self.llvm = ir.VectorType(self.element, count) if count > 1 else self.element
        super().__init__(f"{__name__}.{count}x{width}")


register_model(Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.llvm))
typeof_impl.register(Word)(lambda value, context: Vector(64, 1))
typeof_impl.register(DoubleWord)(lambda value, context: Vector(128, 1))
lower_constant(Vector)(lambda context, builder, kind, value: kind.llvm(int(value)))


def common(*kinds: Any) -> Vector:
    """The type that operands meet in: the one with most lanes, and of those the widest."""
    vectors = [kind for kind in kinds if isinstance(kind, Vector)]
    return Vector(max(kind.width for kind in vectors), max(kind.count for kind in vectors))


def convert(builder: Any, value: Any, kind: Any, wanted: Vector) -> Any:
    """A value in the wanted type. A single number is copied into every lane."""
    count = kind.count if isinstance(kind, Vector) else 1
    have, want = getattr(value.type, "element", value.type), Vector(wanted.width, count)
    if have != want.element:
        value = (builder.sext if have.width < wanted.width else builder.trunc)(value, want.llvm)
    if count == wanted.count:
        return value
    return shuffle(builder, pack(builder, [value], wanted), [0] * wanted.count)


def pack(builder: Any, values: list[Any], kind: Vector) -> Any:
    """A vector that begins with these values."""
    vector = kind.llvm(ir.Undefined)
    for index, value in enumerate(values):
        vector = builder.insert_element(vector, value, INT32(index))
    return vector


def unpack(builder: Any, vector: Any) -> list[Any]:
    """The lanes of a vector."""
    return [builder.extract_element(vector, INT32(index)) for index in range(vector.type.count)]


def shuffle(builder: Any, vector: Any, indices: list[int]) -> Any:
    """The vector of the chosen lanes."""
    return builder.shuffle_vector(vector, vector, ir.VectorType(INT32, len(indices))(indices))


def address(builder: Any, pointer: Any, index: Any, element: Any) -> Any:
    """The address of item `index`, reading memory as items of an LLVM type."""
    index = builder.trunc(index, INT64) if index.type.width > 64 else index
    return builder.gep(builder.bitcast(pointer, element.as_pointer()), [index])


def call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    """Call one of LLVM's own functions."""
    signature = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), args)


def suffix(kind: Vector) -> str:
    """How LLVM spells a type in a function's name."""
    return f"v{kind.count}i{kind.width}" if kind.count > 1 else f"i{kind.width}"


def instruction(arity: int, result: Callable[..., Any], emit: Callable[..., Any]) -> Any:
    """An intrinsic of type `result(*types)`, with the code `emit(builder, signature, *values)`."""

    def typed(*kinds: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            value = emit(builder, signature, *args)
            return context.get_dummy_value() if signature.return_type == types.none else value

        return result(*kinds)(*kinds), generate

    # Numba reads the number of arguments from the function's signature.
    by_arity = {
        1: lambda context, a: typed(a),
        2: lambda context, a, b: typed(a, b),
        3: lambda context, a, b, c: typed(a, b, c),
    }
    return intrinsic(by_arity[arity])


def _operator(function: Any, emit: Callable[..., Any], compares: bool = False) -> None:
    """Define a binary operator between vectors, and between a vector and an integer."""

    @infer_global(function)
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, args: Any, keywords: Any) -> Any:
            if not any(isinstance(kind, Vector) for kind in args):
                return None
            kind = common(*args)
            if compares:
                kind = Vector(1, kind.count) if kind.count > 1 else types.boolean
            return kind(*map(types.unliteral, args))

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = common(*signature.args)
        operands = zip(args, signature.args, strict=True)
        return emit(builder, kind, *(convert(builder, *each, kind) for each in operands))

    for pair in ((Vector, Vector), (Vector, types.Integer), (types.Integer, Vector)):
        lower_builtin(function, *pair)(generate)


def _arithmetic(name: str) -> Callable[..., Any]:
    def emit(builder: Any, kind: Vector, left: Any, right: Any) -> Any:
        value = getattr(builder, name)(left, right)
        if name in ("shl", "lshr"):  # LLVM leaves a shift past the width undefined.
            within = builder.icmp_unsigned("<", right, kind.llvm(kind.width))
            return builder.select(within, value, kind.llvm(None))
        return value

    return emit


def _comparison(sign: str) -> Callable[..., Any]:
    def emit(builder: Any, kind: Vector, left: Any, right: Any) -> Any:
        return builder.icmp_signed(sign, left, right)

    return emit


_NAMES = {"and": "and_", "or": "or_", "lshift": "shl", "rshift": "lshr"}
for _name in ("add", "sub", "mul", "and", "or", "xor", "lshift", "rshift"):
    for _form in (f"__{_name}__", f"__i{_name}__"):
        _operator(getattr(operator, _form), _arithmetic(_NAMES.get(_name, _name)))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _operator(getattr(operator, _name), _comparison(_sign), compares=True)


@infer_global(operator.invert)
class _Inverting(AbstractTemplate):  # type: ignore[misc]
    def generic(self, args: Any, keywords: Any) -> Any:
        return args[0](*args) if isinstance(args[0], Vector) else None


lower_builtin(operator.invert, Vector)(
    lambda context, builder, signature, args: builder.not_(*args)
)
