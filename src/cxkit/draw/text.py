"""Text for terminals."""

import io
import re
from collections.abc import Container
from typing import Literal

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table


def plain(text: str, limit: int | None = None) -> str:
    """Text without the characters that would drive a terminal; with a limit, one short line."""
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "?", text)
    if limit is None:
        return text
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def counted(count: int, noun: str) -> str:
    """`1 game`, `2 games`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def text_table(*headings: str, numeric: Container[int] = ()) -> Table:
    """An empty table in which only the last column wraps."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(headings):
        justify: Literal["left", "right"] = "right" if index in numeric else "left"
        table.add_column(heading, justify=justify, no_wrap=index < len(headings) - 1)
    return table


def as_text(renderable: RenderableType) -> str:
    """What Rich would print, without colour."""
    text = io.StringIO()
    Console(file=text, width=100, force_jupyter=False, color_system=None).print(renderable)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
