"""The instructions that turn Python's objects into Numba's values, if their types are right."""

import contextlib
from collections.abc import Iterator
from typing import Any

from numba import types
from numba.core import cgutils
from numba.cpython.listobj import ListInstance
from numba.np.arrayobj import populate_array

from cxkit.jit.user_compiler import python_api as api
from cxkit.jit.user_compiler.kinds import Kinds
from cxkit.jit.user_compiler.python_api import DOUBLE, INT32, INT64, NULL, OBJECT, VOID, Wrapper

_BYTES = types.Array(types.uint8, 1, "C")
_GENERATOR_FIELDS = ("state", "fnptr_next_uint64", "fnptr_next_uint32", "fnptr_next_double")


class Unboxer:
    """Unboxes the arguments of one call. After a mismatch, it makes only zeros."""

    def __init__(self, wrapper: Wrapper, kinds: Kinds) -> None:
        self.wrapper, self.kinds = wrapper, kinds
        self.context, self.builder = wrapper.context, wrapper.builder
        self.matches = wrapper.variable(cgutils.true_bit)
        """Holds whether everything so far was of its type."""
        self._casts = wrapper.is_same(wrapper.table_item(0), wrapper.constant("True"))

    def unbox(self, numba_type: Any, value: Any) -> Any:
        """The value, which the caller must release even if it did not match."""
        kind = self.kinds.of(numba_type)
        result = self.wrapper.variable(self.context.get_value_type(numba_type)(None))
        with (
            self.builder.if_then(self.builder.load(self.matches)),
            contextlib.ExitStack() as checks,
        ):
            self.builder.store(self._unbox(numba_type, kind, value, checks), result)
        return self.builder.load(result)

    def _unbox(self, numba_type: Any, kind: Any, value: Any, checks: contextlib.ExitStack) -> Any:
        def require(condition: Any) -> None:
            """What follows runs only if this holds."""
            self.builder.store(condition, self.matches)
            checks.enter_context(self.builder.if_then(condition, likely=True))

        if isinstance(numba_type, types.DeferredType):
            inner = self.unbox(numba_type.get(), value)
            return self.context.cast(self.builder, inner, numba_type.get(), numba_type)
        match kind[0]:
            case "number":
                return self._number(numba_type, kind, value)
            case "array":
                return self._array(numba_type, kind, value, require)
            case "tuple":
                return self._tuple(numba_type, value, require)
            case "none":
                require(self.wrapper.is_same(value, self.wrapper.constant("None")))
                return self.context.get_dummy_value()
            case "optional":
                return self._optional(numba_type.type, value)
            case "list":
                return self._list(numba_type, value, require)
            case "Dict" | "List" | "jitclass":
                return self._handle(numba_type, kind[1], value, require)
        return self._encoded(numba_type, kind, value, require)

    @contextlib.contextmanager
    def _unless_it_raised(self) -> Iterator[None]:
        """For a conversion that Python may refuse, which is then a mismatch."""
        yield
        raised = self.wrapper.has_error()
        self.builder.store(self.builder.not_(raised), self.matches)
        with self.builder.if_then(raised, likely=False):
            self.wrapper.call("PyErr_Clear", VOID)

    def _number(self, numba_type: Any, kind: Any, value: Any) -> Any:
        wrapper, builder = self.wrapper, self.builder
        result = wrapper.variable(self.context.get_value_type(numba_type)(None))
        with builder.if_else(wrapper.has_type(value, "scalar", kind[1])) as (is_scalar, otherwise):
            with is_scalar:
                model = self.context.data_model_manager[numba_type]
                stored = wrapper.field(value, api.VALUE, model.get_data_type())
                builder.store(model.from_data(builder, stored), result)
            with otherwise:
                builder.store(cgutils.false_bit, self.matches)
                self._python_number(numba_type, value, result)
        return builder.load(result)

    def _python_number(self, numba_type: Any, value: Any, result: Any) -> None:
        wrapper, builder = self.wrapper, self.builder

        def keep(number: Any, own_type: Any) -> None:
            builder.store(self.context.cast(builder, number, own_type, numba_type), result)

        if isinstance(numba_type, types.Boolean):
            is_true = wrapper.is_same(value, wrapper.constant("True"))
            builder.store(is_true, result)
            is_false = wrapper.is_same(value, wrapper.constant("False"))
            builder.store(builder.or_(is_true, is_false), self.matches)
        elif isinstance(numba_type, types.Integer):
            with builder.if_else(self._casts) as (casts, is_exact):
                with casts, self._unless_it_raised():
                    keep(wrapper.call("PyLong_AsUnsignedLongLongMask", INT64, value), types.int64)
                with is_exact:
                    if numba_type.bitwidth == 64:
                        with builder.if_then(wrapper.has_type(value, "int")):
                            builder.store(self._wide_integer(numba_type, value), result)
        elif isinstance(numba_type, types.Float):
            is_own = builder.and_(
                wrapper.has_type(value, "float"), cgutils.true_bit.type(numba_type == types.float64)
            )
            with builder.if_then(builder.or_(is_own, self._casts)), self._unless_it_raised():
                keep(wrapper.call("PyFloat_AsDouble", DOUBLE, value), types.float64)
        elif numba_type == types.complex128:
            with builder.if_then(wrapper.has_type(value, "complex")), self._unless_it_raised():
                parts = [
                    wrapper.call(f"PyComplex_{each}AsDouble", DOUBLE, value)
                    for each in ("Real", "Imag")
                ]
                builder.store(cgutils.pack_struct(builder, parts), result)

    def _wide_integer(self, numba_type: Any, value: Any) -> Any:
        """To Numba an `int` is an int64 if it fits, and otherwise a uint64."""
        wrapper, builder = self.wrapper, self.builder
        overflow = wrapper.variable(INT32(0))
        result = wrapper.variable(
            wrapper.call("PyLong_AsLongLongAndOverflow", INT64, value, overflow)
        )
        fits = wrapper.is_same(builder.load(overflow), INT32(0))
        if numba_type.signed:
            builder.store(fits, self.matches)
        else:
            with builder.if_then(builder.not_(fits)), self._unless_it_raised():
                builder.store(wrapper.call("PyLong_AsUnsignedLongLong", INT64, value), result)
        return builder.load(result)

    def _array(self, numba_type: Any, kind: Any, value: Any, require: Any) -> Any:
        wrapper, builder = self.wrapper, self.builder
        require(wrapper.has_type(value, "ndarray"))
        require(wrapper.is_same(wrapper.field(value, api.NDIM, INT32), INT32(numba_type.ndim)))
        require(self._has_flags(numba_type, wrapper.field(value, api.FLAGS, INT32)))
        dtypes = wrapper.field(value, api.DTYPE, OBJECT), wrapper.constant("dtype", kind[1])
        require(
            cgutils.is_not_null(builder, wrapper.call(api.SAME_DTYPES, cgutils.int8_t, *dtypes))
        )

        def per_axis(offset: int) -> list[Any]:
            numbers = wrapper.field(value, offset, OBJECT)
            return [wrapper.field(numbers, 8 * axis, INT64) for axis in range(numba_type.ndim)]

        array = self.context.make_array(numba_type)(self.context, builder)
        populate_array(
            array,
            data=wrapper.field(value, api.DATA, array.data.type),
            shape=per_axis(api.SHAPE),
            strides=per_axis(api.STRIDES),
            itemsize=self.context.get_abi_sizeof(self.context.get_data_type(numba_type.dtype)),
            meminfo=wrapper.block_holding(value),
            parent=value,
        )
        return array._getvalue()

    def _has_flags(self, numba_type: Any, flags: Any) -> Any:
        """Whether an array is laid out as the type says; when casting, whether it can serve."""
        builder = self.builder
        needed = {"C": api.C_CONTIGUOUS, "F": api.F_CONTIGUOUS, "A": 0}[numba_type.layout]
        needed |= api.WRITEABLE if numba_type.mutable else 0
        tested = api.WRITEABLE | api.C_CONTIGUOUS
        tested |= 0 if numba_type.layout == "C" else api.F_CONTIGUOUS
        mask = builder.select(self._casts, INT32(needed), INT32(tested))
        return self.wrapper.is_same(builder.and_(flags, mask), INT32(needed))

    def _tuple(self, numba_type: Any, value: Any, require: Any) -> Any:
        wrapper = self.wrapper
        require(wrapper.has_type(value, "tuple"))
        require(wrapper.is_same(wrapper.call("PyTuple_Size", INT64, value), INT64(len(numba_type))))
        items = [
            self.unbox(item_type, wrapper.call("PyTuple_GetItem", OBJECT, value, INT64(index)))
            for index, item_type in enumerate(numba_type)
        ]
        return self.context.make_tuple(self.builder, numba_type, items)

    def _optional(self, inner: Any, value: Any) -> Any:
        wrapper, builder = self.wrapper, self.builder
        result = wrapper.variable(self.context.make_optional_none(builder, inner))
        with builder.if_then(builder.not_(wrapper.is_same(value, wrapper.constant("None")))):
            made = self.unbox(inner, value)
            builder.store(self.context.make_optional_value(builder, inner, made), result)
        return builder.load(result)

    def _list(self, numba_type: Any, value: Any, require: Any) -> Any:
        wrapper, builder = self.wrapper, self.builder
        require(wrapper.has_type(value, "list"))
        size = wrapper.call("PyList_Size", INT64, value)
        is_allocated, made = ListInstance.allocate_ex(self.context, builder, numba_type, size)
        require(is_allocated)
        made.size = size
        with cgutils.for_range(builder, size) as loop:
            item = self.unbox(
                numba_type.dtype, wrapper.call("PyList_GetItem", OBJECT, value, loop.index)
            )
            made.inititem(loop.index, item, incref=False)
        made.parent = value
        made.set_dirty(False)
        return made.value

    def _handle(self, numba_type: Any, name: str, value: Any, require: Any) -> Any:
        """A typed container or a jitclass. The name of its capsule is that of its type."""
        wrapper, builder = self.wrapper, self.builder
        with self._unless_it_raised():
            capsule = wrapper.call("PyObject_GetAttr", OBJECT, value, wrapper.constant("_native"))
            block = wrapper.call("PyCapsule_GetPointer", OBJECT, capsule, wrapper.text(name))
            wrapper.release(capsule)  # The object still holds it.
        require(builder.load(self.matches))
        made = self.context.make_helper(builder, numba_type)
        made.meminfo = block
        made.data = builder.bitcast(
            wrapper.call("PyCapsule_GetContext", OBJECT, capsule), made.data.type
        )
        wrapper.call("NRT_incref", VOID, block)
        return made._getvalue()

    def _encoded(self, numba_type: Any, kind: Any, value: Any, require: Any) -> Any:
        """A kind that `conversion.encode` takes apart."""
        wrapper, builder, context = self.wrapper, self.builder, self.context
        encoded = wrapper.call_object(wrapper.constant("encode", kind), wrapper.retain(value))
        require(builder.not_(wrapper.is_same(encoded, NULL)))
        parts_type = {
            "named tuple": lambda: types.Tuple(list(numba_type)),
            "enum": lambda: numba_type.dtype,
            "record": lambda: types.int64,
            "str": lambda: types.Tuple([_BYTES, types.int64, types.int64, types.int64]),
            "generator": lambda: types.UniTuple(types.int64, len(_GENERATOR_FIELDS)),
            "constant": lambda: types.none,
        }[kind[0]]()
        parts = self.unbox(parts_type, encoded)
        wrapper.release(encoded)
        match kind[0]:
            case "named tuple":
                return context.make_tuple(builder, numba_type, cgutils.unpack_tuple(builder, parts))
            case "record":
                return builder.inttoptr(parts, context.get_value_type(numba_type))
            case "str":
                return self._string(*cgutils.unpack_tuple(builder, parts))
            case "generator":
                return self._generator(numba_type, value, cgutils.unpack_tuple(builder, parts))
            case "constant":
                return context.get_value_type(numba_type)(None)
        return parts

    def _string(self, points: Any, length: Any, width: Any, is_ascii: Any) -> Any:
        array = self.context.make_array(_BYTES)(self.context, self.builder, points)
        made = self.context.make_helper(self.builder, types.unicode_type)
        made.data, made.meminfo, made.length, made.hash = (
            array.data,
            array.meminfo,
            length,
            INT64(-1),
        )
        made.kind, made.is_ascii = (self.builder.trunc(each, INT32) for each in (width, is_ascii))
        return made._getvalue()

    def _generator(self, numba_type: Any, value: Any, addresses: list[Any]) -> Any:
        bits = self.context.make_helper(self.builder, types.NumPyRandomBitGeneratorType("bits"))
        for name, address in zip(_GENERATOR_FIELDS, addresses, strict=True):
            setattr(bits, name, address)
        made = self.context.make_helper(self.builder, numba_type)
        made.bit_generator, made.parent = bits._getvalue(), value
        made.meminfo = self.wrapper.block_holding(value)
        return made._getvalue()
