"""Reading users' files as people really save them."""

import codecs
import os

from cxkit.errors import FileError
from cxkit.paths import user_path

MEGABYTE = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str | os.PathLike[str], limit: int = 100 * MEGABYTE) -> bytes:
    """A file's contents, refused past `limit` bytes."""
    try:
        with user_path(path).open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_large else file.read(limit + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}. Check the path.") from error
    if too_large or len(data) > limit:
        raise FileError(f"{path} is over the limit of {limit / MEGABYTE:g} MB: use a smaller file.")
    return data


def detect_encoding(data: bytes) -> str:
    """The codec of some text: UTF-8, UTF-16 or UTF-32, with a BOM or not, else Windows-1252."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:2000]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(start) / 4:  # Most of a UTF-16 file's high bytes are zero.
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def read_text(path: str | os.PathLike[str], limit: int = 100 * MEGABYTE) -> str:
    """A text file in any usual encoding, without its BOM and with plain line ends."""
    return decode_text(read_bytes(path, limit), str(path))


def decode_text(data: bytes, name: str) -> str:
    """As `read_text`, for bytes that came from somewhere called `name`."""
    try:
        text = data.decode(detect_encoding(data))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise FileError(f"{name} is not a text file: save it as plain text in UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
