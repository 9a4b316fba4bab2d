"""A progress bar for terminals, notebooks and logs, and a short message when it is stopped."""

import contextlib
import html
import sys
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import TYPE_CHECKING

from cxkit.draw.notebooks import stopped, temporary_output

if TYPE_CHECKING:
    from rich.console import Console

Report = Callable[[int, int], None]
"""Called with the amount done and the total."""

SECONDS_BETWEEN_REDRAWS = 0.25
SECONDS_BETWEEN_LOG_LINES = 10


@contextlib.contextmanager
def progress_bar(title: str, *, shown: bool = True, if_stopped: str = "") -> Iterator[Report]:
    """Yield `report(done, total)`. Where nothing can be redrawn, print a line now and then.

    Ctrl-C or a notebook's Stop still raises `KeyboardInterrupt`, with the advice `if_stopped`.
    A notebook shows that in place of a traceback.
    """
    from rich.console import Console

    # The stream is fixed here, because the host swaps sys.stderr while an agent thinks.
    console = Console(file=sys.stderr)

    def log(done: int, total: int) -> None:
        print(f"{title}: {done:,} of {total:,}", file=console.file, flush=True)

    bar: contextlib.AbstractContextManager[Report]
    if not shown:
        bar = contextlib.nullcontext(lambda done, total: None)
    elif console.is_jupyter:
        bar = _notebook_bar(title)
    elif console.is_terminal:
        bar = _terminal_bar(title, console)
    else:
        bar = contextlib.nullcontext(_throttled(log, SECONDS_BETWEEN_LOG_LINES))
    try:
        with bar as report:
            yield report
    except KeyboardInterrupt:
        raise stopped(if_stopped) from None


@contextlib.contextmanager
def _terminal_bar(title: str, console: "Console") -> Iterator[Report]:
    from rich import progress

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        refresh_per_second=1 / SECONDS_BETWEEN_REDRAWS,
    ) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextlib.contextmanager
def _notebook_bar(title: str) -> Iterator[Report]:
    """Rich's own is a widget, of which a saved notebook keeps only an error."""
    started = time.monotonic()
    with temporary_output() as draw:

        def redraw(done: int, total: int) -> None:
            elapsed = timedelta(seconds=round(time.monotonic() - started))
            text = f"{title}: {done:,} of {total:,} after {elapsed}"
            draw(f'<progress value="{done}" max="{total}"></progress> {html.escape(text)}', text)

        draw(f"<progress></progress> {html.escape(title)}", title)
        yield _throttled(redraw, SECONDS_BETWEEN_REDRAWS)


def _throttled(report: Report, seconds: float) -> Report:
    """A function that passes a call on to `report` at most once in so many seconds."""
    due = time.monotonic() + seconds

    def throttled(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + seconds
            report(done, total)

    return throttled
