"""What a notebook's cells find around them in place of a Jupyter kernel."""

import builtins
import contextlib
import io
import os
import sys
from collections.abc import Iterator
from types import ModuleType

from cxkit.sources.notebook.magic_calls import MAGIC_CALLS


class StartedProgram(BaseException):
    """Raised in place of running a shell line or a magic."""


class ZMQInteractiveShell:
    """What `get_ipython()` gives. Notebooks tell that they are in a kernel by this name."""

    def __getattr__(self, name: str) -> None:
        raise AttributeError(name) if name.startswith("_") else StartedProgram


def _refuse() -> None:
    raise StartedProgram


@contextlib.contextmanager
def as_a_kernel(module: ModuleType) -> Iterator[None]:
    """Within the block `import __main__` gives this module, and nothing is shown or typed."""
    vars(module).update(dict.fromkeys(MAGIC_CALLS, _refuse))
    vars(module).update(get_ipython=ZMQInteractiveShell, __IPYTHON__=True)
    main, stdin, variables = sys.modules["__main__"], sys.stdin, dict(os.environ)
    sys.modules["__main__"], sys.stdin, os.environ["MPLBACKEND"] = module, io.StringIO(), "agg"
    display, vars(builtins)["display"] = vars(builtins).get("display"), lambda *_, **__: None
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        sys.modules["__main__"], sys.stdin, vars(builtins)["display"] = main, stdin, display
        if not display:
            del vars(builtins)["display"]
        os.environ.clear()
        os.environ.update(variables)
