"""What a file says, for where it must not be run: sorting a folder, or opening an old tournament.

What an agent really uses is in `usage.py`.
"""

import ast
import contextlib
from collections.abc import Iterator
from pathlib import Path, PurePath

from cxkit.errors import InputError
from cxkit.files import decode_text, read_text
from cxkit.sources.archives import is_archive, read_archive
from cxkit.sources.magics import without_magics
from cxkit.sources.modules import imported_modules
from cxkit.sources.notebook.reader import Notebook

TEXT_SUFFIXES = (".csv", ".json", ".jsonl", ".toml", ".tsv", ".txt", ".yaml", ".yml")
DATA_SUFFIXES = (
    *TEXT_SUFFIXES,
    *(".bin", ".book", ".bz2", ".ckpt", ".dat", ".gz", ".h5", ".hdf5", ".joblib", ".keras"),
    *(".model", ".msgpack", ".npy", ".npz", ".onnx", ".parquet", ".pickle", ".pkl", ".pt"),
    *(".pth", ".safetensors", ".so", ".tflite", ".xz", ".zip"),
)
_LONGEST_NAME = 80


def named_files(path: Path) -> list[Path]:
    """A file, the modules in its folder that it has imports for, and the data that they name.

    Folders of versions 1 and 2 hold a digest of these, in this order.
    """
    found = [path.absolute()]
    folder = found[0].parent
    if is_archive(path):
        return found
    for file in found:  # The list grows as it is read.
        found += [each for each in dict.fromkeys(_named_in(file, folder)) if each not in found]
    return found


def statements_in(file: Path) -> list[ast.stmt]:
    """The top-level statements of a file or a notebook, as far as it can be parsed."""
    statements = []
    for text in _code_in(file):
        with contextlib.suppress(SyntaxError):
            statements += without_magics(text).tree.body
    return statements


def _code_in(file: Path) -> list[str]:
    """The text of a Python file, or of each cell or module in a notebook or an archive."""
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
    return short and PurePath(str(value)).suffix.lower() in DATA_SUFFIXES


def _module_files(module: str, folder: Path) -> list[Path]:
    top = module.partition(".")[0]
    if (folder / f"{top}.py").is_file():
        return [folder / f"{top}.py"]
    return sorted((folder / top).rglob("*.py"))
