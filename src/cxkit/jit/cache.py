"""The disk cache of compiled kernels. Whatever is wrong with it, the kernel is just compiled again.

Numba's own store trusts its files, and raises if it cannot write them. This module imports Numba.
"""

import contextlib
import functools
import hashlib
import math
import pickle
import sys
import time
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

from cxkit.errors import FileError
from cxkit.files import write_file

DIGEST_BYTES = 32
QUIET_SECONDS = 10
"""A search has several kernels. One that is compiled this soon after another is not announced."""


def enable_cache(dispatcher: Any) -> None:
    """Keep a Numba function's machine code on disk, if some folder can be written."""
    with contextlib.suppress(RuntimeError, OSError):
        dispatcher._cache = _Cache(dispatcher.py_func)


class _Cache(FunctionCache):  # type: ignore[misc]
    quiet_until = -math.inf

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(Path(self.cache_path), self._impl.filename_base)

    def load_overload(self, signature: Any, context: Any) -> Any:
        found = super().load_overload(signature, context)
        if found is None and time.monotonic() > _Cache.quiet_until:
            _Cache.quiet_until = math.inf
            message = "cxkit is compiling, which takes some seconds, once."
            with contextlib.suppress(OSError):  # Standard error may be a file on a full disk.
                print(message, file=sys.stderr, flush=True)
        return found

    def save_overload(self, signature: Any, result: Any) -> None:
        _Cache.quiet_until = time.monotonic() + QUIET_SECONDS
        with contextlib.suppress(OSError, FileError):
            super().save_overload(signature, result)


class _CheckedFiles:
    """One file for each signature and processor: a SHA-256, then what Numba asked to store."""

    def __init__(self, folder: Path, stem: str) -> None:
        self.folder, self.stem = folder, stem

    def load(self, key: Any) -> Any:
        try:
            contents = self._path(key).read_bytes()
        except OSError:
            return None
        digest, data = contents[:DIGEST_BYTES], contents[DIGEST_BYTES:]
        return pickle.loads(data) if hashlib.sha256(data).digest() == digest else None

    def save(self, key: Any, value: Any) -> None:
        data = dumps(value)
        write_file(self._path(key), hashlib.sha256(data).digest() + data)

    def _path(self, key: Any) -> Path:
        digest = hashlib.sha256(repr((key, _compiler_version())).encode()).hexdigest()
        return self.folder / f"{self.stem}.{digest[:16]}.nbc"


@functools.cache
def _compiler_version() -> str:
    """Numba's version, and a digest of this package, whose code shapes every kernel."""
    source = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return f"{numba.__version__} {hashlib.sha256(source).hexdigest()}"
