"""Carrying functions and classes as the source that their authors wrote."""

import ast
import dataclasses
import enum
import functools
import inspect
import typing
from collections import namedtuple
from types import FunctionType
from typing import TYPE_CHECKING, Any

from cxkit.bundle.exporter.codegen import BUILTINS
from cxkit.bundle.exporter.introspection import (
    Origin,
    class_source,
    function_source,
    functions_within,
    is_library,
    own_methods,
)
from cxkit.bundle.exporter.names import NameRewriter
from cxkit.bundle.exporter.source_edit import SourceEditor, first_line
from cxkit.bundle.exporter.walker import MISSING, CyclicReference
from cxkit.sources.scopes import Function, bound_names, dotted_name, parameters

if TYPE_CHECKING:
    from cxkit.bundle.exporter.serializer import Serializer

_NO_SOURCE = (
    "Python did not keep its source, or the file has changed since it ran",
    "Define it in a notebook cell or a file, and run that again",
)
_NUMBA_DEFAULTS = {"nopython": True, "boundscheck": None}


def emit_function(
    serializer: "Serializer",
    function: FunctionType,
    wrapper: Any = None,
    decorator: str | None = "",
) -> str:
    """Write a function down, or the `wrapper` that the line `decorator` makes of it.

    The user's own decorators are left off: what they made is carried as a closure in its turn.
    With None for `decorator`, a library's decorators stay as they were written.
    """
    if not (found := function_source(function)):
        raise serializer.refusal(*_NO_SOURCE)
    source, node = found
    excerpt, origin = SourceEditor(source, node), Origin.of(function)
    made = function if wrapper is None else wrapper
    with serializer.step(origin=origin):
        _drop_annotations(excerpt)
        _freeze_defaults(serializer, excerpt, node, function)
    if isinstance(node, ast.Lambda):
        text = NameRewriter(serializer, excerpt, origin).follow()
        text = f"{decorator}({text})" if decorator else f"({text})" if "\n" in text else text
        name = serializer.define(made, text, "function")
    else:
        symbol = serializer.program.symbol(node.name)
        excerpt.rename(str(symbol))
        own = [not _is_from_library(each, origin) for each in node.decorator_list]
        dropped = len(own) if decorator is not None else [*own, False].index(False)
        excerpt.redecorate(dropped, f"@{decorator}" if decorator else "")
        serializer.program.add(NameRewriter(serializer, excerpt, origin).follow())
        name = serializer.remember(made, symbol)
    if wrapper is None:
        for attribute, value in vars(function).items():
            if attribute != "__wrapped__":
                _set_later(serializer, name, attribute, value)
    return name


def emit_wrapper(serializer: "Serializer", wrapper: Any) -> str | None:
    """Write down what a library made of a user's function; None if this is no such thing."""
    inner: Any = next((f for f in functions_within(wrapper) if not is_library(f.__module__)), None)
    if isinstance(wrapper, FunctionType):
        inner = getattr(wrapper, "__wrapped__", None)
    if hasattr(wrapper, "_dispatcher") and hasattr(wrapper, "nin"):  # `numba.vectorize`
        inner = wrapper._dispatcher.py_func
    if not inspect.isfunction(inner):
        return None
    if (registry := getattr(wrapper, "registry", None)) and hasattr(wrapper, "dispatch"):
        return _single_dispatch(serializer, wrapper, dict(registry))
    if hasattr(wrapper, "cache_parameters") and inner == wrapper.__wrapped__:
        settings = {name: v for name, v in wrapper.cache_parameters().items() if v is not False}
        module = serializer.expression(functools)
        return emit_function(
            serializer, inner, wrapper, serializer.call(f"{module}.lru_cache", settings)
        )
    if hasattr(wrapper, "targetoptions") and inner == getattr(wrapper, "py_func", None):
        return emit_function(serializer, inner, wrapper, _numba_decorator(serializer, wrapper))
    found = function_source(inner)
    decorators = getattr(found[1], "decorator_list", []) if found else []
    if any(_is_from_library(each, Origin.of(inner)) for each in decorators):
        return emit_function(serializer, inner, wrapper, None)
    return None


def emit_class(serializer: "Serializer", cls: type) -> str:
    """Write a class down, with its attributes as they are now."""
    made = cls
    if is_jitclass := hasattr(cls, "class_type"):
        cls = cls.__bases__[0]
    if not (found := class_source(cls, serializer.origin)):
        return serializer.define(cls, _made_by_a_call(serializer, cls), cls.__name__)
    source, node, origin = found
    excerpt, symbol = SourceEditor(source, node), serializer.program.symbol(node.name)
    excerpt.rename(str(symbol))
    methods = {method.__code__.co_firstlineno: method for method in own_methods(cls)}
    with serializer.step(origin=origin):
        _drop_annotations(excerpt)
        bases = vars(cls).get("__orig_bases__", cls.__bases__)
        for written, base in zip(node.bases, bases, strict=False):
            if isinstance(written, ast.Name):
                _freeze(serializer, excerpt, written, base, base.__name__)
        as_written = set()
        for part in node.body:
            if isinstance(part, ast.FunctionDef) and first_line(part) in methods:
                _freeze_defaults(serializer, excerpt, part, methods[first_line(part)])
            if isinstance(part, ast.AnnAssign) and not is_jitclass:
                _quote_annotation(serializer, excerpt, part.annotation)
            if _freeze_attribute(serializer, excerpt, part, cls):
                as_written |= bound_names([part])
    serializer.program.add(NameRewriter(serializer, excerpt, origin).follow())
    name = serializer.remember(made, symbol)
    if not issubclass(cls, enum.Enum | tuple):
        for attribute, value in list(vars(cls).items()):
            if _was_set_later(attribute, value, cls, is_in_body=attribute in as_written):
                _set_later(serializer, name, attribute, value)
    return name


def _set_later(serializer: "Serializer", owner: str, name: str, value: Any) -> None:
    def job() -> None:
        serializer.program.add(f"{owner}.{name} = {serializer.expression(value, f'.{name}')}")

    serializer.defer_on_cycle(job)


def _is_from_library(decorator: ast.expr, origin: Origin) -> bool:
    root = dotted_name(decorator.func if isinstance(decorator, ast.Call) else decorator)[0]
    value = origin.namespace.get(root)
    return is_library(
        value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
    )


def _single_dispatch(serializer: "Serializer", wrapper: Any, registry: dict[type, Any]) -> str:
    decorator = f"{serializer.expression(functools)}.singledispatch"
    name = emit_function(serializer, registry.pop(object), wrapper, decorator)
    for case in registry.items():
        serializer.program.add(serializer.call(f"{name}.register", {}, *case))
    return name


def _numba_decorator(serializer: "Serializer", dispatcher: Any) -> str:
    """The live options of a Numba function. `cache=True` is not among them, as it must not be."""
    import numba

    options = {
        name: value
        for name, value in sorted(dispatcher.targetoptions.items())
        if value != _NUMBA_DEFAULTS.get(name, MISSING)
    }
    if not dispatcher._can_compile:  # It was given signatures, which may convert its arguments.
        signatures = [f"{s.return_type!r}(*{s.args!r})" for s in dispatcher.nopython_signatures]
        options = {"signature_or_function": signatures} | options
    if dispatcher.locals:
        # Compiling adds an entry, such as `total.1`, for each assignment.
        options["locals"] = {name: t for name, t in dispatcher.locals.items() if "." not in name}
    name = f"{serializer.expression(numba)}.{'jit' if 'forceobj' in options else 'njit'}"
    return serializer.call(name, options) if options else name


def _drop_annotations(excerpt: SourceEditor) -> None:
    """Annotations run when a function is defined, and would drag in what they name."""
    for function in ast.walk(excerpt.node):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            signs = {each.annotation: b":" for each in parameters(function)}
            annotations = {a: sign for a, sign in (signs | {function.returns: b"->"}).items() if a}
            if not all(map(_is_plain, annotations)):
                for annotation, sign in annotations.items():
                    excerpt.drop_annotation(annotation, sign)


def _is_plain(annotation: ast.expr) -> bool:
    return not any(
        (isinstance(node, ast.Name) and node.id not in BUILTINS)
        or (isinstance(node, ast.Constant) and isinstance(node.value, str))
        for node in ast.walk(annotation)
    )


def _quote_annotation(
    serializer: "Serializer", excerpt: SourceEditor, annotation: ast.expr
) -> None:
    """A field needs some annotation, but only a dataclass's own markers need to run."""
    marker = dotted_name(annotation)[-1]
    if marker in ("ClassVar", "InitVar", "KW_ONLY"):
        module = typing if marker == "ClassVar" else dataclasses
        excerpt.replace(annotation, f"{serializer.expression(module)}.{marker}")
    elif not _is_plain(annotation) and not isinstance(annotation, ast.Constant):
        excerpt.replace(annotation, repr(ast.unparse(annotation)))


def _freeze_defaults(
    serializer: "Serializer", excerpt: SourceEditor, node: Function, function: FunctionType
) -> None:
    """A default was computed when the `def` ran; what it named may have changed since."""
    positional = [*node.args.posonlyargs, *node.args.args]
    values = reversed(function.__defaults__ or ())
    for each, written, value in zip(
        positional[::-1], node.args.defaults[::-1], values, strict=False
    ):
        _freeze(serializer, excerpt, written, value, each.arg)
    for each, default in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True):
        if default and each.arg in (keywords := function.__kwdefaults__ or {}):
            _freeze(serializer, excerpt, default, keywords[each.arg], each.arg)


def _freeze(
    serializer: "Serializer", excerpt: SourceEditor, written: ast.expr, value: Any, label: str
) -> None:
    """Write `value` in place of an expression, unless the expression still gives it."""
    if is_literal_of(written, value):
        return
    if isinstance(written, ast.Name) and written.id not in serializer.origin.cells:
        now = serializer.origin.namespace.get(written.id, MISSING)
        if now is value and excerpt.parents[written] in (excerpt.node, *_signature(excerpt)):
            return
    excerpt.replace(written, serializer.expression(value, label))


def _signature(excerpt: SourceEditor) -> list[ast.AST]:
    return [excerpt.node.args] if isinstance(excerpt.node, Function) else []


def is_literal_of(written: ast.expr, value: Any) -> bool:
    """Whether an expression is a literal for this very value."""
    try:
        literal = ast.literal_eval(written)
        return type(literal) is type(value) and literal == value and repr(literal) == repr(value)
    except (ValueError, TypeError, RecursionError):
        return False


def _freeze_attribute(
    serializer: "Serializer", excerpt: SourceEditor, part: ast.stmt, cls: type
) -> bool:
    """Give `name = ...` in a class its live value. False if it must be set afterwards."""
    match part:
        case ast.Assign([ast.Name(name)], written) | ast.AnnAssign(ast.Name(name), _, written):
            value = vars(cls).get(name, MISSING)
        case _:
            return True
    is_field = name in getattr(cls, "__dataclass_fields__", ()) and isinstance(written, ast.Call)
    if written is None or is_field or issubclass(cls, enum.Enum) or not _is_data(name, value):
        return True
    try:
        _freeze(serializer, excerpt, written, value, f".{name}")
    except CyclicReference:
        excerpt.replace(written, "None")
        return False
    return True


def _is_data(name: str, value: Any) -> bool:
    is_machinery = name.startswith("__") or name in ("_abc_impl", "_is_protocol")
    return value is not MISSING and not is_machinery and not hasattr(type(value), "__get__")


def _was_set_later(name: str, value: Any, cls: type, *, is_in_body: bool) -> bool:
    """Whether an attribute came from elsewhere, such as `Board.score = score` in a later cell."""
    if _is_data(name, value):
        return not is_in_body
    functions = list(functions_within(value))
    if not functions or any(function in own_methods(cls) for function in functions):
        return False
    return not is_library(functions[0].__globals__.get("__name__")) and bool(
        function_source(functions[0])
    )


def _made_by_a_call(serializer: "Serializer", cls: Any) -> str:
    """A class with no `class` statement: `namedtuple(...)` or `Enum(...)`."""
    if issubclass(cls, enum.Enum):
        members = {name: member.value for name, member in cls.__members__.items()}
        return serializer.call(serializer.expression(cls.__bases__[0]), {}, cls.__name__, members)
    if cls.__bases__ == (tuple,) and hasattr(cls, "_fields"):
        defaults = {"defaults": list(cls._field_defaults.values())} if cls._field_defaults else {}
        return serializer.call(
            serializer.expression(namedtuple), defaults, cls.__name__, cls._fields
        )
    raise serializer.refusal(*_NO_SOURCE)
