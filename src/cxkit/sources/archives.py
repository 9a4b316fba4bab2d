"""The archive form of a submission: a `.tar.gz` with `main.py` at its top."""

import gzip
import io
import os
import tarfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from cxkit.errors import FileError
from cxkit.files import write_file
from cxkit.sources.text import MEGABYTE, read_bytes

MAIN = "main.py"
SUFFIXES = (".tar.gz", ".tgz")
UNPACKED_LIMIT = 100 * MEGABYTE
MOST_FILES = 10_000
_HEADER_ROOM = 2048 * MOST_FILES


def is_archive(path: str | os.PathLike[str]) -> bool:
    """Whether a path is named like an archive."""
    return os.fspath(path).lower().endswith(SUFFIXES)


def pack(files: dict[str, bytes]) -> bytes:
    """An archive with no dates or owners in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    # Level 0 would fix the bytes under every zlib, but would waste the size limit.
    with (
        gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=6, mtime=0) as zipped,
        tarfile.open(fileobj=zipped, mode="w") as archive,
    ):
        for name, contents in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(contents)
            archive.addfile(member, io.BytesIO(contents))
    return buffer.getvalue()


def read_archive(path: str | os.PathLike[str]) -> dict[str, bytes]:
    """The files in an archive. It is vetted whole, in memory, so a refusal writes nothing."""
    too_large = FileError(
        f"{path} unpacks to over {UNPACKED_LIMIT // MEGABYTE} MB or {MOST_FILES:,} files: "
        "pack less."
    )
    files: dict[str, bytes] = {}
    try:
        with gzip.open(io.BytesIO(read_bytes(path))) as zipped:
            plain = zipped.read(UNPACKED_LIMIT + _HEADER_ROOM + 1)
        if len(plain) > UNPACKED_LIMIT + _HEADER_ROOM:
            raise too_large
        with tarfile.open(fileobj=io.BytesIO(plain), mode="r:") as archive:
            size = 0
            for count, member in enumerate(archive, 1):
                _vet(member, path)
                size += member.size
                if size > UNPACKED_LIMIT or count > MOST_FILES:
                    raise too_large
                if contents := archive.extractfile(member):
                    files[str(PurePosixPath(member.name))] = contents.read()
    except (tarfile.TarError, OSError, EOFError, zlib.error) as error:
        raise FileError(f"{path} is not a whole .tar.gz ({error}): pack it again.") from error
    return files


def write_files(files: dict[str, bytes], folder: Path) -> None:
    """Unpack what `read_archive` gave."""
    for name, contents in files.items():
        write_file(folder / name, contents)


def _vet(member: tarfile.TarInfo, path: str | os.PathLike[str]) -> None:
    as_windows = PureWindowsPath(member.name)  # It splits at both kinds of slash.
    if as_windows.anchor or ".." in as_windows.parts:
        raise FileError(
            f"{path} holds {member.name!r}, a path outside its folder: pack relative paths only."
        )
    if not (member.isfile() or member.isdir()):
        kind = "a link" if member.issym() or member.islnk() else "a device or pipe"
        raise FileError(f"{path} holds {member.name!r}, {kind}: pack ordinary files only.")
