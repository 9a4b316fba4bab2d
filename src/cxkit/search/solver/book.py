"""An opening book: bounds on the scores of early positions, and the file that holds them.

The file is a line that names the format, a line of JSON, the entries through zlib, and a SHA-256 of
all that. An entry is a position's key, then its lower and upper bound in 16 bits each. Entries are
sorted, and stored as all their first bytes, then all their second bytes, which compresses well.
"""

import functools
import hashlib
import json
import os
import zlib
from dataclasses import dataclass, field

import numpy as np

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.board.symmetry import mirror_move
from cxkit.errors import FileError, InputError
from cxkit.models.shipped import EMBEDDED, read_shipped
from cxkit.paths import user_path
from cxkit.search.solver.scores import Bounds

BookChoice = bool | bytes | str | os.PathLike[str] | None

FORMAT = b"cxkit book "
VERSION = 1
MAX_BYTES = 100_000_000  # Unpacked.
_DIGITS = {1: bytes.maketrans(b"\0\1\2", b"012"), 2: bytes.maketrans(b"\0\1\2", b"021")}


def key_of(position: Position) -> bytes:
    """The cells as a number in base 3, with 1 for the mover: the lesser of it and its mirror's."""
    return int(min(_digit_strings(position)), 3).to_bytes(key_length(position.rules))


@functools.cache
def key_length(rules: Rules) -> int:
    """How many bytes a key has."""
    return (int(3**rules.cells).bit_length() + 7) // 8


@dataclass(eq=False)
class Book:
    """Bounds by position, for one game. Mirror images share an entry."""

    rules: Rules
    entries: dict[bytes, Bounds] = field(default_factory=dict)
    stones: int = -1
    """No entry has more stones than this."""
    traps: dict[str, int] = field(default_factory=dict)
    """Prepared moves for the second player, by key in hexadecimal."""

    def get(self, position: Position) -> Bounds | None:
        """A position's bounds, if the book has them."""
        return self.entries.get(key_of(position)) if position.ply <= self.stones else None

    def add(self, position: Position, bounds: Bounds) -> None:
        """Record bounds, keeping any tighter ones already here."""
        key = key_of(position)
        self.entries[key] = bounds & self.entries.get(key, bounds)
        self.stones = max(self.stones, position.ply)

    def trap(self, position: Position) -> int | None:
        """The move that has been prepared for a position, if it is legal."""
        move = self.traps.get(key_of(position).hex())
        if move is not None and _is_mirrored(position):
            move = mirror_move(move, self.rules)
        return move if move in position.legal_moves else None

    def add_trap(self, position: Position, move: int) -> None:
        """Prepare a move."""
        self.traps[key_of(position).hex()] = (
            mirror_move(move, self.rules) if _is_mirrored(position) else move
        )

    def to_bytes(self) -> bytes:
        """The book as a file's contents."""
        keys = sorted(self.entries)
        table = np.zeros(len(keys), _entry_type(self.rules))
        table["key"] = keys
        table["bounds"] = np.reshape([self.entries[key] for key in keys], (-1, 2))
        header = {"rules": self.rules.configuration(), "stones": self.stones, "entries": len(keys)}
        header["traps"] = dict(sorted(self.traps.items()))
        columns = table.view(np.uint8).reshape(len(keys), table.itemsize).T.tobytes()
        data = b"%b%d\n%b\n" % (FORMAT, VERSION, json.dumps(header).encode())
        data += zlib.compress(columns, 9)
        return data + hashlib.sha256(data).digest()

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Book":
        """The book in a file's contents. One that is damaged in any way is refused."""
        title, _, rest = data[:-32].partition(b"\n")
        if not data.startswith(FORMAT):
            raise FileError(f"{name} is not a book: make one with `cxkit book`.")
        damaged = FileError(f"the book {name} is damaged: restore it, or make it again.")
        if hashlib.sha256(data[:-32]).digest() != data[-32:]:
            raise damaged
        if title != b"%b%d" % (FORMAT, VERSION):
            raise FileError(f"the book {name} is in a newer format: upgrade cxkit.")
        try:
            line, _, packed = rest.partition(b"\n")
            header = json.loads(line)
            rules, stones = Rules(**header["rules"]), int(header["stones"])
            traps = {key: int(move) for key, move in dict(header.get("traps", {})).items()}
            kind = _entry_type(rules)
            columns = np.frombuffer(zlib.decompressobj().decompress(packed, MAX_BYTES), np.uint8)
            table = np.frombuffer(
                columns.reshape(kind.itemsize, header["entries"]).T.tobytes(), kind
            )
        except (ValueError, KeyError, TypeError, zlib.error):
            raise damaged from None
        lowers, uppers = table["bounds"].T
        if (lowers > uppers).any():
            raise damaged
        bounds = map(functools.cache(Bounds), lowers.tolist(), uppers.tolist())
        return cls(rules, dict(zip(table["key"].tolist(), bounds, strict=True)), stones, traps)


@functools.cache
def shipped_book(rules: Rules) -> Book | None:
    """The book that comes with the kit for a game, if there is one."""
    name = f"{rules.rows}x{rules.columns}x{rules.inarow}.book"
    data = read_shipped(name) if rules.gravity else None
    return None if data is None else Book.from_bytes(data, name)


def chosen_book(choice: BookChoice, rules: Rules) -> Book | None:
    """The kit's own book for True, none for False, else that of `read_book`, if it fits."""
    if not isinstance(choice, bytes | str | os.PathLike):
        if choice not in (True, False, None):
            raise InputError(f"book cannot be {choice!r}: give True, False or a file.")
        return shipped_book(rules) if choice else None
    book = read_book(choice)
    if book.rules != rules:
        name = "this" if isinstance(choice, bytes) else choice
        raise FileError(f"{name} is a book for {book.rules}, not {rules}: choose that board.")
    return book


def read_book(source: bytes | str | os.PathLike[str]) -> Book:
    """The book in a file, given by its path or contents. It is shared, so do not change it."""
    if isinstance(source, bytes):
        return _parse_once(source, "that was given")
    return _parse_once(book_file(source), str(source))


def book_file(path: str | os.PathLike[str]) -> bytes:
    """The contents of a book file. In an export, of the embedded copy."""
    if str(path) in EMBEDDED:
        return EMBEDDED[str(path)]
    try:
        with user_path(path).open("rb") as file:
            return file.read(MAX_BYTES)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}. Check the path.") from error


_parse_once = functools.lru_cache(maxsize=4)(Book.from_bytes)


def _digit_strings(position: Position) -> tuple[bytes, bytes]:
    """The digits of a position and of its mirror image."""
    cells, columns = bytes(position.board).translate(_DIGITS[position.mark]), position.rules.columns
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return cells, b"".join(row[::-1] for row in rows)


def _is_mirrored(position: Position) -> bool:
    """Whether a position's key is that of its mirror image."""
    cells, mirrored = _digit_strings(position)
    return mirrored < cells


def _entry_type(rules: Rules) -> np.dtype[np.void]:
    return np.dtype([("key", f"V{key_length(rules)}"), ("bounds", "<i2", 2)])
