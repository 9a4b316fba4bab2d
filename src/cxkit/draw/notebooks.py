"""Output in a notebook: plain HTML that can be redrawn and saved, and one line after Stop."""

import contextlib
import functools
import sys
import traceback
from collections.abc import Callable, Iterator
from types import TracebackType
from typing import Any, TypeVar

T = TypeVar("T")

_NOTHING = {"text/plain": "", "text/html": ""}


def ipython_shell() -> Any:
    """The running IPython shell, or None. Asking does not import IPython."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


@contextlib.contextmanager
def temporary_output() -> Iterator[Callable[[str, str], None]]:
    """Yield `draw(html, text)`, which replaces one output. It is erased at the end."""
    handle = _display(_NOTHING, raw=True)
    try:
        yield lambda html, text: handle.update({"text/html": html, "text/plain": text}, raw=True)
    finally:
        handle.update(_NOTHING, raw=True)


def shown_in_notebook(result: T, shown: bool = True) -> T:
    """Return a result, which a notebook shows once, whether or not it ends its cell."""
    if not shown or not hasattr(shell := ipython_shell(), "kernel"):
        return result
    handle, events = _display(result), shell.events

    def erase_duplicate(cell: Any) -> None:
        events.unregister("post_run_cell", erase_duplicate)
        if cell is not None and cell.result is result:
            handle.update(_NOTHING, raw=True)

    events.register("post_run_cell", erase_duplicate)
    return result


def stopped(advice: str = "") -> KeyboardInterrupt:
    """An interrupt that a notebook shows as one line, in place of a traceback."""
    stop = KeyboardInterrupt(advice)
    lines = [f"Stopped. {advice}".strip()]
    vars(stop)["_render_traceback_"] = functools.partial(list, lines)  # IPython calls this.
    return stop


def shorten_stops() -> None:
    """Make Stop print one line whenever it interrupts the kit. Other tracebacks are unchanged."""
    shell = ipython_shell()
    if shell and not shell.custom_exceptions:  # A shell has one handler, and the user's stays.
        shell.set_custom_exc((KeyboardInterrupt,), _show_stop)


def _show_stop(
    shell: Any, kind: type, stop: KeyboardInterrupt, trace: TracebackType, tb_offset: object = None
) -> None:
    frames = list(traceback.walk_tb(trace))
    packages = [str(frame.f_globals.get("__name__")).partition(".")[0] for frame, _ in frames]
    if "cxkit" in packages and not hasattr(stop, "_render_traceback_"):
        where = ""
        for frame, line in frames[packages.index("cxkit") :]:
            if frame.f_globals is shell.user_ns:
                where = f"It was in `{frame.f_code.co_name}`, at line {line} of its cell."
        stop = stopped(f"{stop} {where}".strip())
    shell.showtraceback((type(stop), stop, trace))


def _display(value: object, **options: Any) -> Any:
    from IPython.display import display

    return display(value, display_id=True, **options)  # type: ignore[no-untyped-call]
