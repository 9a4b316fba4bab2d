"""The files that an agent is made of, as far as its source text shows."""

import ast
import hashlib
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from cxkit.errors import InputError
from cxkit.sources.magics import without_magics
from cxkit.sources.text import read_bytes, read_text

DATA_SUFFIXES = (
    *(".bin", ".csv", ".gz", ".h5", ".joblib", ".json", ".keras", ".npy", ".npz", ".onnx"),
    *(".pickle", ".pkl", ".pt", ".pth", ".safetensors", ".zip"),
)
LOG_SUFFIXES = (".csv", ".json")

_WRITES = re.compile(rb"""open\([^)\n]{0,200}["'][wax]t?\+?["']|\.(?:to_csv|write_text)\(""")


def files_read_by(path: Path) -> list[Path]:
    """An agent's file, the modules that it imports from its folder, and the data that they name."""
    found = [path.absolute()]
    folder = found[0].parent
    for file in found:  # The list grows as it is read.
        if file.suffix.lower() == ".py":
            found += [each for each in dict.fromkeys(_named_in(file, folder)) if each not in found]
    return found


def without_logs(files: list[Path]) -> list[Path]:
    """Those of an agent's files that make it what it is: not text that it may write itself."""
    sources = (read_bytes(file) for file in files if file.suffix.lower() == ".py")
    kept = [file for file in files if file.suffix.lower() not in LOG_SUFFIXES]
    return kept if kept != files and any(map(_WRITES.search, sources)) else files


def syntax_tree(file: Path) -> ast.Module:
    """A Python file's tree, which is empty if the file cannot be parsed."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(without_magics(read_text(file))[0])
    except (SyntaxError, InputError, RecursionError, MemoryError):
        return ast.Module([], [])


def _named_in(file: Path, folder: Path) -> Iterator[Path]:
    for node in ast.walk(syntax_tree(file)):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _module_files(alias.name, folder)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from _module_files(node.module, folder)
        elif isinstance(node, ast.Constant) and _names_data(name := node.value):
            places = (base / str(name).lstrip("/\\") for base in (folder, Path.cwd()))
            yield from filter(Path.is_file, places)


def _names_data(value: object) -> bool:
    short = isinstance(value, str) and len(value) < 80 and value.isprintable()
    return short and str(value).lower().endswith(DATA_SUFFIXES)


def _module_files(module: str, folder: Path) -> list[Path]:
    top = module.partition(".")[0]
    if (folder / f"{top}.py").is_file():
        return [folder / f"{top}.py"]
    return sorted((folder / top).rglob("*.py"))


def digest_of_files(files: list[Path]) -> str:
    """A digest of the files' contents, wherever they lie."""
    parts = (hashlib.sha256(read_bytes(file, 2**31)).digest() for file in files)
    return hashlib.sha256(b"".join(parts)).hexdigest()
