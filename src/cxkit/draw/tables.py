"""The one table renderer: for terminals, notebooks, pages and spreadsheets. Text stays text."""

import csv
import html
import io
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cxkit.draw.text import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text

MIN_GRAPHIC_WIDTH, MAX_GRAPHIC_WIDTH = 10, 28
"""In characters, for the intervals and bars of a table in a terminal."""
_UNLIMITED_WIDTH = 10_000
_TERMINAL_STYLES = {"strong": "bold", "quiet": "dim", "good": "green", "bad": "red", "": ""}
_ASCII = str.maketrans({"×": "x", "·": "-", "–": "-", "…": "~", "─": "-", "●": "o", "█": "#"})


class Cell(NamedTuple):
    """Text with a tone: `strong`, `quiet`, `good` or `bad`."""

    text: str
    tone: str = ""


class Interval(NamedTuple):
    """An estimate between two limits, each from 0 to 1."""

    low: float
    middle: float
    high: float

    def drawn(self, width: int) -> str:
        """A line with a dot on it."""
        low, middle, high = (round(each * (width - 1)) for each in self)
        return (" " * low + "─" * (middle - low) + "●" + "─" * (high - middle)).ljust(width)


class Bar(NamedTuple):
    """A bar of a bar chart, with a length from 0 to 1."""

    length: float

    def drawn(self, width: int) -> str:
        """A row of blocks."""
        return "█" * round(self.length * width)


Value = str | Cell | Interval | Bar


@dataclass(frozen=True)
class Table:
    """Rows under headings."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Value]]
    wrapped: int = 0
    """The one column that may wrap in a narrow terminal. It is aligned left."""
    left: Container[int] = ()
    """Other columns to align left."""

    def html(self) -> str:
        """The table as HTML, without intervals: a page has room for a real plot."""

        def cell(tag: str, column: int, value: Value) -> str:
            if isinstance(value, Interval) or self._holds(column, Interval):
                return ""
            if isinstance(value, Bar):
                return f'<td><div style="width:{value.length:.0%}"></div></td>'
            text, tone = _as_cell(value)
            style = f"text-align:{'left' if self._is_left(column) else 'right'}"
            return f'<{tag} class="{tone}" style="{style}">{html.escape(printable(text))}</{tag}>'

        def row(tag: str, values: Sequence[Value]) -> str:
            return f"<tr>{''.join(cell(tag, *each) for each in enumerate(values))}</tr>"

        body = "\n".join(row("td", values) for values in self.rows)
        return f"<table><thead>{row('th', self.headings)}</thead><tbody>{body}</tbody></table>"

    def for_terminal(self, console: "Console") -> "RenderableType":
        """The table for Rich. Intervals and bars get the room that is left, if there is enough."""
        from rich import box, table

        def cell(value: Value) -> "Text":
            if isinstance(value, Interval | Bar):
                return _text(console, value.drawn(min(room, MAX_GRAPHIC_WIDTH)), "cyan")
            text, tone = _as_cell(value)
            return _text(console, printable(text), _TERMINAL_STYLES[tone])

        every = range(len(self.headings))
        textual = [column for column in every if not self._holds(column, Interval, Bar)]
        widths = (
            max(cell(row[at]).cell_len for row in (self.headings, *self.rows)) for at in textual
        )
        room = console.width - sum(width + 2 for width in widths)
        columns = every if room >= MIN_GRAPHIC_WIDTH else textual
        drawn = table.Table(
            box=box.SIMPLE_HEAD,
            show_edge=False,
            pad_edge=False,
            padding=(0, 1, 0, 0),
            border_style="dim",
        )
        for column in columns:
            drawn.add_column(
                cell(self.headings[column]),
                justify="left" if self._is_left(column) else "right",
                overflow="fold",
                no_wrap=column != self.wrapped,
            )
        for row in self.rows:
            drawn.add_row(*(cell(row[column]) for column in columns))
        return drawn

    def _holds(self, column: int, *kinds: type) -> bool:
        return any(isinstance(row[column], kinds) for row in self.rows[:1])

    def _is_left(self, column: int) -> bool:
        return column == self.wrapped or column in self.left or self._holds(column, Interval, Bar)


Block = Table | Cell | str
"""A part of a printout: a table, or a paragraph."""


class Printout(ABC):
    """A result that shows itself as tables and paragraphs, in a terminal and in a notebook."""

    @abstractmethod
    def blocks(self) -> list[Block]:
        """The tables and paragraphs."""

    def notes(self) -> list[Block]:
        """The blocks that hold remarks, which its JSON leaves out."""
        return []

    def __repr__(self) -> str:
        from rich.console import Console

        text = io.StringIO()
        print_blocks(self.blocks(), Console(file=text, force_jupyter=False, force_terminal=False))
        return "\n".join(line.rstrip() for line in text.getvalue().splitlines())

    def _repr_html_(self) -> str:
        return blocks_html(self.blocks())


def blocks_html(blocks: Iterable[Block]) -> str:
    """Tables and paragraphs for a notebook."""
    body = "".join(_as_html(block) for block in blocks if block)
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'  # Names may hold a `$`.


def print_blocks(blocks: Iterable[Block], console: "Console | None" = None) -> None:
    """Print tables and paragraphs. Only a terminal gets colours and wrapped lines."""
    from rich.console import Console

    console = console or Console(force_jupyter=False)
    if not console.is_terminal:
        console.width = _UNLIMITED_WIDTH
    for block in blocks:
        console.print(_for_terminal(block, console))


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """A CSV file. Text that a spreadsheet would run as a formula gets a leading apostrophe."""

    def escaped(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        is_formula = value.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{printable(value)}" if is_formula else printable(value)

    text = io.StringIO()
    csv.writer(text).writerows([headings, *(map(escaped, row) for row in rows)])
    return text.getvalue()


def _as_cell(value: str | Cell) -> Cell:
    return Cell(value) if isinstance(value, str) else value


def _text(console: "Console", text: str, style: str) -> "Text":
    """Text for Rich, with our own symbols in ASCII unless the console takes Unicode."""
    from rich.text import Text

    return Text(text if console.encoding.startswith("utf") else text.translate(_ASCII), style)


def _for_terminal(block: Block, console: "Console") -> "RenderableType":
    if isinstance(block, Table):
        return block.for_terminal(console)
    text, tone = _as_cell(block)
    return _text(console, printable(text, keep="\n"), _TERMINAL_STYLES[tone])


def _as_html(block: Block) -> str:
    if isinstance(block, Table):
        return block.html()
    text, tone = _as_cell(block)
    text = html.escape(printable(text, keep="\n")).replace("\n", "<br>")
    return f"<p><b>{text}</b></p>" if tone == "strong" else f"<p>{text}</p>"
