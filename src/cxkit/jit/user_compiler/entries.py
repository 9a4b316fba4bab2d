"""The functions by which Python, or C, enters a unit of machine code."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.registry import cpu_target

from cxkit.jit.standalone.instances import emit_blank_instance
from cxkit.jit.user_compiler.boxing import Boxer
from cxkit.jit.user_compiler.kinds import Kinds
from cxkit.jit.user_compiler.python_api import INT64, NULL, OBJECT, VOID, Wrapper
from cxkit.jit.user_compiler.unboxing import Unboxer

Body = Callable[[Wrapper, list[Any]], tuple[Any, Any]]
"""Emits the work of an entry. It gives Numba's status, or None, and a value to be released."""


class Entries:
    """The LLVM modules of one unit: an entry in each, and the compiled functions that they call."""

    def __init__(self, kinds: Kinds) -> None:
        cpu_target.target_context.refresh()
        self.kinds, self.context = kinds, cpu_target.target_context.subtarget(enable_nrt=True)
        self.modules: dict[str, str] = {}
        """The IR of each entry, by its name."""
        self.results: list[Any] = []

    def function(self, result: Any, *, nogil: bool = False) -> dict[str, Any]:
        """An entry that calls what Numba compiled. Returns its variant, as all of these do."""

        def body(wrapper: Wrapper, values: list[Any]) -> tuple[Any, Any]:
            thread = wrapper.call("PyEval_SaveThread", OBJECT) if nogil else None
            status, value = self._call(wrapper.builder, result, values)
            if thread:
                wrapper.call("PyEval_RestoreThread", VOID, thread)
            return status, value

        variant = self._add(result.signature.args, result.signature.return_type, body)
        self.results.append(result)
        return variant

    def blank_instance(self, instance_type: Any) -> dict[str, Any]:
        def body(wrapper: Wrapper, values: list[Any]) -> tuple[Any, Any]:
            return None, emit_blank_instance(self.context, wrapper.builder, instance_type)

        return self._add([], instance_type, body)

    def getter(self, instance_type: Any, field: str) -> dict[str, Any]:
        def body(wrapper: Wrapper, values: list[Any]) -> tuple[Any, Any]:
            get = self.context.get_getattr(instance_type, field)
            return None, get(self.context, wrapper.builder, instance_type, values[0], field)

        return self._add([instance_type], instance_type.struct[field], body)

    def setter(self, instance_type: Any, field: str) -> dict[str, Any]:
        signature = types.none(instance_type, instance_type.struct[field])

        def body(wrapper: Wrapper, values: list[Any]) -> tuple[Any, Any]:
            self.context.get_setattr(field, signature)(wrapper.builder, values)
            return None, self.context.get_dummy_value()

        return self._add(signature.args, types.none, body)

    def c_function(self, result: Any, name: str = "") -> dict[str, Any]:
        """An entry with C's calling convention. An exception makes it return zero."""
        name, signature = name or f"entry{len(self.modules)}", result.signature
        module, is_void = self.context.create_module(name), signature.return_type == types.none
        returned = VOID if is_void else self.context.get_value_type(signature.return_type)
        parameters = [self.context.get_value_type(each) for each in signature.args]
        function = ir.Function(module, ir.FunctionType(returned, parameters), name)
        builder = ir.IRBuilder(function.append_basic_block())
        _, value = self._call(builder, result, function.args)
        builder.ret_void() if is_void else builder.ret(value)
        self.modules[name] = str(module)
        self.results.append(result)
        return {"entry": name}

    def _call(self, builder: Any, result: Any, values: Sequence[Any]) -> Any:
        """Numba's status, and the value."""
        callee = self.context.declare_function(builder.module, result.fndesc)
        return self.context.call_conv.call_function(
            builder, callee, result.signature.return_type, result.signature.args, values
        )

    def _add(self, parameters: Sequence[Any], returned: Any, body: Body) -> dict[str, Any]:
        name = f"entry{len(self.modules)}"
        kinds = [self.kinds.of(each) for each in parameters]
        wrapper = Wrapper(self.context, self.context.create_module(name), name)
        builder, (_, objects, count) = wrapper.builder, wrapper.function.args
        with builder.if_then(builder.not_(wrapper.is_same(count, INT64(len(parameters))))):
            builder.ret(wrapper.retain(wrapper.constant("NotImplemented")))
        unboxer, boxer = Unboxer(wrapper, self.kinds), Boxer(wrapper, self.kinds)
        values = [
            unboxer.unbox(each, builder.load(builder.gep(objects, [INT64(index)])))
            for index, each in enumerate(parameters)
        ]
        result = wrapper.variable(NULL)
        with builder.if_else(builder.load(unboxer.matches), likely=True) as (matches, otherwise):
            with matches:
                status, value = body(wrapper, values)
                for each in zip(parameters, values, strict=True):
                    boxer.reflect(*each)
                self._give_result(wrapper, boxer, status, returned, value, result)
            with otherwise:
                builder.store(wrapper.retain(wrapper.constant("NotImplemented")), result)
        for each in zip(parameters, values, strict=True):
            self.context.nrt.decref(builder, *each)
        with builder.if_then(wrapper.has_error(), likely=False):
            wrapper.release(builder.load(result))
            builder.ret(NULL)
        builder.ret(builder.load(result))
        self.modules[name] = str(builder.module)
        keeps_arrays = _can_hold_array(self.kinds.of(returned), itself=True) or any(
            _can_hold_array(each, itself=False) for each in kinds
        )
        return {
            "entry": name,
            "parameters": kinds,
            "keeps_arrays": keeps_arrays,
            "table": wrapper.table,
        }

    def _give_result(
        self, wrapper: Wrapper, boxer: Boxer, status: Any, returned: Any, value: Any, result: Any
    ) -> None:
        builder = wrapper.builder
        with contextlib.ExitStack() as stack:
            if status:
                with builder.if_then(status.is_user_exc, likely=False):
                    address = boxer.box(types.int64, builder.ptrtoint(status.excinfoptr, INT64))
                    wrapper.call_object(wrapper.constant("raise"), address)
                with builder.if_then(status.is_stop_iteration, likely=False):
                    self.context.get_python_api(builder).err_set_none("PyExc_StopIteration")
                with builder.if_then(status.is_none):
                    builder.store(boxer.box(types.none, None), result)
                has_value = builder.and_(status.is_ok, builder.not_(status.is_none))
                stack.enter_context(builder.if_then(has_value))
            builder.store(boxer.box(returned, value), result)
            self.context.nrt.decref(builder, returned, value)


def _can_hold_array(kind: Any, *, itself: bool) -> bool:
    """Whether a value of this kind can keep an array, or with `itself`, be one."""
    match kind:
        case ["array", *_]:
            return itself
        case ["tuple", parts] | ["named tuple", _, _, parts]:
            return any(_can_hold_array(each, itself=itself) for each in parts)
        case ["optional", inner]:
            return _can_hold_array(inner, itself=itself)
        case ["list", inner]:
            return _can_hold_array(inner, itself=True)
    return kind[0] in ("Dict", "List", "jitclass")
