"""Copying a definition out of its source with its comments, and editing it by position."""

import ast
import functools
import itertools
import re

from cxkit.bundle.checker.lint import parents_in
from cxkit.sources.magics import parse
from cxkit.sources.scopes import Definition

_HEADER = re.compile(rb"(?:async\s+)?(?:def|class)[\s\\]+([^\s(:\[]+)")
_FILE_COMMENT = re.compile(rb"#\s*(!|-\*-|coding[:=]|%%|In\[)")


class Source:
    """The text of a file or a cell, parsed. The parser counts columns in UTF-8 bytes; so do we."""

    def __init__(self, text: str) -> None:
        self.tree = parse(text)
        self.data = text.encode() + b"\n"
        self.lines = self.data.split(b"\n")
        self.starts = [0, 0, *itertools.accumulate(len(line) + 1 for line in self.lines)]
        """Where each line starts, by its number from 1."""

    def span(self, node: ast.expr | ast.stmt | ast.arg | ast.keyword) -> tuple[int, int]:
        """Where a node starts and ends."""
        end = self.starts[node.end_lineno or node.lineno] + (node.end_col_offset or 0)
        return self.starts[node.lineno] + node.col_offset, end


@functools.lru_cache(maxsize=256)
def parsed(text: str) -> Source | None:
    """The text as a `Source`, or None if it is not Python."""
    try:
        return Source(text)
    except (SyntaxError, ValueError):
        return None


def first_line(node: ast.expr | ast.stmt) -> int:
    """The line on which a node starts, counting its decorators, as its code object does."""
    return min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", []))])


class SourceEditor:
    """Collects edits to one statement or lambda, and gives its text for the top level of a file."""

    def __init__(self, source: Source, node: ast.stmt | ast.Lambda) -> None:
        self.source, self.node = source, node
        self.replaced: set[ast.AST] = set()
        """The nodes whose text is gone, so that the names in them no longer count."""
        self.parents = parents_in([node])
        self._edits: list[tuple[int, int, str]] = []

    def text_of(self, node: ast.expr | ast.stmt) -> str:
        """A node's text as it was written."""
        return self.source.data[slice(*self.source.span(node))].decode(errors="replace")

    def replace(self, node: ast.expr | ast.stmt | ast.keyword, text: str) -> None:
        """Write `text` in place of a node."""
        self.replaced.add(node)
        self._edits.append((*self.source.span(node), text))

    def replace_text(self, node: ast.expr, old: str, new: str) -> None:
        """Write `new` in place of the first `old` in a node, whose parts have no sure positions."""
        if (start := self.source.data.find(old.encode(), *self.source.span(node))) >= 0:
            self._edits.append((start, start + len(old.encode()), new))

    def is_replaced(self, node: ast.AST) -> bool:
        """Whether a node, or one around it, has been replaced."""
        parent = self.parents.get(node)
        return node in self.replaced or (parent is not None and self.is_replaced(parent))

    def rename(self, name: str) -> None:
        """Give the function or class another name."""
        assert isinstance(self.node, Definition)
        header = _HEADER.match(self.source.data, self.source.span(self.node)[0])
        assert header
        self._edits.append((*header.span(1), name))

    def redecorate(self, dropped: int, added: str = "") -> None:
        """Drop the first few decorators, and put the line `added` where they were."""
        assert isinstance(self.node, Definition)
        self.replaced.update(self.node.decorator_list[:dropped])
        following: ast.expr | ast.stmt = [*self.node.decorator_list, self.node][dropped]
        start, end = (self.source.starts[n] for n in (first_line(self.node), following.lineno))
        self._edits.append((start, end, added and f"{added}\n"))

    def drop_annotation(self, annotation: ast.expr, sign: bytes) -> None:
        """Remove an annotation with the `:` or `->` before it."""
        data, (start, end) = self.source.data, self.source.span(annotation)
        mark = data.rindex(sign, 0, start)
        for _ in range(data.count(b"(", mark, start)):
            end = data.index(b")", end) + 1
        mark = len(data[:mark].rstrip(b" "))
        equals = re.compile(rb" *= *").match(data, end)
        self.replaced.add(annotation)
        self._edits.append((mark, equals.end(), "=") if equals else (mark, end, ""))

    def text(self) -> str:
        """The edited text, at the left margin."""
        start, end = self.source.span(self.node)
        edits = self._edits
        if isinstance(self.node, ast.stmt):
            start, end, margins = self._with_comments(start, end)
            edits = margins + edits
        pieces, done = [], start
        for begin, finish, text in sorted(edits, key=lambda edit: (edit[0], not edit[2])):
            if begin >= done or finish > done:
                pieces += [self.source.data[done:begin].decode(), text]
                done = max(done, finish)
        return "".join(pieces) + self.source.data[done:end].decode()

    def _with_comments(self, start: int, end: int) -> tuple[int, int, list[tuple[int, int, str]]]:
        """The span with the comments above and beside it, and the edits that unindent it."""
        source, node = self.source, self.node
        margin = source.lines[node.lineno - 1][: node.col_offset]
        if margin.strip():
            return start, end, []
        first, last = first_line(node), node.end_lineno or node.lineno
        while first > 1 and _is_comment(source.lines[first - 2], margin):
            first -= 1
        if source.data[end : source.starts[last + 1]].strip().startswith(b"#"):
            end = source.starts[last + 1] - 1
        while last < len(source.lines) and _is_inner_comment(source.lines[last], margin):
            last += 1
            end = source.starts[last + 1] - 1
        in_strings = {
            line
            for each in ast.walk(node)
            if isinstance(each, ast.Constant | ast.JoinedStr)
            and not isinstance(self.parents[each], ast.Expr)
            for line in range(each.lineno + 1, (each.end_lineno or 0) + 1)
        }
        margins = [
            (source.starts[line], source.starts[line] + len(margin), "")
            for line in range(first, last + 1)
            if margin and line not in in_strings and source.lines[line - 1].startswith(margin)
        ]
        return source.starts[first], end, margins


def _is_comment(line: bytes, margin: bytes) -> bool:
    # Quotes mark what may be the last line of a string.
    looks_like_one = line.startswith(margin + b"#") and b'"""' not in line and b"'''" not in line
    return looks_like_one and not _FILE_COMMENT.match(line)


def _is_inner_comment(line: bytes, margin: bytes) -> bool:
    return line.lstrip().startswith(b"#") and len(line) - len(line.lstrip()) > len(margin)
