"""Output in a notebook that can be redrawn. It is plain HTML, which a saved notebook keeps."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

_NOTHING = {"text/plain": "", "text/html": ""}


def in_notebook() -> bool:
    """Whether this is the kernel of Jupyter, Kaggle or Colab."""
    from rich.console import Console

    return Console().is_jupyter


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
    if not shown or not in_notebook():
        return result
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    handle, events = _display(result), shell.events

    def erase_duplicate(cell: Any) -> None:
        events.unregister("post_run_cell", erase_duplicate)
        if cell is not None and cell.result is result:
            handle.update(_NOTHING, raw=True)

    events.register("post_run_cell", erase_duplicate)
    return result


def _display(value: object, **options: Any) -> Any:
    from IPython.display import display

    return display(value, display_id=True, **options)  # type: ignore[no-untyped-call]
