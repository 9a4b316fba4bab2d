"""Finding the syntax that a newer Python accepts and the server's Python 3.11 rejects.

`ast.parse(feature_version=...)` knows all of it but the f-strings of PEP 701, which parso reads.
"""

import ast
import sys
import warnings

import parso

SERVER_PYTHON = (3, 11)


def newer_syntax(source: str) -> tuple[int, str] | None:
    """The first line of valid source that Python 3.11 would reject, and the reason."""
    if sys.version_info[:2] == SERVER_PYTHON:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, feature_version=SERVER_PYTHON)
    except SyntaxError as error:
        return error.lineno or 1, error.msg[0].lower() + error.msg[1:]
    strings = {node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)}
    strings -= {getattr(part, "format_spec", None) for node in strings for part in node.values}
    for node in sorted(strings, key=lambda node: node.lineno):
        if not _is_older_fstring(ast.get_source_segment(source, node)):
            return node.lineno, (
                "there an f-string cannot hold its own kind of quote, a backslash, a comment or a "
                "line break inside `{}`, a space after `!r`, or formats nested twice"
            )
    return None


def _is_older_fstring(text: str | None) -> bool:
    grammar = parso.load_grammar(version="3.11")
    module = grammar.parse(f"async def f(): ({text})")
    leaf = module.get_first_leaf()
    while leaf := leaf.get_next_leaf():  # parso allows a space after a conversion.
        if leaf.parent.type == "fstring_conversion" and leaf.get_next_leaf().prefix:
            return False
    return not grammar.iter_errors(module)
