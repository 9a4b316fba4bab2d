"""The files that an agent is made of, as far as its source text shows."""

import ast
import contextlib
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from cxkit.errors import InputError
from cxkit.sources.archives import is_archive, read_archive
from cxkit.sources.magics import without_magics
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.text import decode_text, read_bytes, read_text

LOG_SUFFIXES = (".csv", ".json", ".jsonl", ".toml", ".tsv", ".txt", ".yaml", ".yml")
DATA_SUFFIXES = (
    *LOG_SUFFIXES,
    *(".bin", ".book", ".bz2", ".ckpt", ".dat", ".gz", ".h5", ".hdf5", ".joblib", ".keras"),
    *(".model", ".msgpack", ".npy", ".npz", ".onnx", ".parquet", ".pickle", ".pkl", ".pt"),
    *(".pth", ".safetensors", ".so", ".tflite", ".xz", ".zip"),
)

_WRITES = re.compile(
    r"""open\((?:.{0,200}[,=] *)?["'][wax]t?\+?["']"""
    r"|\b(?:to_csv|write_text|savetxt|touch|os\.write|basicConfig|FileHandler)\("
)


def files_read_by(path: Path) -> list[Path]:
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
    return kept if kept != files and mention(files, _WRITES) else files


def mention(files: list[Path], pattern: re.Pattern[str]) -> bool:
    """Whether the code in any of these files has a match."""
    return any(pattern.search(text) for file in files for text in _code_in(file))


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
