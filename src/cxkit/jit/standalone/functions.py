"""What `@njit` gives in an export: it runs the code for its arguments' types, or else Python."""

import functools
import inspect
from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any

from cxkit.jit.standalone.freezing import PlainFunction, definition_of, type_text
from cxkit.jit.standalone.program import Program
from cxkit.jit.standalone.variants import Variant

C_ENTRY = "/C"
"""Ends the key under which a `cfunc` is listed as a C function."""
OPERATIONS = "/operations"
"""Ends the key under which the operations on a type are listed."""


class Function(PlainFunction):
    """A Numba function. `signatures` is empty unless they were declared.

    `wraps` is the user's function, where `function` is only the kit's way to call it.
    """

    def __init__(
        self,
        program: Program,
        function: Any,
        signatures: list[Any],
        options: dict[str, Any],
        wraps: FunctionType | None = None,
    ) -> None:
        super().__init__(program, function)
        self.__wrapped__, self.declared, self.options = wraps or function, signatures, options
        for name in functools.WRAPPER_ASSIGNMENTS:
            setattr(self, name, getattr(self.__wrapped__, name))
        if wraps:
            self.place = f"{program.place(wraps.__code__)}/wrapper"
        self._variants: list[Variant] = []
        self._quick: list[Callable[..., Any]] = []
        self._has_loaded = False
        self._asked: set[tuple[Any, ...]] = set()
        code = function.__code__
        self._is_simple = not (code.co_flags & inspect.CO_VARARGS or code.co_kwonlyargcount)
        if program.compiler:
            program.compiler.note_function(self)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if not keywords:
            for call in self._quick:
                if (result := call(*arguments)) is not NotImplemented:
                    return result
        if self._has_loaded and not self._variants:
            return self.py_func(*arguments, **keywords)
        result = self._call_compiled(self._positional(arguments, keywords))
        return self.py_func(*arguments, **keywords) if result is NotImplemented else result

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        return self if instance is None else MethodType(self, instance)

    @property
    def numba(self) -> Any:
        """What takes the place of the module that made it."""
        return self.program.in_python["import"]("numba")

    @property
    def address(self) -> int | None:
        """Where a `cfunc` starts; None if it has no machine code."""
        self.freeze()
        if self.program.compiler:
            self.program.compiler.compile_c_function(self)
        return self._c_variant.address if self._c_variant else None

    @functools.cached_property
    def _c_variant(self) -> Variant | None:
        found = self.program.lookup("functions", self.key + C_ENTRY)
        return Variant(self.program, found[0], self) if found else None

    def read_parts(self) -> dict[str, Any]:
        return super().read_parts() | {"signatures": self.declared, "options": self.options}

    def _positional(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, ...]:
        """One argument for each parameter. As in Numba, `*rest` is one tuple."""
        defaults = self.py_func.__defaults__ or ()
        missing = self.py_func.__code__.co_argcount - len(arguments)
        if self._is_simple and not keywords and 0 <= missing <= len(defaults):
            return arguments + defaults[len(defaults) - missing :]
        bound = self._signature.bind(*arguments, **keywords)
        bound.apply_defaults()
        return tuple(bound.arguments.values())

    @functools.cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.py_func)

    def _call_compiled(self, arguments: tuple[Any, ...]) -> Any:
        for each in arguments:
            if callable(each) and (definition := definition_of(each, self.program)):
                definition.freeze()
        if not (self._has_loaded or self._asked):
            self._load()
        result = self._call_exact(arguments)
        if result is NotImplemented and self.program.compiler and self._is_new(arguments):
            self.program.compiler.compile(self, arguments)
            self._load()
            result = self._call_exact(arguments)
        if result is NotImplemented:
            result = call_converted(self._variants, arguments, casts=bool(self.declared))
        if result is NotImplemented:
            types = ", ".join(map(type_text, arguments))
            if self.declared and self._variants:
                raise TypeError(f"no signature of {self.__wrapped__.__name__} takes ({types})")
            self.program.tell_once(
                f"`{self.__wrapped__.__name__}` runs in Python, which is slower: "
                f"the export has no machine code for it with ({types})."
            )
        return result

    def _is_new(self, arguments: tuple[Any, ...]) -> bool:
        """Whether the compiler has yet to be asked for these types. Asking is slow."""
        types = tuple(id(each) if callable(each) else type_text(each) for each in arguments)
        is_new = types not in self._asked
        self._asked.add(types)
        return is_new

    def _call_exact(self, arguments: tuple[Any, ...]) -> Any:
        for variant in self._variants:
            if (result := variant.exact(*arguments)) is not NotImplemented:
                return result
        return NotImplemented

    def _load(self) -> None:
        self.freeze()
        found = self.program.lookup("functions", self.key) or []
        if not self.has_distinct_links():
            found = []
        self._variants += [
            Variant(self.program, each, self) for each in found[len(self._variants) :]
        ]
        if self._is_simple:
            casts = len(self.declared) == 1
            self._quick = [each.casting if casts else each.exact for each in self._variants]
        self._has_loaded = not self.program.compiler

    def has_distinct_links(self) -> bool:
        """False if it reaches two functions with one key, and so one link, but different arrays."""
        arrays: dict[str, list[int]] = {}
        for each in self.reached:
            own = [id(link.original) for link in each.links]
            if arrays.setdefault(each.key, own) != own:
                return False
        return True


def call_converted(variants: list[Variant], arguments: tuple[Any, ...], *, casts: bool) -> Any:
    """Call the variant that the arguments fit best. NotImplemented if they fit none."""
    fitting = [
        (found, each) for each in variants if (found := each.conversion(arguments, casts=casts))
    ]
    if not fitting:
        return NotImplemented
    conversion, variant = min(fitting, key=lambda pair: pair[0].cost)
    try:
        return variant.casting(*conversion.values)
    finally:
        conversion.copy_back()


def operations(program: Program, type_name: str) -> dict[str, Callable[..., Any]]:
    """What Python can do with a typed container or a jitclass, by name; nothing if not compiled."""
    if type_name not in program.operations:
        if program.compiler:
            program.compiler.compile_operations(type_name)
        found = program.lookup("functions", type_name + OPERATIONS) or []
        program.operations[type_name] = {
            each["name"]: functools.partial(_operate, Variant(program, each, None))
            for each in found
        }
    made: dict[str, Callable[..., Any]] = program.operations[type_name]
    return made


def _operate(variant: Variant, *arguments: Any) -> Any:
    result = variant.casting(*arguments)
    if result is NotImplemented:
        result = call_converted([variant], arguments, casts=True)
    if result is NotImplemented:
        given = ", ".join(map(type_text, arguments[1:]))
        raise TypeError(f"this {type(arguments[0]).__name__} cannot hold ({given})")
    return result
