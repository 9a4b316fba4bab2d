"""The Python that takes the place of each magic in a notebook.

A magic is translated, or dropped if it changes nothing. Any other becomes a call that refuses the
notebook when it is reached.
"""

import ast
import contextlib
import getopt
import itertools
import shlex
from pathlib import PurePosixPath

from cxkit.sources.magics import SHELL_OUTPUT, Magic, magic_called, parse, skipped

SHELL, MAGIC = "__shell__", "__magic__"
MAGIC_CALLS = (SHELL, MAGIC, SHELL_OUTPUT)

_SHOW_OR_INSTALL = (
    "apt apt-get autoreload cat conda config date df du echo free grep head history load_ext ls "
    "lscpu mamba matplotlib nproc nvidia-smi pinfo pinfo2 pip pip3 pwd reload_ext tail wc which "
    "who whos"
)
"""The programs and magics that change none of the user's files or variables."""


class ExplicitMagics(ast.NodeTransformer):
    """Treats a magic that is written as a call of `get_ipython()` as any other, and notes it."""

    def __init__(self, magics: dict[int, Magic]) -> None:
        self._magics = magics

    def visit_Expr(self, node: ast.Expr) -> ast.stmt | list[ast.stmt]:
        if not (magic := magic_called(node)):
            return node
        self._magics[node.lineno], tree = magic, parse(as_python(magic))
        return ast.increment_lineno(tree, node.lineno - 1).body

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        """IPython's own `get_ipython` would say that this is no kernel."""
        node.names = [each for each in node.names if each.asname or each.name != "get_ipython"]
        return node if node.names else ast.copy_location(ast.Pass(), node)


def as_python(magic: Magic) -> str:
    """One line of Python for a line's magic."""
    if python := _translated(magic):
        return python
    if _only_shows_or_installs(f"{magic.name} {magic.arguments}".removeprefix("!")):
        return skipped(magic)
    return f"{magic.assignment}{SHELL if magic.name == '!' else MAGIC}()"


def names_bound(magic: Magic) -> list[str]:
    """What `%store -r` or `%run` may bind. "*" stands for any name."""
    match magic.name, magic.arguments.split():
        case "store", ["-r", *names]:
            return names or ["*"]
        case "run", _:
            return ["*"]
    return []


def _translated(magic: Magic) -> str:
    """The Python for `%timeit`, `%run`, `%env`, `%cd` or `!mkdir`, where there is any."""
    match "" if magic.assignment else magic.name, magic.arguments.split():
        case "timeit", _:
            with contextlib.suppress(getopt.GetoptError, SyntaxError):
                code = " ".join(getopt.getopt(magic.arguments.split(" "), "n:r:p:tcqo")[1])
                match parse(code).body:  # What it assigns is local to the timing.
                    case [ast.Expr(timed) | ast.Assign([ast.Name()], timed)]:
                        return ast.unparse(timed)
        case "run", [file] | ["-i", file]:
            path = PurePosixPath(file)
            if path.stem.isidentifier() and str(path) == f"{path.stem}.py":
                return f"from {path.stem} import *"
        case "env" | "set_env", [_, *_]:
            name, _, value = magic.arguments.partition("=" if "=" in magic.arguments else " ")
            with contextlib.suppress(ValueError):  # A brace is left open.
                setting = f"import os; os.environ[{name.strip()!r}] = {_filled(value.strip())}"
                return setting if value else "pass"
        case "cd", ["-q", first, *_] | [first, *_] if first[0] != "-":
            with contextlib.suppress(ValueError):  # If the folder is absent, IPython goes on.
                name = " ".join(shlex.split(magic.arguments.removeprefix("-q ")))
                folder = f"os.path.expanduser({_filled(name)})"
                return f"import os; os.path.isdir({folder}) and os.chdir({folder})"
        case "!", ["mkdir", "-p", *names] | ["mkdir", *names] if names:
            if all(name[0] != "-" and set(name).isdisjoint("~${}*;&|>#'\"") for name in names):
                return "import os" + "".join(f"; os.makedirs({n!r}, exist_ok=True)" for n in names)
    return ""


def _filled(text: str) -> str:
    """An expression for text in which IPython fills in each `$name` and `{expression}`."""
    from IPython.utils.text import DollarFormatter

    parts = [
        f"{plain!r} + format({field}, {spec or ''!r})" if field else repr(plain)
        for plain, field, spec, _ in DollarFormatter().parse(text)
    ]
    return " + ".join(parts) or "''"


def _only_shows_or_installs(line: str) -> bool:
    lexer = shlex.shlex(line, punctuation_chars=True)
    lexer.whitespace_split = True
    try:
        words = list(lexer)
    except ValueError:  # A quotation is left open.
        return False
    groups = itertools.groupby(words, lambda word: word in ("|", "||", "&&", ";"))
    return all(_is_harmless(list(command)) for is_separator, command in groups if not is_separator)


def _is_harmless(command: list[str]) -> bool:
    program = command[2] if command[1:2] == ["-m"] and command[2:] else command[0]
    targets = (after for word, after in itertools.pairwise(command) if word[-1:] == ">")
    is_shown = program in _SHOW_OR_INSTALL.split() or command[1:] in (["--version"], ["-V"])
    return is_shown and set(targets) <= {"/dev/null"}
