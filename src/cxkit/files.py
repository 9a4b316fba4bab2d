"""Reading files as people save them, and writing files so that a crash loses nothing."""

import contextlib
import hashlib
import logging
import os
import shutil
from collections.abc import Iterator
from os.path import exists, isdir, realpath  # Unlike Path's, these accept an overlong name.
from pathlib import Path

from cxkit.errors import FileError
from cxkit.paths import user_path

MEGABYTE = 1_000_000
SIZE_LIMIT = 100 * MEGABYTE

GAMES, MANIFEST, SUPERSEDED = "games.jsonl", "tournament.json", "superseded.jsonl"
TOURNAMENT_FILES = GAMES, MANIFEST, SUPERSEDED

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # Our error says the same.


def read_bytes(path: str | os.PathLike[str], limit: int = SIZE_LIMIT) -> bytes:
    """A file's contents, refused past `limit` bytes."""
    try:
        with user_path(path).open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_large else file.read(limit + 1)  # A pipe does not tell its size.
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}. Check the path.") from error
    if too_large or len(data) > limit:
        raise FileError(f"{path} is over the limit of {limit / MEGABYTE:g} MB: use a smaller file.")
    return data


def read_text(path: str | os.PathLike[str], limit: int = SIZE_LIMIT) -> str:
    """A text file in any usual encoding, without its BOM and with plain line ends."""
    return decode_text(read_bytes(path, limit), str(path))


def decode_text(data: bytes, name: str) -> str:
    """As `read_text`, for bytes that came from somewhere called `name`."""
    from bs4 import UnicodeDammit  # Slow to import, and most processes read no text.

    # A BOM decides, then valid UTF-8 as for the host, then chardet. Asked directly, the chardet of
    # the hosted notebooks, and charset_normalizer too, misread much that is valid UTF-8.
    decoded = UnicodeDammit(data, user_encodings=["utf-8"])
    text = decoded.unicode_markup if data else ""
    if text is None or (text and decoded.contains_replacement_characters) or "\0" in text:
        raise FileError(f"{name} is not a text file: save it as plain text in UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def file_digest(path: Path) -> str:
    """The SHA-256 of a file of any size."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_file(path: str | os.PathLike[str], contents: str | bytes | Iterator[bytes]) -> None:
    """Replace `path` with `contents`, keeping its permissions. Text is UTF-8, unchanged.

    This is for the kit's own files. One that the user named goes through `outputs.write_output`.
    """
    given = user_path(path)
    target = Path(realpath(given))
    data = contents.encode() if isinstance(contents, str) else contents
    chunks = data if isinstance(data, Iterator) else [data]
    draft = target.parent / f".{target.name[:64]}.{os.urandom(4).hex()}.part"
    try:
        if given.exists() and not given.is_file():
            given.write_bytes(b"".join(chunks))  # A device or a pipe must not be renamed over.
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}. Choose another path.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def check_writable(
    path: str | os.PathLike[str], *inputs: str | os.PathLike[str], is_code: bool = False
) -> None:
    """Before work starts, refuse an output that is unwritable or would replace something needed.

    That is one of `inputs` under any name, a tournament's games, or, unless the output `is_code`,
    source code.
    """
    path = user_path(path)
    target = Path(realpath(path))
    folder = next(filter(exists, target.parents), target)
    if isdir(target):  # noqa: PTH112
        cause = "it is a folder"
    elif target.suffix.lower() in (".py", ".ipynb") and not is_code:
        cause = "it is named like source code"
    elif any(is_same_file(target, user_path(each)) for each in inputs):
        cause = "this run needs that file for something else"
    elif target.name.lower() in TOURNAMENT_FILES and exists(target.parent / MANIFEST):  # noqa: PTH110
        cause = "a tournament keeps its games there"
    elif not exists(path) and not (folder.is_dir() and os.access(folder, os.W_OK)):  # noqa: PTH110
        cause = f"{folder} is not a folder that you can write to"
    else:
        return
    raise FileError(f"cannot write {path}: {cause}. Name another file.")


def is_same_file(one: str | os.PathLike[str], other: str | os.PathLike[str]) -> bool:
    """Whether two paths lead to one file, through links or in another case, or would once made."""
    try:
        return Path(one).samefile(other)
    except ValueError:
        return False
    except OSError:
        return realpath(one) == realpath(other)
