"""The instructions that turn Numba's values into Python's objects."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.cpython.listobj import ListInstance

from cxkit.jit.user_compiler import python_api as api
from cxkit.jit.user_compiler.kinds import Kinds, Unsupported
from cxkit.jit.user_compiler.python_api import INT32, INT64, NULL, OBJECT, Wrapper


class Boxer:
    """Each object is a new reference, or NULL with an error set. The value is only borrowed."""

    def __init__(self, wrapper: Wrapper, kinds: Kinds) -> None:
        self.wrapper, self.kinds = wrapper, kinds
        self.context, self.builder = wrapper.context, wrapper.builder

    def box(self, numba_type: Any, value: Any) -> Any:
        """The object for a value."""
        wrapper, builder = self.wrapper, self.builder
        if isinstance(numba_type, types.DeferredType | types.Literal):
            is_deferred = isinstance(numba_type, types.DeferredType)
            actual = numba_type.get() if is_deferred else types.unliteral(numba_type)
            if actual != numba_type:
                return self.box(actual, self.context.cast(builder, value, numba_type, actual))
        kind = self.kinds.of(numba_type)
        match kind[0]:
            case "number":
                return self._number(numba_type, value)
            case "array":
                return self._array(numba_type, kind, value)
            case "tuple":
                return self._tuple(numba_type, value)
            case "none":
                return wrapper.retain(wrapper.constant("None"))
            case "optional":
                optional = self.context.make_helper(builder, numba_type, value)
                is_valid = cgutils.as_bool_bit(builder, optional.valid)
                return self._or_none(is_valid, lambda: self.box(numba_type.type, optional.data))
            case "list":
                items = ListInstance(self.context, builder, numba_type, value)
                return self._new_list(numba_type, items)
            case "str":
                text = self.context.make_helper(builder, numba_type, value)
                return wrapper.call(
                    "PyUnicode_FromKindAndData", OBJECT, text.kind, text.data, text.length
                )
            case "generator":
                return wrapper.retain(self.context.make_helper(builder, numba_type, value).parent)
            case "named tuple":
                parts = self._tuple(numba_type, value)
            case "enum":
                parts = self.box(numba_type.dtype, value)
            case "record":
                parts = self._number(types.int64, builder.ptrtoint(value, INT64))
            case "Dict" | "List" | "jitclass":
                handle = self.context.make_helper(builder, numba_type, value)
                # A field that `__init__` never set is None.
                is_set = cgutils.is_not_null(builder, handle.meminfo)
                return self._or_none(is_set, lambda: self._handle(kind, handle))
            case _:
                raise Unsupported(f"it returns a value of type {numba_type}")
        return wrapper.call_object(wrapper.constant("decode", kind), parts)

    def reflect(self, numba_type: Any, value: Any) -> None:
        """Carry the changes to an argument's lists over to Python's."""
        if isinstance(numba_type, types.BaseTuple):
            for each in zip(numba_type, cgutils.unpack_tuple(self.builder, value), strict=True):
                self.reflect(*each)
        elif isinstance(numba_type, types.List) and numba_type.reflected:
            items = ListInstance(self.context, self.builder, numba_type, value)
            with self.builder.if_then(items.dirty, likely=False):
                new = self._new_list(numba_type, items)
                self.wrapper.call(
                    "PyList_SetSlice", INT32, items.parent, INT64(0), INT64(2**62), new
                )
                self.wrapper.release(new)

    def _number(self, numba_type: Any, value: Any) -> Any:
        def call(name: str, wide_type: Any) -> Any:
            wide = self.context.cast(self.builder, value, numba_type, wide_type)
            is_pair = wide_type == types.complex128
            parts = cgutils.unpack_tuple(self.builder, wide, 2) if is_pair else [wide]
            return self.wrapper.call(name, OBJECT, *parts)

        match numba_type:
            case types.Boolean():
                return call("PyBool_FromLong", types.int64)
            case types.Integer(signed=True):
                return call("PyLong_FromLongLong", types.int64)
            case types.Integer():
                return call("PyLong_FromUnsignedLongLong", types.uint64)
            case types.Float():
                return call("PyFloat_FromDouble", types.float64)
        return call("PyComplex_FromDoubles", types.complex128)

    def _tuple(self, numba_type: Any, value: Any) -> Any:
        made = self.wrapper.call("PyTuple_New", OBJECT, INT64(len(numba_type)))
        for index, item_type in enumerate(numba_type):
            item = self.box(item_type, self.builder.extract_value(value, index))
            self.wrapper.call("PyTuple_SetItem", INT32, made, INT64(index), item)
        return made

    def _or_none(self, is_present: Any, box: Callable[[], Any]) -> Any:
        """The object that `box` makes where a condition holds, and otherwise None."""
        result = self.wrapper.variable(NULL)
        with self.builder.if_else(is_present) as (present, absent):
            with present:
                self.builder.store(box(), result)
            with absent:
                self.builder.store(self.box(types.none, None), result)
        return self.builder.load(result)

    def _new_list(self, numba_type: Any, items: Any) -> Any:
        made = self.wrapper.call("PyList_New", OBJECT, items.size)
        with cgutils.for_range(self.builder, items.size) as loop:
            item = self.box(numba_type.dtype, items.getitem(loop.index))
            self.wrapper.call("PyList_SetItem", INT32, made, loop.index, item)
        return made

    def _handle(self, kind: Any, handle: Any) -> Any:
        wrapper, data = self.wrapper, self.builder.bitcast(handle.data, OBJECT)
        capsule = wrapper.capsule(handle.meminfo, wrapper.text(kind[1]))
        wrapper.call("PyCapsule_SetContext", INT32, capsule, data)
        return wrapper.call_object(wrapper.constant("decode", kind), capsule)

    def _array(self, numba_type: Any, kind: Any, value: Any) -> Any:
        """The very array that was passed in, or a new one on the same memory."""
        wrapper, builder = self.wrapper, self.builder
        array = self.context.make_array(numba_type)(self.context, builder, value)
        data, dtype = builder.bitcast(array.data, OBJECT), wrapper.constant("dtype", kind[1])
        result = wrapper.variable(NULL)
        is_counted = builder.not_(wrapper.is_same(array.meminfo, NULL))
        with builder.if_then(builder.and_(is_counted, cgutils.is_not_null(builder, array.parent))):
            is_parent = self._is_parent(numba_type, array, data, dtype)
            with builder.if_then(is_parent):
                builder.store(wrapper.retain(array.parent), result)
        with builder.if_then(wrapper.is_same(builder.load(result), NULL)):
            shape, strides = (
                builder.bitcast(wrapper.variable(each), OBJECT)
                for each in (array.shape, array.strides)
            )
            flags = INT32(api.WRITEABLE if numba_type.mutable else 0)
            arguments = wrapper.retain(dtype), INT32(numba_type.ndim), shape, strides, data, flags
            made = wrapper.call(
                api.NEW_ARRAY, OBJECT, wrapper.constant("ndarray"), *arguments, NULL
            )
            builder.store(made, result)
            with builder.if_then(cgutils.is_not_null(builder, made)):
                self._give_memory(made, array.meminfo, is_counted, result)
        return builder.load(result)

    def _give_memory(self, made: Any, block: Any, is_counted: Any, result: Any) -> None:
        """Make a new array hold its block. A view of a constant has none, so it becomes a copy."""
        wrapper = self.wrapper
        with self.builder.if_else(is_counted) as (has_block, is_constant):
            with has_block:
                wrapper.call(api.SET_BASE, INT32, made, wrapper.capsule(block))
            with is_constant:
                copy = wrapper.call_variadic(
                    "PyObject_CallMethodObjArgs", made, wrapper.constant("copy")
                )
                self.builder.store(copy, result)
                wrapper.release(made)

    def _is_parent(self, numba_type: Any, array: Any, data: Any, dtype: Any) -> Any:
        wrapper, builder, parent = self.wrapper, self.builder, array.parent
        same = wrapper.variable(cgutils.false_bit)
        with builder.if_then(
            wrapper.is_same(wrapper.field(parent, api.NDIM, INT32), INT32(numba_type.ndim))
        ):
            pairs = [
                (wrapper.field(parent, api.DATA, OBJECT), data),
                (wrapper.field(parent, api.DTYPE, OBJECT), dtype),
            ]
            for offset, own in ((api.SHAPE, array.shape), (api.STRIDES, array.strides)):
                numbers = wrapper.field(parent, offset, OBJECT)
                pairs += [
                    (wrapper.field(numbers, 8 * axis, INT64), builder.extract_value(own, axis))
                    for axis in range(numba_type.ndim)
                ]
            builder.store(cgutils.true_bit, same)
            for pair in pairs:
                builder.store(builder.and_(builder.load(same), wrapper.is_same(*pair)), same)
        return builder.load(same)
