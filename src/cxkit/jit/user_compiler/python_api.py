"""Calls to Python's and NumPy's C interfaces, from the function that wraps a user's.

The export may be made under one Python and NumPy and run under others. So this uses only Python's
stable ABI, and those parts of NumPy's that are the same in versions 1 and 2.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from cxkit.jit.llvm import call
from cxkit.jit.standalone.library import NUMPY_API

INT32, INT64, DOUBLE, VOID = ir.IntType(32), ir.IntType(64), ir.DoubleType(), ir.VoidType()
OBJECT = ir.IntType(8).as_pointer()
NULL = OBJECT(None)

# Offsets in bytes: in any object, in a NumPy scalar, and in an array.
TYPE = 8
VALUE = 16
DATA, NDIM, SHAPE, STRIDES, DTYPE, FLAGS = 16, 24, 32, 40, 56, 64
C_CONTIGUOUS, F_CONTIGUOUS, WRITEABLE = 0x1, 0x2, 0x400
NEW_ARRAY, SAME_DTYPES, SET_BASE = (f"{NUMPY_API}{number}" for number in (94, 182, 282))

_STABLE_NAMES = """
    Bool_FromLong Bytes_FromStringAndSize Capsule_GetContext Capsule_GetName Capsule_GetPointer
    Capsule_New Capsule_SetContext Complex_FromDoubles Complex_ImagAsDouble Complex_RealAsDouble
    Err_Clear Err_Format Err_Occurred Err_SetNone Err_SetString Err_WriteUnraisable
    Eval_RestoreThread Eval_SaveThread Exc_RuntimeError Exc_StopIteration Exc_TypeError
    Exc_ValueError Float_AsDouble Float_FromDouble GILState_Ensure GILState_Release List_GetItem
    List_New List_SetItem List_SetSlice List_Size Long_AsLongLong Long_AsLongLongAndOverflow
    Long_AsUnsignedLongLong Long_AsUnsignedLongLongMask Long_FromLong Long_FromLongLong
    Long_FromSsize_t Long_FromUnsignedLongLong Number_Float Number_Long Object_CallFunctionObjArgs
    Object_CallMethodObjArgs Object_GetAttr Object_Hash Object_IsTrue Object_Str Sys_FormatStdout
    Sys_WriteStdout Tuple_GetItem Tuple_New Tuple_Pack Tuple_SetItem Tuple_Size Unicode_AsUTF8
    Unicode_FromKindAndData Unicode_FromString _DecRef _FatalError _IncRef
"""
PYTHON_SYMBOLS = frozenset(f"Py{name}" for name in _STABLE_NAMES.split()) | {"_Py_NoneStruct"}
"""What the code may use of Python: every version from 3.11 has these."""


class Wrapper:
    """A built-in function, `function(table, arguments, count)`, as it is being written."""

    def __init__(self, context: Any, module: Any, name: str) -> None:
        signature = ir.FunctionType(OBJECT, [OBJECT, OBJECT.as_pointer(), INT64])
        self.function = ir.Function(module, signature, name)
        self.context, self.builder = context, ir.IRBuilder(self.function.append_basic_block())
        self.table: list[list[Any]] = []
        """Descriptions of the objects that it needs, which `standalone.variants` makes."""

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        """Call a C function."""
        return call(self.builder, name, result, *arguments)

    def call_object(self, function: Any, argument: Any) -> Any:
        """Call a Python function, and release its argument."""
        result = self.call_variadic("PyObject_CallFunctionObjArgs", function, argument)
        self.release(argument)
        return result

    def call_variadic(self, name: str, *objects: Any) -> Any:
        """Call a C function whose arguments are objects, and end with NULL."""
        signature = ir.FunctionType(OBJECT, [OBJECT], var_arg=True)
        function = cgutils.get_or_insert_function(self.builder.module, signature, name)
        return self.builder.call(function, [*objects, NULL])

    def constant(self, *description: Any) -> Any:
        """An object from the table, as a borrowed reference."""
        if list(description) not in self.table:
            self.table.append(list(description))
        return self.table_item(1 + self.table.index(list(description)))

    def table_item(self, index: int) -> Any:
        return self.call("PyTuple_GetItem", OBJECT, self.function.args[0], INT64(index))

    def field(self, value: Any, offset: int, field_type: Any) -> Any:
        """What an object holds at an offset."""
        address = self.builder.gep(value, [INT64(offset)])
        return self.builder.load(self.builder.bitcast(address, field_type.as_pointer()))

    def is_same(self, first: Any, second: Any) -> Any:
        return self.builder.icmp_unsigned("==", first, second)

    def has_type(self, value: Any, *description: Any) -> Any:
        return self.is_same(self.field(value, TYPE, OBJECT), self.constant(*description))

    def has_error(self) -> Any:
        return cgutils.is_not_null(self.builder, self.call("PyErr_Occurred", OBJECT))

    def retain(self, value: Any) -> Any:
        self.call("Py_IncRef", VOID, value)
        return value

    def release(self, value: Any) -> None:
        self.call("Py_DecRef", VOID, value)

    def text(self, text: str) -> Any:
        """A C string."""
        return self.context.insert_const_string(self.builder.module, text)

    def variable(self, value: Any) -> Any:
        """A place on the stack, set here to a value."""
        place = cgutils.alloca_once(self.builder, value.type)
        self.builder.store(value, place)
        return place

    def capsule(self, block: Any, name: Any = NULL) -> Any:
        """An object that holds one reference to a block of memory."""
        module = self.builder.module
        if "release_capsule" not in module.globals:
            builder, (capsule,) = _new_function(module, "release_capsule", OBJECT)
            own_name = call(builder, "PyCapsule_GetName", OBJECT, capsule)
            call(
                builder,
                "NRT_decref",
                VOID,
                call(builder, "PyCapsule_GetPointer", OBJECT, capsule, own_name),
            )
            builder.ret_void()
        self.call("NRT_incref", VOID, block)
        destructor = self.builder.bitcast(module.globals["release_capsule"], OBJECT)
        return self.call("PyCapsule_New", OBJECT, block, name, destructor)

    def block_holding(self, value: Any) -> Any:
        """A block of memory that holds one reference to an object."""
        module, memory = self.builder.module, self.context.nrt
        if "release_object" not in module.globals:
            builder, (data, _, _) = _new_function(module, "release_object", OBJECT, INT64, OBJECT)
            lock = call(builder, "PyGILState_Ensure", INT32)
            call(
                builder, "Py_DecRef", VOID, builder.load(builder.bitcast(data, OBJECT.as_pointer()))
            )
            call(builder, "PyGILState_Release", VOID, lock)
            builder.ret_void()
        destructor = module.globals["release_object"]
        block = memory.meminfo_alloc_dtor_unchecked(self.builder, INT64(8), destructor)
        data = self.builder.bitcast(memory.meminfo_data(self.builder, block), OBJECT.as_pointer())
        self.builder.store(self.retain(value), data)
        return block


def _new_function(module: Any, name: str, *parameters: Any) -> tuple[Any, Any]:
    function = ir.Function(module, ir.FunctionType(VOID, parameters), name)
    function.linkage = "internal"
    return ir.IRBuilder(function.append_basic_block()), function.args
