"""Tables for the terminal, for notebooks and pages, and for spreadsheets. Text stays text."""

import csv
import html
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

NARROWEST_SCALE, WIDEST_SCALE = 10, 28
_TERMINAL_STYLES = {"strong": "bold", "quiet": "dim", "good": "green", "bad": "red", "": ""}


class Cell(NamedTuple):
    """Text with a tone: `strong`, `quiet`, `good` or `bad`."""

    text: str
    tone: str = ""


class Interval(NamedTuple):
    """An estimate between two limits, each from 0 to 1. A terminal draws it on a scale."""

    low: float
    middle: float
    high: float

    def drawn(self, width: int, ascii_only: bool) -> str:
        """The interval as a line with a dot on it."""
        line, dot = "-o" if ascii_only else "─●"
        low, middle, high = (round(each * (width - 1)) for each in self)
        return (" " * low + line * (middle - low) + dot + line * (high - middle)).ljust(width)


@dataclass(frozen=True)
class Table:
    """Rows under headings. The column `names` is set to the left, and the others to the right."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | Cell | Interval]]
    names: int = 0

    def html(self) -> str:
        """The table as HTML, without any intervals: a page has room for a real plot."""

        def cell(tag: str, column: int, value: str | Cell) -> str:
            text, tone = Cell(value) if isinstance(value, str) else value
            side = "left" if column == self.names else "right"
            text = html.escape(printable(text))
            return f'<{tag} class="{tone}" style="text-align:{side}">{text}</{tag}>'

        def row(tag: str, values: Sequence[str | Cell | Interval]) -> str:
            cells = (
                cell(tag, column, value)
                for column, value in enumerate(values)
                if not isinstance(value, Interval) and not self._holds_intervals(column)
            )
            return f"<tr>{''.join(cells)}</tr>"

        body = "\n".join(row("td", values) for values in self.rows)
        return f"<table><thead>{row('th', self.headings)}</thead><tbody>{body}</tbody></table>"

    def for_terminal(self, console: "Console") -> "RenderableType":
        """The table for Rich. Intervals get the room that is left; without any, names fold."""
        from rich import box, table
        from rich.text import Text

        def cell(value: str | Cell | Interval) -> Text:
            if isinstance(value, Interval):
                return Text(
                    value.drawn(min(room, WIDEST_SCALE), console.options.ascii_only), "cyan"
                )
            text, tone = Cell(value) if isinstance(value, str) else value
            return Text(printable(text), _TERMINAL_STYLES[tone])

        columns = [at for at in range(len(self.headings)) if not self._holds_intervals(at)]
        room = console.width - sum(
            2 + max(cell(row[at]).cell_len for row in (self.headings, *self.rows)) for at in columns
        )
        if room >= NARROWEST_SCALE:
            columns = list(range(len(self.headings)))
        drawn = table.Table(
            box=box.SIMPLE_HEAD,
            show_edge=False,
            pad_edge=False,
            padding=(0, 1, 0, 0),
            border_style="dim",
        )
        for column in columns:
            left = column == self.names or self._holds_intervals(column)
            drawn.add_column(
                Text(printable(self.headings[column])),
                justify="left" if left else "right",
                overflow="fold",
                no_wrap=column != self.names,
            )
        for row in self.rows:
            drawn.add_row(*(cell(row[column]) for column in columns))
        return drawn

    def _holds_intervals(self, column: int) -> bool:
        return isinstance(self.rows[0][column], Interval)


Block = Table | Cell | str
"""A part of a printout: a table, or a paragraph."""


def print_blocks(blocks: Iterable[Block], console: "Console | None" = None) -> None:
    """Print tables and paragraphs. Only a terminal gets colours and folded lines."""
    from rich.console import Console
    from rich.text import Text

    console = console or Console(force_jupyter=False)
    if not console.is_terminal:
        console.width = 10_000
    for block in blocks:
        if isinstance(block, Table):
            console.print(block.for_terminal(console))
            continue
        text, tone = Cell(block) if isinstance(block, str) else block
        if console.options.ascii_only:
            text = text.replace("×", "x").replace("·", "-")
        console.print(Text("\n".join(map(printable, text.split("\n"))), _TERMINAL_STYLES[tone]))


def blocks_as_text(blocks: Iterable[Block]) -> str:
    """What `print_blocks` prints, without colours."""
    from rich.console import Console

    text = io.StringIO()
    print_blocks(blocks, Console(file=text, force_jupyter=False, force_terminal=False))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def blocks_as_html(blocks: Iterable[Block]) -> str:
    """The same for a notebook."""

    def shown(block: Block) -> str:
        if isinstance(block, Table):
            return block.html()
        text, tone = Cell(block) if isinstance(block, str) else block
        text = "<br>".join(html.escape(printable(line)) for line in text.split("\n"))
        return f"<p><b>{text}</b></p>" if tone == "strong" else f"<p>{text}</p>"

    body = "".join(map(shown, filter(None, blocks)))
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'  # A name may hold dollars.


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """A CSV file. Text that a spreadsheet would run as a formula gets a leading apostrophe."""

    def inert(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        is_formula = value.lstrip().startswith(("=", "+", "-", "@"))
        return "'" * is_formula + printable(value)

    text = io.StringIO()
    csv.writer(text).writerows([headings, *(map(inert, row) for row in rows)])
    return text.getvalue()


def printable(text: str) -> str:
    """One line, with control characters, which could steer a terminal, written as escapes."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
