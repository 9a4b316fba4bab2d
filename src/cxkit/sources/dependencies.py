"""The files that an agent depends on: those that its source names, and those that it opens.

The first kind makes up its fingerprint in a tournament's folder, so that rule must not change.
"""

import ast
import contextlib
import hashlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cxkit.errors import InputError
from cxkit.files import decode_text, read_bytes, read_text
from cxkit.sources.archives import is_archive, read_archive
from cxkit.sources.magics import without_magics
from cxkit.sources.modules import imported_modules, library_folders
from cxkit.sources.notebook.reader import Notebook

LOG_SUFFIXES = (".csv", ".json", ".jsonl", ".toml", ".tsv", ".txt", ".yaml", ".yml")
DATA_SUFFIXES = (
    *LOG_SUFFIXES,
    *(".bin", ".book", ".bz2", ".ckpt", ".dat", ".gz", ".h5", ".hdf5", ".joblib", ".keras"),
    *(".model", ".msgpack", ".npy", ".npz", ".onnx", ".parquet", ".pickle", ".pkl", ".pt"),
    *(".pth", ".safetensors", ".so", ".tflite", ".xz", ".zip"),
)

_OPENING_EVENTS = frozenset({"open", "ctypes.dlopen", "sqlite3.connect"})
_LONGEST_NAME = 80
_LARGEST_FILE = 2**31
_CACHE = "__pycache__"
_SYSTEM_FOLDERS = ("/dev", "/etc", "/proc", "/sys", "/usr/lib", "/usr/share")
_WRITES = re.compile(
    r"""open\((?:.{0,200}[,=] *)?["'][wax]t?\+?["']"""
    r"|\b(?:to_csv|write_text|savetxt|touch|os\.write|basicConfig|FileHandler)\("
)


def agent_files(path: Path) -> list[Path]:
    """An agent's file, the modules that it imports from its folder, and the data that they name."""
    found = [path.absolute()]
    folder = found[0].parent
    if is_archive(path):
        return found
    for file in found:  # The list grows as it is read.
        found += [each for each in dict.fromkeys(_named_in(file, folder)) if each not in found]
    return found


def without_logs(files: list[Path]) -> list[Path]:
    """Those of an agent's files that make it what it is: not text that it may write itself."""
    kept = [file for file in files if file.suffix.lower() not in LOG_SUFFIXES]
    writes = (_WRITES.search(text) for file in files for text in _code_in(file))
    return kept if kept != files and any(writes) else files


def statements_in(file: Path) -> list[ast.stmt]:
    """The top-level statements of a file or a notebook, as far as it can be parsed."""
    statements = []
    for text in _code_in(file):
        with contextlib.suppress(SyntaxError):
            statements += without_magics(text).tree.body
    return statements


def _code_in(file: Path) -> list[str]:
    with contextlib.suppress(InputError):
        if file.suffix.lower() == ".py":
            return [read_text(file)]
        if is_archive(file):
            members = read_archive(file).items()
            return [decode_text(data, name) for name, data in members if name.endswith(".py")]
        if file.suffix.lower() == ".ipynb":
            notebook = Notebook(file)
            return [*notebook.cells.values(), *notebook.written.values()]
    return []


def _named_in(file: Path, folder: Path) -> Iterator[Path]:
    for node in ast.walk(ast.Module(statements_in(file), [])):
        for module, _ in imported_modules([node]):
            yield from _module_files(module, folder)
        if isinstance(node, ast.Constant) and _names_data(name := node.value):
            places = (base / str(name).lstrip("/\\") for base in (folder, Path.cwd()))
            yield from filter(Path.is_file, places)


def _names_data(value: object) -> bool:
    short = isinstance(value, str) and len(value) < _LONGEST_NAME and value.isprintable()
    return short and str(value).lower().endswith(DATA_SUFFIXES)


def _module_files(module: str, folder: Path) -> list[Path]:
    top = module.partition(".")[0]
    if (folder / f"{top}.py").is_file():
        return [folder / f"{top}.py"]
    return sorted((folder / top).rglob("*.py"))


def log_opened_files(log: str) -> None:
    """From now on, append to `log` each file that this process opens, or tries to, for reading."""
    descriptor, seen = os.open(log, os.O_WRONLY | os.O_APPEND), set()

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _OPENING_EVENTS or not isinstance(arguments[0], str | bytes | os.PathLike):
            return
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_TRUNC):
            return
        if (path := os.path.abspath(os.fsdecode(arguments[0]))) not in seen:  # noqa: PTH100
            seen.add(path)
            os.write(descriptor, os.fsencode(path) + b"\0")

    sys.addaudithook(audit)


def opened_files(log: Path) -> set[Path]:
    """Empty such a log, and return the user's files in it: none of a library or of the system."""
    paths = {Path(os.fsdecode(name)) for name in log.read_bytes().split(b"\0")[:-1]}
    log.write_bytes(b"")
    others: list[str | Path] = [*library_folders(), *_SYSTEM_FOLDERS, Path(__file__).parents[1]]
    others += Path.home().glob(".*")  # Libraries keep their settings and caches there.
    others = [folder for folder in others if not Path.cwd().is_relative_to(folder)]
    return {path for path in map(_source_of, paths) if not any(map(path.is_relative_to, others))}


def _source_of(path: Path) -> Path:
    """An import opens a module's cached bytecode in place of its source."""
    if sys.pycache_prefix and path.is_relative_to(sys.pycache_prefix):
        path = Path(path.anchor, path.parent.relative_to(sys.pycache_prefix), _CACHE, path.name)
    if path.parent.name != _CACHE:
        return path
    return path.parents[1] / f"{path.name.partition('.')[0]}.py"


def digest_of_files(files: list[Path]) -> str:
    """A digest of the files' contents, wherever they lie."""
    parts = (hashlib.sha256(read_bytes(file, _LARGEST_FILE)).digest() for file in files)
    return hashlib.sha256(b"".join(parts)).hexdigest()
