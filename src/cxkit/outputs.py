"""The one rule for every output: what a command did not write itself is never lost.

A command may replace a file only while it is byte for byte what that command last left there.
Any other file is first copied to `NAME.1.bak`. The digests that tell are in the user's state
folder, so outputs need no marks of their own. Where a digest is missing, a copy is kept.
"""

import contextlib
import hashlib
import itertools
import os
import shutil
import sys
from collections.abc import Iterator
from os.path import getsize, isfile, lexists, realpath
from pathlib import Path

import filelock
import platformdirs

from cxkit.errors import FileError
from cxkit.files import file_digest, write_file
from cxkit.paths import is_folder, user_path


def write_output(path: str | os.PathLike[str], contents: str | bytes, command: str) -> None:
    """Write the output of `command`, such as "export", keeping a copy of any other file there."""
    data = contents.encode() if isinstance(contents, str) else contents
    with output(path, command, new_digest=hashlib.sha256(data).hexdigest()):
        write_file(path, data)


@contextlib.contextmanager
def output(path: str | os.PathLike[str], command: str, *, new_digest: str = "") -> Iterator[None]:
    """As `write_output`, around a block that writes the file itself, perhaps bit by bit."""
    target = Path(realpath(user_path(path)))
    key = hashlib.sha256(os.fsencode(target) + b"\0" + os.fsencode(command)).hexdigest()
    receipt = platformdirs.user_state_path("cxkit") / "outputs" / key
    try:
        if isfile(target) and getsize(target):  # noqa: PTH113, PTH202 (they forgive overlong names)
            written = receipt.read_text() if os.access(receipt, os.R_OK) else ""
            if file_digest(target) not in (written, new_digest):
                _keep_a_copy(user_path(path))
    except OSError as error:
        raise FileError(
            f"cannot keep a copy of {path} before replacing it: {error.strerror}. "
            "Choose another path."
        ) from error
    try:
        yield
    finally:
        with contextlib.suppress(OSError, FileError):  # Then the next run keeps a copy.
            if target.is_file():
                write_file(receipt, file_digest(target))


@contextlib.contextmanager
def lock(path: str | os.PathLike[str]) -> Iterator[None]:
    """Hold a file or an existing folder for one run. The system frees it however the run ends."""
    target = Path(realpath(user_path(path)))
    lock_path = target / ".lock" if is_folder(target) else target.with_name(f".{target.name}.lock")
    with contextlib.ExitStack() as stack:
        try:
            lock_path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(lock_path, blocking=False))
        except filelock.Timeout:
            raise FileError(
                f"{path} is in use by another run: wait for it to end, or choose another path."
            ) from None
        except OSError as error:
            cause = error.strerror or error
            raise FileError(f"cannot write {path}: {cause}. Choose another path.") from error
        yield


def _keep_a_copy(path: Path) -> None:
    copies = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
    copy = next(each for each in copies if not lexists(each))
    shutil.copy2(path, copy)
    print(f"The old {path} was edited or written elsewhere: it is kept as {copy}.", file=sys.stderr)
