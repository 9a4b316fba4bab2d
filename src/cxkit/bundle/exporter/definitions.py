"""Writing functions and classes as the source that their authors wrote."""

import ast
import dataclasses
import enum
import functools
import inspect
import typing
from collections import namedtuple
from types import FunctionType
from typing import Any

from cxkit.bundle.exporter import introspection
from cxkit.bundle.exporter.introspection import MISSING, Namespace, function_source, own_methods
from cxkit.bundle.exporter.names import NameRewriter
from cxkit.bundle.exporter.numba_values import numba_decorator
from cxkit.bundle.exporter.source_edit import SourceEditor, first_line
from cxkit.bundle.exporter.walker import CyclicReference, ObjectWalker
from cxkit.sources.modules import is_library
from cxkit.sources.scopes import BUILTINS, Function, bound_names, dotted_name, parameters

_NO_SOURCE = (
    "Python did not keep its source, or the file has changed since it ran",
    "Define it in a notebook cell or a file, and run that again",
)


def emit_function(
    walker: ObjectWalker,
    function: FunctionType,
    wrapper: Any = None,
    decorator: str | None = "",
) -> str:
    """Write a function, or the `wrapper` that the line `decorator` makes of it.

    The user's own decorators are left off: the function that they returned is written separately.
    With None for `decorator`, a library's decorators stay as they were written.
    """
    if not (found := function_source(function)):
        raise walker.error(*_NO_SOURCE)
    source, node = found
    walker.functions.append(function)
    editor, namespace = SourceEditor(source, node), Namespace.of(function)
    result = function if wrapper is None else wrapper
    with walker.step(namespace=namespace):
        _drop_annotations(editor)
        _freeze_defaults(walker, editor, node, function)
    if isinstance(node, ast.Lambda):
        text = NameRewriter(walker, editor, namespace).rewrite()
        if decorator or "\n" in text:
            text = f"{decorator or ''}({text})"
        name = walker.define(result, text, "function")
    else:
        symbol = walker.module.symbol(node.name)
        editor.rename(str(symbol))
        own = [not _is_from_library(each, namespace) for each in node.decorator_list]
        dropped = len(own) if decorator is not None else [*own, False].index(False)
        editor.redecorate(dropped, f"@{decorator}" if decorator else "")
        walker.module.add(NameRewriter(walker, editor, namespace).rewrite())
        name = walker.remember(result, symbol)
    if wrapper is None:
        for attribute, value in vars(function).items():
            if attribute != "__wrapped__":
                _set_later(walker, name, attribute, value)
    return name


def emit_wrapper(walker: ObjectWalker, wrapper: Any) -> str | None:
    """Write what a library's decorator made of a user's function; None if this is no such thing."""
    within = introspection.functions_within(wrapper)
    inner: Any = next((each for each in within if not is_library(each.__module__)), None)
    if isinstance(wrapper, FunctionType):
        inner = getattr(wrapper, "__wrapped__", None)
    if hasattr(wrapper, "_dispatcher") and hasattr(wrapper, "nin"):  # `numba.vectorize`
        inner = wrapper._dispatcher.py_func
    if not inspect.isfunction(inner):
        return None
    if (registry := getattr(wrapper, "registry", None)) and hasattr(wrapper, "dispatch"):
        return _single_dispatch(walker, wrapper, dict(registry))
    if hasattr(wrapper, "cache_parameters") and inner == wrapper.__wrapped__:
        settings = {name: v for name, v in wrapper.cache_parameters().items() if v is not False}
        decorator = walker.call(f"{walker.expression(functools)}.lru_cache", settings)
        return emit_function(walker, inner, wrapper, decorator)
    if hasattr(wrapper, "targetoptions") and inner == getattr(wrapper, "py_func", None):
        return emit_function(walker, inner, wrapper, numba_decorator(walker, wrapper))
    found = function_source(inner)
    decorators = getattr(found[1], "decorator_list", []) if found else []
    if any(_is_from_library(each, Namespace.of(inner)) for each in decorators):
        return emit_function(walker, inner, wrapper, None)
    return None


def emit_class(walker: ObjectWalker, cls: type) -> str:
    """Write a class, with its attributes as they are now."""
    result = cls
    if is_jitclass := hasattr(cls, "class_type"):
        cls = cls.__bases__[0]
    if not (found := introspection.class_source(cls, walker.namespace)):
        return walker.define(cls, _functional_class(walker, cls), cls.__name__)
    source, node, namespace = found
    editor, symbol = SourceEditor(source, node), walker.module.symbol(node.name)
    editor.rename(str(symbol))
    methods = {method.__code__.co_firstlineno: method for method in own_methods(cls)}
    walker.functions += methods.values()
    with walker.step(namespace=namespace):
        _drop_annotations(editor)
        bases = vars(cls).get("__orig_bases__", cls.__bases__)
        for written, base in zip(node.bases, bases, strict=False):
            if isinstance(written, ast.Name):
                _freeze(walker, editor, written, base, base.__name__)
        as_written = set()
        for part in node.body:
            if isinstance(part, ast.FunctionDef) and first_line(part) in methods:
                _freeze_defaults(walker, editor, part, methods[first_line(part)])
            if isinstance(part, ast.AnnAssign) and not is_jitclass:
                _quote_annotation(walker, editor, part.annotation)
            if _freeze_attribute(walker, editor, part, cls):
                as_written |= bound_names([part])
    walker.module.add(NameRewriter(walker, editor, namespace).rewrite())
    name = walker.remember(result, symbol)
    if not issubclass(cls, enum.Enum | tuple):
        for attribute, value in list(vars(cls).items()):
            if _was_set_later(attribute, value, cls, is_in_body=attribute in as_written):
                _set_later(walker, name, attribute, value)
    return name


def _set_later(walker: ObjectWalker, owner: str, name: str, value: Any) -> None:
    walker.defer_on_cycle(
        lambda: walker.module.add(f"{owner}.{name} = {walker.expression(value, f'.{name}')}")
    )


def _is_from_library(decorator: ast.expr, namespace: Namespace) -> bool:
    root = dotted_name(decorator.func if isinstance(decorator, ast.Call) else decorator)[0]
    value = namespace.globals.get(root)
    module = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
    return is_library(module)


def _single_dispatch(walker: ObjectWalker, wrapper: Any, registry: dict[type, Any]) -> str:
    decorator = f"{walker.expression(functools)}.singledispatch"
    name = emit_function(walker, registry.pop(object), wrapper, decorator)
    for case in registry.items():
        walker.module.add(walker.call(f"{name}.register", {}, *case))
    return name


def _drop_annotations(editor: SourceEditor) -> None:
    """Remove annotations, which would otherwise make the export need whatever they name."""
    for function in ast.walk(editor.node):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            signs = {each.annotation: b":" for each in parameters(function)}
            annotations = {a: sign for a, sign in (signs | {function.returns: b"->"}).items() if a}
            if not all(map(_names_only_builtins, annotations)):
                for annotation, sign in annotations.items():
                    editor.drop_annotation(annotation, sign)


def _names_only_builtins(annotation: ast.expr) -> bool:
    return not any(
        (isinstance(node, ast.Name) and node.id not in BUILTINS)
        or (isinstance(node, ast.Constant) and isinstance(node.value, str))
        for node in ast.walk(annotation)
    )


def _quote_annotation(walker: ObjectWalker, editor: SourceEditor, annotation: ast.expr) -> None:
    """Turn a field's annotation into a string, unless it is one that `dataclass` acts on."""
    marker = dotted_name(annotation)[-1]
    if marker in ("ClassVar", "InitVar", "KW_ONLY"):
        module = typing if marker == "ClassVar" else dataclasses
        editor.replace(annotation, f"{walker.expression(module)}.{marker}")
    elif not _names_only_builtins(annotation) and not isinstance(annotation, ast.Constant):
        editor.replace(annotation, repr(ast.unparse(annotation)))


def _freeze_defaults(
    walker: ObjectWalker, editor: SourceEditor, node: Function, function: FunctionType
) -> None:
    """Write the values of the defaults, since what they named may have changed after the `def`."""
    names = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
    defaults = names[::-1], node.args.defaults[::-1], (function.__defaults__ or ())[::-1]
    for name, written, value in zip(*defaults, strict=False):
        _freeze(walker, editor, written, value, name)
    for each, default in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True):
        if default and each.arg in (keywords := function.__kwdefaults__ or {}):
            _freeze(walker, editor, default, keywords[each.arg], each.arg)


def _freeze(
    walker: ObjectWalker, editor: SourceEditor, written: ast.expr, value: Any, label: str
) -> None:
    """Write `value` in place of an expression, unless the expression still gives it."""
    if is_literal_of(written, value):
        return
    if isinstance(written, ast.Name) and written.id not in walker.namespace.cells:
        now = walker.namespace.globals.get(written.id, MISSING)
        if now is value and editor.parents[written] in (
            editor.node,
            getattr(editor.node, "args", None),
        ):
            return
    editor.replace(written, walker.expression(value, label))


def is_literal_of(written: ast.expr, value: Any) -> bool:
    """Whether an expression is a literal for this very value."""
    try:
        literal = ast.literal_eval(written)
        return type(literal) is type(value) and literal == value and repr(literal) == repr(value)
    except (ValueError, TypeError, RecursionError):
        return False


def _freeze_attribute(
    walker: ObjectWalker, editor: SourceEditor, part: ast.stmt, cls: type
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
        _freeze(walker, editor, written, value, f".{name}")
    except CyclicReference:
        editor.replace(written, "None")
        return False
    return True


def _is_data(name: str, value: Any) -> bool:
    is_machinery = name.startswith("__") or name in ("_abc_impl", "_is_protocol", "_fields_")
    return value is not MISSING and not is_machinery and not hasattr(type(value), "__get__")


def _was_set_later(name: str, value: Any, cls: type, *, is_in_body: bool) -> bool:
    """Whether an attribute came from elsewhere, such as `Board.score = score` in a later cell."""
    if _is_data(name, value):
        return not is_in_body
    functions = list(introspection.functions_within(value))
    if not functions or any(function in own_methods(cls) for function in functions):
        return False
    is_own = not is_library(functions[0].__globals__.get("__name__"))
    return is_own and bool(function_source(functions[0]))


def _functional_class(walker: ObjectWalker, cls: Any) -> str:
    """A class with no `class` statement: `namedtuple(...)` or `Enum(...)`."""
    if issubclass(cls, enum.Enum):
        members = {name: member.value for name, member in cls.__members__.items()}
        return walker.call(walker.expression(cls.__bases__[0]), {}, cls.__name__, members)
    if cls.__bases__ == (tuple,) and hasattr(cls, "_fields"):
        defaults = {"defaults": list(cls._field_defaults.values())} if cls._field_defaults else {}
        return walker.call(walker.expression(namedtuple), defaults, cls.__name__, cls._fields)
    raise walker.error(*_NO_SOURCE)
