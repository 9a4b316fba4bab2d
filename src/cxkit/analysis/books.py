"""Book files: reading one, and making one."""

import functools
import os
from collections.abc import Callable

from cxkit.analysis.outputs import check_output
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError
from cxkit.files import write_file
from cxkit.paths import user_path
from cxkit.search.book import Book, shipped_book
from cxkit.search.book_building import fill, prepare_traps
from cxkit.sources.text import read_bytes

BookChoice = bool | str | os.PathLike[str] | None


def read_book(path: str | os.PathLike[str], rules: Rules) -> Book:
    """The book in a file, which must be for these rules."""
    return _for_game(Book.from_bytes(read_bytes(path), str(path)), path, rules)


def chosen_book(choice: BookChoice, rules: Rules) -> Book | None:
    """The kit's own book for True, none for False, else the book in that file."""
    if isinstance(choice, str | os.PathLike):
        return _for_game(_parsed(read_bytes(choice), str(choice)), choice, rules)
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
    """Make a book file, or go on with the one at `path`. See `search.book_building.fill`."""
    path = user_path(path)
    book = read_book(path, rules) if os.path.isfile(path) else Book(rules)  # noqa: PTH113
    check_output(path)

    def save(book: Book) -> None:
        write_file(path, book.to_bytes())

    fill(book, stones, exact, threads=threads, table_mb=table_mb, save=save, progress=progress)
    if trap_seconds:
        prepare_traps(book, trap_seconds, table_mb)
        save(book)
    return book


_parsed = functools.lru_cache(maxsize=1)(Book.from_bytes)


def _for_game(book: Book, path: str | os.PathLike[str], rules: Rules) -> Book:
    if book.rules != rules:
        raise FileError(f"{path} is a book for {book.rules}, not {rules}: choose that board.")
    return book
