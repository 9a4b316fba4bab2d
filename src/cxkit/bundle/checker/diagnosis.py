"""Turning one reply of a submission into a finding: a crash, an exception or a bad move."""

from dataclasses import replace

from cxkit.arena.play.referee import Forfeit, check_move
from cxkit.board.position import Position
from cxkit.bundle.checker.findings import (
    EXPORT,
    Finding,
    missing_import,
    shown_move,
    undefined_name,
)
from cxkit.bundle.isolated import Reply
from cxkit.sources.server_folder import SERVER_FOLDER

_LEGAL = "choose among `[c for c in range(config.columns) if obs.board[c] == 0]`."


def diagnose(reply: Reply, position: Position | None) -> Finding | None:
    """What is wrong with the reply in a position, or with loading if there is no position."""
    if "stopped" in reply:
        fix = "look for `os._exit`, an index out of range in compiled code, or too much memory."
        return Finding("crash", "its process died.", fix, reply["line"], position)
    if "error" in reply:
        finding: Finding | None = _of_exception(reply, position)
    else:
        finding = _of_move(reply, position) if position else None
    if finding and reply["covered"]:
        return replace(finding, message=f"{finding.message} Only safe mode keeps it in the game.")
    return finding


def _of_move(reply: Reply, position: Position) -> Finding | None:
    move, rules = reply["move"], position.rules
    forfeit = check_move(move, position.board, rules, none_plays_zero=False)
    if not isinstance(forfeit, Forfeit):
        return None
    if move is None:
        return _of_type(reply["type"], reply["shown"], position)
    fix = _LEGAL if rules.gravity else "choose a cell where `obs.board[cell] == 0`."
    if move not in range(rules.actions):
        return Finding(
            "off-board",
            f"it returned {move}, but the moves are 0 to {rules.actions - 1}.",
            fix,
            None,
            position,
        )
    state = "full" if rules.gravity else "taken"
    message = f"it returned {shown_move(move, position)}, which is {state}."
    return Finding("full-column", message, fix, None, position)


def _of_type(kind: str, shown: str, position: Position) -> Finding:
    code, effect, fix = "not-an-integer", "forfeits", "return one column as an `int`."
    if kind == "none":
        code, effect = "returns-none", "plays column 0 until it is full, then forfeits"
        fix = "end every path through the agent with `return`."
    elif kind == "whole":
        code, fix = "numpy-integer", "write `return int(move)`."
    elif kind == "real":
        code, effect = "returns-float", "forfeits, or stops the host itself"
        fix = "divide with `//`, or write `return int(move)`."
    return Finding(code, f"it returned {shown}, not an `int`, which {effect}.", fix, None, position)


def _of_exception(reply: Reply, position: Position | None) -> Finding:
    kinds, subject, line = reply["kinds"], reply["subject"], reply["line"]
    raised = f"{reply['error']}: {reply['message']}".rstrip(": .")
    raised += f" at {reply['place']}" if reply["place"] else ""
    if "NameError" in kinds and subject and "UnboundLocalError" not in kinds:
        return undefined_name(subject, line, position)
    if "ImportError" in kinds:
        if subject and ("ModuleNotFoundError" in kinds or subject == "numba"):
            return missing_import(subject.partition(".")[0], line, position)
        return Finding("missing-import", f"it raised {raised}.", f"{EXPORT}.", line, position)
    if "FileNotFoundError" in kinds or reply["is_library"]:
        message = f"it needs a file that is not there when it runs ({subject or reply['message']})."
        if reply["is_library"] and not reply["refused"]:
            message = f"it cannot load a library ({reply['message']})."
        fix = (
            f"{EXPORT} on this file, which brings along the files that it uses. By hand, pack them "
            f"in a .tar.gz, and name each as `{SERVER_FOLDER}/NAME`."
        )
        return Finding("missing-file", message, fix, line, position)
    if "PermissionError" in kinds and subject.startswith(SERVER_FOLDER):
        fix = f"if that is a program, `chmod +x` it before you pack it, or {EXPORT} on this file."
        return Finding("exception", f"it raised {raised}.", fix, line, position)
    if "DeprecationWarning" in kinds:
        message = f"the server's NumPy 2.4 raises an error where this one warns: {reply['message']}"
        return Finding("numpy-version", message, "rewrite that line as NumPy says.", line, position)
    if reply["at_the_call"] and "TypeError" in kinds:
        fix = f"end the file with a plain `def agent(obs, config)`, or {EXPORT}."
        return Finding("signature", f"the host's call raised {raised}.", fix, line, position)
    message = f"{'it' if position else 'loading it'} raised {raised}."
    return Finding("exception", message, "correct that line.", line, position)
