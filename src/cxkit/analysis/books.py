"""Book files: reading one, and making one."""

import functools
import os
from collections.abc import Callable

from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError
from cxkit.files import check_writable, read_bytes
from cxkit.outputs import lock, write_output
from cxkit.paths import user_path
from cxkit.search.solver.book import Book, shipped_book
from cxkit.search.solver.book_building import fill, prepare_traps

BookChoice = bool | str | os.PathLike[str] | None

_parse_once = functools.lru_cache(maxsize=1)(Book.from_bytes)


def read_book(path: str | os.PathLike[str], rules: Rules, *, cached: bool = False) -> Book:
    """The book in a file, which must be for these rules. Do not change one that is `cached`."""
    book = (_parse_once if cached else Book.from_bytes)(read_bytes(path), str(path))
    if book.rules != rules:
        raise FileError(f"{path} is a book for {book.rules}, not {rules}: choose that board.")
    return book


def chosen_book(choice: BookChoice, rules: Rules) -> Book | None:
    """The kit's own book for True, none for False, else the book in that file."""
    if isinstance(choice, str | os.PathLike):
        return read_book(choice, rules, cached=True)
    if choice not in (True, False, None):
        raise InputError(f"book cannot be {choice!r}: give True, False or a file.")
    return shipped_book(rules) if choice else None


def build_book(
    path: str | os.PathLike[str],
    rules: Rules,
    *,
    stones: int,
    exact: int,
    trap_seconds: float,
    threads: int,
    table_mb: int,
    progress: Callable[[int, int], None],
) -> Book:
    """Make a book file, or extend the one at `path`. See `search.solver.book_building.fill`."""
    check_writable(path)
    with lock(path):
        exists = os.path.isfile(user_path(path))  # noqa: PTH113
        book = read_book(path, rules) if exists else Book(rules)
        found = book.to_bytes() if exists else None

        def save(book: Book) -> None:
            # Rewritten unchanged, a book from elsewhere would pass for this command's own.
            if (data := book.to_bytes()) != found:
                write_output(path, data, "book")

        fill(book, stones, exact, threads=threads, table_mb=table_mb, save=save, progress=progress)
        if trap_seconds:
            prepare_traps(book, trap_seconds, table_mb)
            save(book)
    return book
