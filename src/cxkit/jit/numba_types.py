"""Teaches Numba the words and lanes of `simd`, as LLVM integers and vectors.

LLVM maps a vector onto whatever the processor has (AVX-512, AVX2, NEON, plain registers), so one
source runs everywhere. This module imports Numba: import it only while compiling.
"""

import operator
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core.imputils import lower_builtin, lower_constant
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, models, register_model, typeof_impl

from cxkit.jit.llvm import Emitter, emitter, llvm_type
from cxkit.jit.words import DoubleWord, Word

INTEGER, BOOLEAN, NOTHING = types.int64, types.boolean, types.none
ARITHMETIC = {"add": "add", "sub": "sub", "mul": "mul", "lshift": "shl", "rshift": "lshr"}
LOGIC = {"and": "and_", "or": "or_", "xor": "xor"}
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


class Vector(types.Type):  # type: ignore[misc]
    """`count` words of `width` bits each. A count of 1 is a plain word."""

    def __init__(self, width: int, count: int) -> None:
        self.width, self.count, self.llvm = width, count, llvm_type(width, count)
        super().__init__(f"{__name__}.{count}x{width}")

    def on(self, builder: Any) -> Emitter:
        """What emits instructions for this type."""
        return emitter(builder, self.width, self.count)


register_model(Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.llvm))
typeof_impl.register(Word)(lambda value, context: Vector(64, 1))
typeof_impl.register(DoubleWord)(lambda value, context: Vector(128, 1))
lower_constant(Vector)(lambda context, builder, kind, value: kind.llvm(int(value)))


def common(*kinds: Any) -> Vector:
    """The type that operands meet in: the most lanes, and the widest words."""
    vectors = [kind for kind in kinds if isinstance(kind, Vector)]
    return Vector(max(kind.width for kind in vectors), max(kind.count for kind in vectors))


def convert(builder: Any, value: Any, kind: Any, wanted: Vector) -> Any:
    """A value in the wanted type. A single word or integer is copied into every lane."""
    kind = kind if isinstance(kind, Vector) else Vector(value.type.width, 1)
    if kind.width != wanted.width:
        value = kind.on(builder).resize(value, wanted.width)
    return value if kind.count == wanted.count else wanted.on(builder).splat(value)


def instruction(arity: int, result: Callable[..., Any], emit: Callable[..., Any]) -> Any:
    """An intrinsic of type `result(*types)`, with the code `emit(builder, signature, *values)`."""

    def typed(*kinds: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            value = emit(builder, signature, *args)
            return context.get_dummy_value() if signature.return_type == NOTHING else value

        return result(*kinds)(*kinds), generate

    # Numba reads the number of arguments from the function's signature.
    by_arity = {
        1: lambda context, a: typed(a),
        2: lambda context, a, b: typed(a, b),
        3: lambda context, a, b, c: typed(a, b, c),
    }
    return intrinsic(by_arity[arity])


def _define(function: Any, name: str) -> None:
    """Define an operator on vectors, and between a vector and an integer."""
    compares = name in COMPARISONS.values()

    @infer_global(function)
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, args: Any, keywords: Any) -> Any:
            if not any(isinstance(kind, Vector) for kind in args):
                return None
            kind = common(*args)
            if compares:
                kind = Vector(1, kind.count) if kind.count > 1 else BOOLEAN
            return kind(*map(types.unliteral, args))

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = common(*signature.args)
        values = [convert(builder, *each, kind) for each in zip(args, signature.args, strict=True)]
        emit = kind.on(builder)
        if len(values) == 1:
            return emit.invert(*values)
        return (emit.compare if compares else emit.operate)(name, *values)

    for operands in ((Vector,), (Vector, Vector), (Vector, types.Integer), (types.Integer, Vector)):
        lower_builtin(function, *operands)(generate)


for _operator, _name in (ARITHMETIC | LOGIC).items():
    _define(getattr(operator, f"__{_operator}__"), _name)
    _define(getattr(operator, f"__i{_operator}__"), _name)
for _operator, _name in (COMPARISONS | {"invert": "not"}).items():
    _define(getattr(operator, _operator), _name)
