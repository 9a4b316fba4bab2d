"""A snapshot of the values that a function can read, which shows when its results may change."""

import functools
import marshal
import pickle
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any

MAX_BYTES = 1 << 20

_KIT = __name__.partition(".")[0]
_as_bytes = functools.lru_cache(maxsize=256)(marshal.dumps)


def snapshot(value: object) -> bytes | None:
    """Bytes that stay the same while `value`, and all that its functions can reach, do.

    That is their code, globals, closures and defaults, but not what is inside a library. None if
    there is too much to compare, or something that cannot be.
    """
    buffer = _LimitedBuffer()
    try:
        _DeepPickler(buffer).dump(value)
    except Exception:
        return None
    return bytes(buffer)


class _LimitedBuffer(bytearray):
    def write(self, data: Any) -> None:
        if len(self) + memoryview(data).nbytes > MAX_BYTES:
            raise OverflowError
        self.extend(data)


class _DeepPickler(pickle.Pickler):
    """Writes the user's functions, classes and modules as lists of their parts. Never read back."""

    def reducer_override(self, value: Any) -> Any:
        parts: list[Any]
        if isinstance(value, ModuleType):
            parts = [value.__name__] if _is_library(value.__name__) else _members(value)
        elif isinstance(value, FunctionType) and not _is_library(value.__globals__.get("__name__")):
            scope = value.__globals__
            parts = [scope.get(name, sys.modules.get(name)) for name in _names(value.__code__)]
            parts += [cell.cell_contents for cell in value.__closure__ or ()]
            parts += [
                _as_bytes(value.__code__),
                value.__defaults__,
                value.__kwdefaults__,
                vars(value),
            ]
        elif isinstance(value, type) and not _is_library(value.__module__):
            parts = [value.__bases__, *_members(value)]
        elif callable(value) and hasattr(value, "__wrapped__"):  # A cache, or a static method.
            parts = [value.__wrapped__]
        else:
            return NotImplemented
        return list, (), None, iter(parts)


def _members(owner: Any) -> list[Any]:
    members = vars(owner).items()
    return [each for name, each in members if name[:2] != "__" or isinstance(each, FunctionType)]


@functools.lru_cache(maxsize=256)
def _names(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in _names(each))]


@functools.cache
def _is_library(module: str | None) -> bool:
    top = (module or "").partition(".")[0]
    path = getattr(sys.modules.get(top), "__file__", None) or ""
    is_installed = "-packages" in path and top != "__main__"  # In site-packages or dist-packages.
    return is_installed or top == _KIT or top in sys.stdlib_module_names
