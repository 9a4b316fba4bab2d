"""Writing a file so that a crash leaves the old contents or the new, never a mixture."""

import contextlib
import os
from pathlib import Path

from cxkit.errors import FileError
from cxkit.paths import user_path


def write_file(path: str | os.PathLike[str], contents: str | bytes) -> None:
    """Replace `path` with `contents`, making its folder if need be. Text is UTF-8, unchanged."""
    given = user_path(path)
    target = Path(os.path.realpath(given))
    data = contents.encode() if isinstance(contents, str) else contents
    draft = target.parent / f".{target.name[:64]}.{os.urandom(4).hex()}.part"
    try:
        if given.exists() and not given.is_file():
            given.write_bytes(data)  # A device or a pipe must not be renamed over.
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}. Choose another path.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
