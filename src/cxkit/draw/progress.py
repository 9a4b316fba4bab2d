"""A progress bar on standard error, for terminals, notebooks and logs."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

Report = Callable[[int, int], None]
"""Called with the amount done and the total."""

SECONDS_BETWEEN_LOG_LINES = 10


@contextlib.contextmanager
def progress_bar(title: str, *, shown: bool = True) -> Iterator[Report]:
    """Yield `report(done, total)`. Where nothing can be redrawn, print a line now and then."""
    from rich import progress
    from rich.console import Console

    # The stream is fixed here, because the host swaps sys.stderr while an agent thinks.
    console = Console(file=sys.stderr)
    if not shown:
        yield lambda done, total: None
    elif console.is_terminal or console.is_jupyter:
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
            refresh_per_second=4,
        ) as bar:
            task = bar.add_task(title, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
    else:
        due = time.monotonic() + SECONDS_BETWEEN_LOG_LINES

        def log(done: int, total: int) -> None:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + SECONDS_BETWEEN_LOG_LINES
                print(f"{title}: {done:,} of {total:,}", file=console.file, flush=True)

        yield log
