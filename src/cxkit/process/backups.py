"""Undoing changes to files. The backups are on disk, so they outlast a child that makes them."""

import contextlib
import filecmp
import hashlib
import os
import shutil
from pathlib import Path


def back_up(path: Path, backups: Path) -> None:
    """Keep a file in the folder `backups`, or note its absence. Only the first call counts."""
    backup = backups / hashlib.sha256(os.fsencode(path)).hexdigest()
    if not (entry := backup.with_suffix(".path")).exists():
        if path.is_file():
            shutil.copy2(path, backup)
        if backup.exists() or not os.path.lexists(path):
            entry.write_bytes(os.fsencode(path))


def restore(backups: Path) -> list[Path]:
    """Put back each file that has changed, and return their paths."""
    changed = []
    for entry in backups.glob("*.path"):
        path, backup = Path(os.fsdecode(entry.read_bytes())), entry.with_suffix("")
        with contextlib.suppress(OSError):
            if not backup.exists():
                path.unlink()
            elif path.exists() and filecmp.cmp(backup, path, shallow=False):
                continue
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(backup, path)
            changed.append(path)
    return changed
