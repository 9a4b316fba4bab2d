"""Making an instance of a real jitclass without calling `__init__`. This module imports Numba."""

import functools
from typing import Any

import numba
from numba.experimental.jitclass.base import imp_dtor
from numba.extending import intrinsic


def emit_blank_instance(context: Any, builder: Any, instance_type: Any) -> Any:
    """Emit the instructions that allocate an instance whose fields are all zero."""
    for model in context.data_model_manager[instance_type.get_data_type()].traverse_models():
        if isinstance(model.fe_type, numba.types.DeferredType):
            model._define()  # Until then, LLVM does not know its size.
    fields = context.get_data_type(instance_type.get_data_type())
    size = context.get_constant(numba.uintp, context.get_abi_sizeof(fields))
    destructor = imp_dtor(context, builder.module, instance_type)
    instance = context.make_helper(builder, instance_type)
    instance.meminfo = context.nrt.meminfo_alloc_dtor_unchecked(builder, size, destructor)
    data = context.nrt.meminfo_data(builder, instance.meminfo)
    instance.data = builder.bitcast(data, fields.as_pointer())
    builder.store(fields(None), instance.data)
    return instance._getvalue()


def blank_instance(cls: Any) -> Any:
    """An instance whose fields are all zero."""
    return _allocator(cls.class_type.instance_type)()


@functools.cache
def _allocator(instance_type: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return emit_blank_instance(context, builder, instance_type)

    allocate = intrinsic(lambda context: (instance_type(), generate))
    return numba.njit(lambda: allocate())
