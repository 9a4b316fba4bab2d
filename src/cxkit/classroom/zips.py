"""A student's `.zip`, repacked as the `.tar.gz` that the rest of the kit plays and checks."""

import io
import zipfile
from pathlib import Path, PureWindowsPath

from cxkit.errors import FileError
from cxkit.files import MEGABYTE, read_bytes
from cxkit.sources.archives import MAIN, MOST_FILES, UNPACKED_LIMIT, pack, temporary_folder


def repacked(path: Path) -> Path:
    """A temporary `.tar.gz` of the same files, which has the same bytes in every run.

    A folder around them all is dropped, and a lone `.py` file at the top stands for `main.py`.
    """
    files = _read(path)
    while len({parts[0] for parts in files}) == 1 and all(len(parts) > 1 for parts in files):
        files = {parts[1:]: data for parts, data in files.items()}
    named = {"/".join(parts): data for parts, data in sorted(files.items())}
    scripts = [name for name in named if name.endswith(".py") and "/" not in name]
    if len(scripts) == 1:
        named[MAIN] = named.pop(scripts[0])
    if MAIN not in named:
        raise FileError(f"it has no {MAIN}: unpack it into a folder {path.stem}/ beside it.")
    name = f"{path.stem}.tar.gz"
    return temporary_folder({name: pack(named)}) / name


def _read(path: Path) -> dict[tuple[str, ...], bytes]:
    """Its files by the parts of their paths, without those that macOS adds."""
    files = {}
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path))) as archive:
            members = archive.infolist()
            if (
                len(members) > MOST_FILES
                or sum(each.file_size for each in members) > UNPACKED_LIMIT
            ):
                limit = f"{UNPACKED_LIMIT // MEGABYTE} MB or {MOST_FILES:,} files"
                raise FileError(f"it unpacks to over {limit}: pack less.")
            for member in members:
                name = PureWindowsPath(member.filename)  # It splits at both kinds of slash.
                if name.anchor or ".." in name.parts or not name.parts:
                    raise FileError(f"it holds {member.filename!r}: pack relative paths only.")
                if not member.is_dir() and {"__MACOSX", ".DS_Store"}.isdisjoint(name.parts):
                    files[name.parts] = archive.read(member)
    except FileError:
        raise
    except Exception as error:  # Each method of compression has errors of its own.
        raise FileError(f"it is not a readable .zip ({error}): pack it again.") from error
    return files
