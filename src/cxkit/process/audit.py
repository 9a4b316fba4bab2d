"""Hearing of what a process does, through Python's audit events. Nothing is patched."""

import contextlib
import functools
import os
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, Literal
from urllib.parse import unquote, urlsplit

Access = Literal["read", "read_write", "written", "listed"]
Handlers = dict[str, Callable[..., object]]
"""For each event, a function of its arguments."""

_WRITING = os.O_WRONLY | os.O_TRUNC | os.O_EXCL
_last_arguments: list[object] = []  # For each hook, as attributes named for the events.
_busy: set[int] = set()  # The threads whose events are the kit's own.


def add_hook(handlers: Handlers) -> None:
    """Call the handlers until this process ends. What a handler does itself is no event.

    The hook is `setattr` on an object that has a property for each of their events. So other
    events run no Python. There are many: `copy.deepcopy` raises one for each `id`.
    """
    setters = {event: functools.partial(_handle, each) for event, each in handlers.items()}
    properties = {event: property(fset=each) for event, each in setters.items()}
    _last_arguments.append(events := type("Events", (), properties)())
    sys.addaudithook(functools.partial(setattr, events))


def _handle(handler: Callable[..., object], _: object, arguments: tuple[Any, ...]) -> None:
    if threading.get_ident() not in _busy:
        with unreported():
            handler(*arguments)


@contextlib.contextmanager
def unreported() -> Iterator[None]:
    """Within the block, no handler hears of what this thread does."""
    _busy.add(thread := threading.get_ident())
    try:
        yield
    finally:
        _busy.discard(thread)


def release_arguments() -> None:
    """Let go of the last arguments of other events, which may hold a finished game's frames."""
    for events in _last_arguments:
        vars(events).clear()


def file_handlers(on_file: Callable[[Access, str], object]) -> Handlers:
    """Handlers that call `on_file` with an absolute path, just before Python uses it."""

    def on_paths(access: Access, *paths: object) -> None:
        for path in paths:
            if isinstance(path, str | bytes | os.PathLike):
                on_file(access, os.path.abspath(os.fsdecode(path)))  # noqa: PTH100 (links stay)

    def on_open(path: object, _: object, flags: int) -> None:
        reading: Access = "read_write" if flags & os.O_RDWR else "read"
        on_paths("written" if flags & _WRITING else reading, path)

    def on_database(name: Any) -> None:
        uri = urlsplit(os.fsdecode(name))
        if uri.scheme == "file":
            on_paths("read" if "mode=ro" in uri.query else "read_write", unquote(uri.path))
        else:
            on_paths("read_write", name)

    def on_removal(top: Any, *replaced: object) -> None:
        for folder, _, names in os.walk(top):
            on_paths("written", *(os.path.join(folder, name) for name in names))  # noqa: PTH118
        on_paths("written", top, *replaced)

    return {
        "open": on_open,
        "sqlite3.connect": on_database,
        "os.rename": lambda old, new, *_: on_removal(old, new),
        "os.remove": lambda path, folder: on_paths("written", path if folder < 0 else None),
        "shutil.rmtree": lambda top, *_: on_removal(top),  # It names files from an open folder.
        "os.listdir": lambda path: on_paths("listed", path or "."),
        "os.scandir": lambda path: on_paths("listed", path or "."),
    }
