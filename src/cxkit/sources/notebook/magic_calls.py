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

from cxkit.sources.magics import SHELL_OUTPUT, Magic, parse, skipped

SHELL, MAGIC = "__shell__", "__magic__"
MAGIC_CALLS = (SHELL, MAGIC, SHELL_OUTPUT)

_SHOW_OR_INSTALL = (
    "apt apt-get autoreload cat conda config date df du echo free grep head history load_ext ls "
    "lscpu mamba matplotlib nproc nvidia-smi pinfo pinfo2 pip pip3 pwd reload_ext tail wc which "
    "who whos"
)
"""The programs and magics that change none of the user's files or variables."""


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
        case "run", _ if not _translated(magic):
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
        case ("cd", [_, *_]):
            with contextlib.suppress(ValueError):  # If the folder is absent, IPython goes on.
                folder = f"os.path.expanduser({_filled(shlex.split(magic.arguments)[-1])})"
                return f"import os; os.path.isdir({folder}) and os.chdir({folder})"
        case ("!", ["mkdir", "-p", name] | ["mkdir", name]):
            if set(name).isdisjoint("~${}*;&|>'\""):
                return f"import os; os.makedirs({name!r}, exist_ok=True)"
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
    return program in _SHOW_OR_INSTALL.split() and set(targets) <= {"/dev/null"}
