"""The archive form of a submission: a `.tar.gz` with `main.py` at its top. A `.zip` is read too."""

import gzip
import io
import os
import stat
import tarfile
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from cxkit.errors import FileError
from cxkit.files import MEGABYTE, read_bytes, write_file
from cxkit.process.guard import process_folder
from cxkit.sources.server_folder import relocated_file

MAIN = "main.py"
SUFFIXES = (".tar.gz", ".tgz")
UNPACKED_LIMIT = 100 * MEGABYTE
MOST_FILES = 10_000
_HEADER_ROOM = 2048 * MOST_FILES  # The most that tar adds for each file's header and padding.


class Executable(bytes):
    """The contents of a file that may be run."""


def system_of(name: str, contents: bytes) -> str:
    """The system for which a file is a library or a program, by its first bytes; "" if none."""
    if contents.startswith(b"MZ") and name.lower().endswith((".dll", ".exe", ".pyd", ".so")):
        return "Windows"
    return {b"\x7fELF": "Linux", b"\xcf\xfa\xed\xfe": "macOS"}.get(contents[:4], "")


def mode_of(contents: bytes) -> int:
    """The permissions that a file is packed with."""
    return 0o755 if isinstance(contents, Executable) else 0o644


def read_member(path: Path) -> bytes:
    """A file that is to be packed. On Windows no file has the mode of a Linux program."""
    contents = read_bytes(path, UNPACKED_LIMIT)
    is_executable = path.stat().st_mode & stat.S_IXUSR or system_of(path.name, contents) == "Linux"
    return Executable(contents) if is_executable else contents


def is_archive(path: str | os.PathLike[str]) -> bool:
    """Whether a path is named like an archive that can be read."""
    return is_tarball(path) or is_zip(path)


def is_zip(path: str | os.PathLike[str]) -> bool:
    """Whether a path is named like a `.zip`."""
    return os.fspath(path).lower().endswith(".zip")


def is_tarball(path: str | os.PathLike[str]) -> bool:
    """Whether a path is named like an archive that can be submitted."""
    return os.fspath(path).lower().endswith(SUFFIXES)


def pack(files: dict[str, bytes]) -> bytes:
    """An archive with no dates or owners in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    # Another zlib may compress differently. Level 0 would not, but would waste the size limit.
    with (
        gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=6, mtime=0) as zipped,
        tarfile.open(fileobj=zipped, mode="w") as archive,
    ):
        for name, contents in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(contents)
            member.mode = mode_of(contents)
            archive.addfile(member, io.BytesIO(contents))
    return buffer.getvalue()


def read_archive(path: str | os.PathLike[str]) -> dict[str, bytes]:
    """The files in an archive. They are read into memory, so a refusal writes nothing."""
    return _read_zip(Path(path)) if is_zip(path) else _read_tarball(path)


def _read_tarball(path: str | os.PathLike[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    try:
        with gzip.open(io.BytesIO(read_bytes(path))) as zipped:
            plain = zipped.read(UNPACKED_LIMIT + _HEADER_ROOM + 1)
        if len(plain) > UNPACKED_LIMIT + _HEADER_ROOM:
            raise _too_large(path)
        with tarfile.open(fileobj=io.BytesIO(plain), mode="r:") as archive:
            size = 0
            for count, member in enumerate(archive, 1):
                _check_member(member, path)
                size += member.size
                if size > UNPACKED_LIMIT or count > MOST_FILES:
                    raise _too_large(path)
                if contents := archive.extractfile(member):
                    kind = Executable if member.mode & stat.S_IXUSR else bytes
                    files[str(PurePosixPath(member.name))] = kind(contents.read())
    except (tarfile.TarError, OSError, EOFError, zlib.error) as error:
        raise FileError(f"{path} is not a whole .tar.gz ({error}): pack it again.") from error
    return files


def _read_zip(path: Path) -> dict[str, bytes]:
    """A folder around all the files is dropped, and a lone `.py` file stands for `main.py`."""
    files = _zip_members(path)
    while len({parts[0] for parts in files}) == 1 and all(len(parts) > 1 for parts in files):
        files = {parts[1:]: data for parts, data in files.items()}
    named = {"/".join(parts): data for parts, data in sorted(files.items())}
    scripts = [name for name in named if name.endswith(".py") and "/" not in name]
    if len(scripts) == 1:
        named[MAIN] = named.pop(scripts[0])
    if MAIN not in named:
        raise FileError(f"{path} has no {MAIN}: unpack it into a folder {path.stem}/ beside it.")
    return named


def _zip_members(path: Path) -> dict[tuple[str, ...], bytes]:
    """Its files by the parts of their paths, without those that macOS adds."""
    files = {}
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path))) as archive:
            members = archive.infolist()
            size = sum(each.file_size for each in members)
            if len(members) > MOST_FILES or size > UNPACKED_LIMIT:
                raise _too_large(path)
            for member in members:
                parts = _relative_parts(member.filename, path)
                if parts and not member.is_dir() and {"__MACOSX", ".DS_Store"}.isdisjoint(parts):
                    files[parts] = archive.read(member)
    except FileError:
        raise
    except Exception as error:  # Each method of compression has errors of its own.
        raise FileError(f"{path} is not a readable .zip ({error}): pack it again.") from error
    return files


def unpack_as_on_server(files: dict[str, bytes], root: Path) -> Path:
    """Write files into a new folder under `root`, and make them name it for the server's."""
    (folder := root / "agent").mkdir()
    for name, contents in files.items():
        write_file(folder / name, relocated_file(contents, root))
        (folder / name).chmod(mode_of(contents))
    return folder


def temporary_folder(files: dict[str, bytes]) -> Path:
    """A folder that holds these files for as long as this process lives."""
    return unpack_as_on_server(files, Path(tempfile.mkdtemp(dir=process_folder())))


def unpack_main(path: Path) -> Path:
    """Unpack an archive into a temporary folder, and return its `main.py`."""
    files = read_archive(path)
    if MAIN not in files:
        raise FileError(f"{path} has no main.py at its top: pack the agent under that name.")
    return temporary_folder(files) / MAIN


def _too_large(path: str | os.PathLike[str]) -> FileError:
    limit = f"{UNPACKED_LIMIT // MEGABYTE} MB or {MOST_FILES:,} files"
    return FileError(f"{path} unpacks to over {limit}: pack less.")


def _relative_parts(name: str, path: str | os.PathLike[str]) -> tuple[str, ...]:
    as_windows = PureWindowsPath(name)  # It splits at both kinds of slash.
    if as_windows.anchor or ".." in as_windows.parts:
        raise FileError(
            f"{path} holds {name!r}, a path outside its folder: pack relative paths only."
        )
    return as_windows.parts


def _check_member(member: tarfile.TarInfo, path: str | os.PathLike[str]) -> None:
    _relative_parts(member.name, path)
    if not (member.isfile() or member.isdir()):
        kind = "a link" if member.issym() or member.islnk() else "a device or pipe"
        raise FileError(f"{path} holds {member.name!r}, {kind}: pack ordinary files only.")
