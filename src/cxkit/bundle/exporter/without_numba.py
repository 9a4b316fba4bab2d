"""Running Numba code in Python, with Numba's arithmetic, where Numba cannot be imported.

Numba widens every integer to 64 bits and wraps around. Python's integers grow without limit, and
NumPy's keep their width or raise. So each function is compiled again from its source, with calls in
place of its operators: a signed result is an `int`, and an unsigned one a `numpy.uint64`.

An export of an agent that uses Numba holds this module as source.
"""

import ast
import contextlib
import functools
import importlib
import linecache
import operator
import re
import sys
from collections.abc import Callable
from types import CellType, CodeType, FunctionType, SimpleNamespace
from typing import Any

import numpy as np

_LIMIT = 1 << 63
_IS_SIGNED = {np.dtype(code).type: code.islower() for code in "bhilqBHILQ"}
_IS_SIGNED |= {int: True, bool: True, np.bool_: True}
_INTEGER_NAME = re.compile(r"u?int(8|16|32|64|p|c)")
_OPERATORS = {
    "Add": "add", "Sub": "sub", "Mult": "mul", "FloorDiv": "floordiv", "Mod": "mod", "Pow": "pow",
    "LShift": "lshift", "RShift": "rshift", "BitAnd": "and", "BitOr": "or", "BitXor": "xor",
}  # fmt: skip


@functools.cache
def import_numba(name: str) -> Any:
    """A module of Numba, or else its stand-in."""
    try:
        importlib.import_module("numba")
    except ImportError as error:
        if name == "numba":
            print(f"Numba functions run in Python: {error}", file=sys.stderr)
        return _TYPES if "types" in name.split(".") else _NUMBA
    return importlib.import_module(name)


def _wrapped(number: int, signed: bool, bits: int = 64) -> int:
    half = signed << (bits - 1)
    return (number + half) % (1 << bits) - half


def _cast(kind: Any, value: Any) -> Any:
    """A number as a machine type holds it. Other types, and other values, are left alone."""
    dtype = np.dtype(kind) if isinstance(kind, type) else getattr(kind, "dtype", None)
    if dtype is None or not isinstance(value, int | float | np.generic):
        return value
    if dtype.kind not in "iu":
        return dtype.type(value)
    number = _wrapped(int(value), dtype.kind == "i", 8 * dtype.itemsize)
    return number if dtype == np.int64 else dtype.type(number)


def _binary(name: str, *, in_place: bool) -> Callable[[Any, Any], Any]:
    plain = getattr(operator, f"__{'i' * in_place}{name}__")
    is_shift, is_logical = name.endswith("shift"), name in ("and", "or", "xor")

    def apply(a: Any, b: Any) -> Any:
        if type(a) is int and type(b) is int and name != "pow":
            result = plain(a, b & 63 if is_shift else b)
            if -_LIMIT <= result < _LIMIT and a < _LIMIT and b < _LIMIT:
                return result
        a_signed, b_signed = _IS_SIGNED.get(type(a)), _IS_SIGNED.get(type(b))
        if a_signed is None or b_signed is None:
            return plain(a, b) if in_place else plain(_widened(a, b), _widened(b, a))
        if is_logical and isinstance(a, bool | np.bool_) and isinstance(b, bool | np.bool_):
            return plain(a, b)
        a, b = int(a), int(b)
        signed = (a_signed and a < _LIMIT) or (b_signed and b < _LIMIT and not is_shift)
        if name in ("floordiv", "mod"):
            a, b = _wrapped(a, signed), _wrapped(b, signed)
        if name == "pow":
            result = pow(a, b, 2 * _LIMIT) if b >= 0 else int(a**b)
        else:
            result = plain(a, b & 63 if is_shift else b)
        return _wrapped(result, True) if signed else np.uint64(result % (2 * _LIMIT))

    return apply


def _widened(value: Any, other: Any) -> Any:
    """NumPy fits a Python number to the other operand. To Numba it has 64 bits."""
    if type(value) is int and isinstance(other, np.ndarray) and other.itemsize < 8:
        return np.int64(value) if other.dtype.kind in "iub" else value
    return float(value) if type(value) is np.float32 and type(other) in (int, float) else value


def _unary(plain: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def apply(value: Any) -> Any:
        if plain is operator.invert and isinstance(value, bool):
            return not value
        if type(value) not in _IS_SIGNED or isinstance(value, bool | np.bool_):
            return plain(value)
        return _cast(np.int64 if type(value) is int else type(value), plain(int(value)))

    return apply


def _store(value: Any, target: Any, index: Any) -> None:
    try:
        target[index] = value
    except OverflowError:
        target[index] = _cast(target, value)


def _update(target: Any, index: Any, apply: Callable[[Any, Any], Any], value: Any) -> None:
    _store(apply(target[index], value), target, index)


_HELPERS: dict[str, Any] = {"cast": _cast, "store": _store, "update": _update, "getattr": getattr}
_HELPERS |= {"USub": _unary(operator.neg), "Invert": _unary(operator.invert)}
for _node, _name in _OPERATORS.items():
    _HELPERS[_node] = _binary(_name, in_place=False)
    _HELPERS[f"i{_node}"] = _binary(_name, in_place=True)


def _helper(name: str) -> ast.Name:
    return ast.Name(f"_numba_{name}", ast.Load())


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(_helper(name), list(arguments), [])


class _MachineArithmetic(ast.NodeTransformer):
    """Replaces operators, casts and stores with the helpers above."""

    def __init__(self, typed_locals: dict[str, Any]) -> None:
        self.typed_locals = typed_locals

    def visit(self, node: Any) -> Any:
        self.generic_visit(node)
        new = self._replacement(node, type(getattr(node, "op", None)).__name__)
        match new:
            case ast.Assign([ast.Name(name)], value) if name in self.typed_locals:
                new.value = _call("cast", _helper(f"type_{name}"), value)
        return ast.copy_location(new, node)

    def _replacement(self, node: ast.AST, op: str) -> ast.AST:
        match node:
            case ast.BinOp(left, _, right) if op in _HELPERS:
                return _call(op, left, right)
            case ast.UnaryOp(_, operand) if op in _HELPERS and type(operand) is not ast.Constant:
                return _call(op, operand)
            case ast.Assign([ast.Subscript(target, index)], value):
                return ast.Expr(_call("store", value, target, index))
            case ast.AugAssign(ast.Subscript(target, index), _, value) if op in _HELPERS:
                return ast.Expr(_call("update", target, index, _helper(f"i{op}"), value))
            case ast.AugAssign(variable, _, value) if op in _HELPERS:
                old = ast.parse(ast.unparse(variable), mode="eval").body
                return ast.Assign([variable], _call(f"i{op}", old, value))
            case ast.Call(ast.Name(name) | ast.Attribute(_, name) as kind, [value], []) if (
                _INTEGER_NAME.fullmatch(name)
            ):
                return _call("cast", kind, value)
            case ast.Call(ast.Name() as callee):
                node.func = _call("getattr", callee, ast.Constant("unboxed"), callee)
        return node


@functools.cache
def _definitions(filename: str) -> dict[tuple[int, str], Any]:
    linecache.checkcache(filename)
    nodes = ast.walk(ast.parse("".join(linecache.getlines(filename))))
    return {
        (min([node.lineno, *(each.lineno for each in node.decorator_list)]), node.name): node
        for node in nodes
        if isinstance(node, ast.FunctionDef)
    }


def _recompiled(function: Any, typed_locals: dict[str, Any]) -> Any:
    """The function with Numba's arithmetic. One whose source is not in a file stays as it is."""
    old = function.__code__
    if not (node := _definitions(old.co_filename).get((old.co_firstlineno, old.co_name))):
        return function
    if not hasattr(node, "is_rewritten"):
        node.decorator_list, node.is_rewritten = [], True
        _MachineArithmetic(typed_locals).generic_visit(node)
    helpers = _HELPERS | {f"type_{name}": kind for name, kind in typed_locals.items()}
    cells = {f"_numba_{name}": CellType(helper) for name, helper in helpers.items()}
    cells |= zip(old.co_freevars, function.__closure__ or (), strict=True)
    # An enclosing function makes free variables of the helpers. Its own name must stay global.
    scope = "pass" if old.co_name in cells else f"global {old.co_name}"
    tree: Any = ast.parse(f"def outer({', '.join(cells)}): {scope}")
    tree.body[0].body.append(node)
    code = compile(ast.fix_missing_locations(tree), old.co_filename, "exec")
    for name in ("outer", old.co_name):
        code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    closure = tuple(cells[name] for name in code.co_freevars)
    return FunctionType(code, function.__globals__, None, function.__defaults__, closure)


class _Type:
    """One of `numba.types`, or a signature. Only the types of numbers change any value."""

    def __init__(self, dtype: Any = None, parameters: tuple[Any, ...] = ()) -> None:
        self.dtype, self.parameters = dtype, parameters

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if self.dtype is None or all(isinstance(each, _Type) for each in arguments):
            return _Type(self.dtype, arguments)
        return _cast(self, *arguments)

    def __getitem__(self, layout: Any) -> "_Type":
        return _Type()


class _Types(dict[str, _Type]):
    def __missing__(self, name: str) -> _Type:
        if name in ("boolean", "bool", "bool_", "b1"):
            return _Type(np.dtype(bool))
        if re.fullmatch(r"u?int(\d+|[pc_])|float\d+|double|[iuf][1248]", name):
            return _Type(np.dtype(name))
        return _Type()

    __getattr__ = __missing__


def _boxed(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_boxed, value))
    return value.item() if isinstance(value, np.number | np.bool_) else value


class _Dispatcher:
    """A Numba function. Others of its kind call `unboxed`, which keeps the result's type."""

    def __init__(self, function: Any, signatures: Any, typed_locals: dict[str, Any]) -> None:
        functools.update_wrapper(self, function)
        self.py_func = function
        self.unboxed = inner = _recompiled(function, typed_locals)
        signatures = signatures if isinstance(signatures, list) else [signatures]
        if len(signatures) != 1 or signatures[0] is None:
            return
        signature = signatures[0]
        signature = eval(signature, {}, _TYPES) if isinstance(signature, str) else signature
        kinds = signature if isinstance(signature, tuple) else signature.parameters

        def converting(*arguments: Any, **keywords: Any) -> Any:
            return _cast(signature, inner(*map(_cast, kinds, arguments), **keywords))

        self.unboxed = converting

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        with np.errstate(all="ignore"):
            return _boxed(self.unboxed(*arguments, **keywords))


def _jit(signature_or_function: Any = None, locals: Any = None, **options: Any) -> Any:
    if isinstance(signature_or_function, FunctionType):
        return _Dispatcher(signature_or_function, None, locals or {})
    return lambda function: _Dispatcher(function, signature_or_function, locals or {})


def _vectorize(function: Any = None, **options: Any) -> Any:
    return np.vectorize(_jit(function)) if isinstance(function, FunctionType) else _vectorize


def _jitclass(cls_or_spec: Any = None, spec: Any = None) -> Any:
    if not isinstance(cls := cls_or_spec, type):
        return functools.partial(_jitclass, spec=cls_or_spec or spec)
    kinds = dict(spec or ())

    def set_field(self: Any, name: str, value: Any) -> None:
        object.__setattr__(self, name, _cast(kinds.get(name), value))

    members = {n: _recompiled(f, {}) for n, f in vars(cls).items() if isinstance(f, FunctionType)}
    members |= {"__setattr__": set_field, "class_type": SimpleNamespace(instance_type=_Type())}
    return type(cls.__name__, (cls,), members)


class _Dict(dict[Any, Any]):
    value_type = None

    @classmethod
    def empty(cls, key_type: Any, value_type: Any, n_keys: int = 0) -> "_Dict":
        made = cls()
        made.value_type = value_type
        return made

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key, _cast(self.value_type, value))


class _List(list[Any]):
    item_type = None

    @classmethod
    def empty_list(cls, item_type: Any, allocated: int = 0) -> "_List":
        made = cls()
        made.item_type = item_type
        return made

    def append(self, item: Any) -> None:
        super().append(_cast(self.item_type, item))


class _Numba(SimpleNamespace):
    """Numba and its subpackages, as one namespace."""

    def __getattr__(self, name: str) -> Any:
        if name in ("core", "experimental", "extending", "typed"):
            return self
        if name in ("void", "none", "optional") or _TYPES[name].dtype is not None:
            return _TYPES[name]
        raise AttributeError(f"Numba's `{name}` has no stand-in in Python")


_TYPES = _Types()
_NUMBA = _Numba(
    Dict=_Dict,
    List=_List,
    from_dtype=lambda dtype: _Type(np.dtype(dtype)),
    get_num_threads=lambda: 1,
    get_thread_id=lambda: 0,
    jit=_jit,
    jitclass=_jitclass,
    literal_unroll=lambda items: items,
    njit=_jit,
    objmode=lambda **types: contextlib.nullcontext(),
    prange=range,
    register_jitable=_jit,
    set_num_threads=lambda count: None,
    typeof=lambda value: _Type(),
    types=_TYPES,
    vectorize=_vectorize,
)
