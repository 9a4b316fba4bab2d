"""Finding the syntax that a newer Python accepts and the server's Python 3.11 rejects.

`ast.parse(feature_version=...)` knows all of it but the f-strings of PEP 701.
"""

import ast
import io
import re
import sys
import tokenize
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

SERVER_PYTHON = (3, 11)


@dataclass
class _FString:
    quote: str
    brackets: str = ""
    """Those that are open, with `:` in place of the `{` of a field whose format has begun."""


def newer_syntax(source: str) -> tuple[int, str] | None:
    """The first line of valid source that Python 3.11 would reject, and the reason."""
    if sys.version_info[:2] == SERVER_PYTHON:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source, feature_version=SERVER_PYTHON)
            return next(_newer_fstrings(source), None)
    except SyntaxError as error:
        return error.lineno or 1, error.msg[0].lower() + error.msg[1:]


def _newer_fstrings(source: str) -> Iterator[tuple[int, str]]:
    """Python 3.11 reads an f-string as any other string, and only then looks for its fields."""
    strings: list[_FString] = []
    previous = before = tokenize.TokenInfo(tokenize.NL, "", (1, 0), (1, 0), "")
    for token in tokenize.generate_tokens(io.StringIO(source, newline=None).readline):
        kind, text, line = tokenize.tok_name[token.type], token.string, token.start[0]
        is_text = kind in ("FSTRING_MIDDLE", "FSTRING_END")
        around = strings[:-1] if is_text else strings  # The f-strings whose code holds the token.
        if around:
            is_continued = line > previous.end[0] and previous.type != tokenize.NL
            if any(each.quote in text for each in around):
                yield line, "an f-string holds its own kind of quote inside `{}`"
            elif "\\" in text or (is_continued and previous.string != ""):
                yield line, "an f-string holds a backslash inside `{}`"
            elif token.type == tokenize.COMMENT:
                yield line, "an f-string holds a comment inside `{}`"
            elif "\n" in text and any(len(each.quote) == 1 for each in around):
                yield line, "an f-string in single quotes runs over several lines"
            elif before.string == "!" and before.type == tokenize.OP and token.start > previous.end:
                yield line, "an f-string has a space after its conversion"
        if kind == "FSTRING_START":
            strings.append(_FString(re.sub("[A-Za-z]", "", text)))
        elif kind == "FSTRING_END":
            strings.pop()
        elif strings and token.type == tokenize.OP:
            inner = strings[-1]
            if text == "{" and inner.brackets == "::":
                yield line, "an f-string's format is nested too deeply"
            elif text in ("(", "[", "{"):
                inner.brackets += text
            elif text in (")", "]", "}"):
                inner.brackets = inner.brackets[:-1]
            elif text == ":" and inner.brackets.lstrip(":") == "{":
                inner.brackets = inner.brackets[:-1] + ":"
        before, previous = previous, token
