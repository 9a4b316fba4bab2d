"""The few functions that an export may need when it runs. They are copied into it as source."""

import base64
import bz2
import importlib
import io
import os
import pickle
import shutil
import sys
import tempfile
import traceback
import weakref
from collections.abc import Callable
from importlib import machinery
from pathlib import Path
from types import ModuleType
from typing import Any

from cxkit.board.helpers import legal_moves
from cxkit.board.protocol import Agent, Configuration, Observation


def unpack(text: str) -> bytes:
    """Bytes that were written into this file as text."""
    codec, _, letters = text.partition(":")
    data = base64.b64decode(letters)
    return bz2.decompress(data) if codec == "bz2" else data


def unpack_table(text: str, named: list[Any]) -> Any:
    """A large table. It holds data only, and points into `named` for its classes and functions."""

    class Reader(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            if name == "external_ref":
                return named.__getitem__
            return super().find_class(module, name)

    return Reader(io.BytesIO(unpack(text))).load()


def restore(target: Any, state: Any) -> None:
    """Give a new object the attributes that the original had."""
    if hasattr(type(target), "__setstate__"):
        target.__setstate__(state)
        return
    attributes, slots = state if isinstance(state, tuple) else (state, {})
    if attributes:
        vars(target).update(attributes)
    for name, value in slots.items():
        object.__setattr__(target, name, value)


def install(
    package: str, sources: dict[str, str], files: dict[str, str], machine_code: str = ""
) -> Callable[..., Any]:
    """Make modules importable under a private name, and return a function that imports them.

    They outlive this file's globals, so the machine code loads once a process and not once a game.
    """

    class Finder:
        def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
            top, _, rest = name.partition(".")
            if top != package or rest not in sources:
                return None
            is_package = not rest or any(each.startswith(f"{rest}.") for each in sources)
            loader: Any = self
            return machinery.ModuleSpec(name, loader, is_package=is_package)

        def create_module(self, spec: Any) -> None:
            return None

        def get_source(self, name: str) -> str:
            return sources[name.partition(".")[2]]

        def exec_module(self, module: ModuleType) -> None:
            name = module.__name__
            exec(compile(self.get_source(name), name, "exec"), vars(module))
            if name == f"{package}.models.shipped":
                module.EMBEDDED.update({file: unpack(text) for file, text in files.items()})

    def kit(name: str) -> Any:
        return importlib.import_module(f"{package}.{name}")

    if package not in sys.modules:
        sys.meta_path.insert(0, Finder())
        if machine_code:
            kit("search.startup").use_machine_code(unpack(machine_code))
    return kit


def agent_folder(files: dict[str, tuple[int, str]]) -> str:
    """The folder that holds the agent's files: a new one for these, or else that of this file."""
    if not files:
        return os.path.dirname(os.path.abspath(sys._getframe().f_code.co_filename))  # noqa: PTH100, PTH120
    folder = tempfile.mkdtemp()
    weakref.finalize(agent_folder, shutil.rmtree, folder, True)
    for name, (mode, text) in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(unpack(text))
        path.chmod(mode)
    return folder


def play_in(folder: str, agent: Agent, obs: Observation, config: Configuration) -> int:
    """Ask for a move from within the folder that holds the agent's files."""
    before = Path.cwd()
    os.chdir(folder)
    try:
        return agent(obs, config)
    finally:
        os.chdir(before)


def play_safely(agent: Agent, obs: Observation, config: Configuration) -> int:
    """The agent's move. If it raises or its move is illegal, log that and play a legal one."""
    moves = legal_moves(obs, config)
    try:
        move = agent(obs, config)
        if move in moves:
            return move
        sys.audit("cxkit.safe_mode", move)  # `cxkit check` listens for this.
        print(f"safe mode: the agent chose {move}, which is illegal", file=sys.stderr)
    except (Exception, SystemExit) as error:
        sys.audit("cxkit.safe_mode", error)
        print(f"safe mode: the agent failed\n{traceback.format_exc()}", file=sys.stderr)
    return moves[len(moves) // 2]
