"""The files that `review` and `refute` write beside what they print."""

import os
from collections.abc import Collection
from typing import TYPE_CHECKING

import click

from cxkit.cli.options import Command
from cxkit.draw.text import counted
from cxkit.files import check_writable

if TYPE_CHECKING:
    from cxkit.analysis.reviews.result import Reviewed


def output_options(command: Command) -> Command:
    """Add --html and --positions."""
    html = click.option("--html", "-o", metavar="FILE", help="Also write a replay as one web page.")
    mistakes = "Also write the mistakes for `cxkit score`."
    return html(click.option("--positions", metavar="FILE", help=mistakes)(command))


def check_outputs(
    html: str | None, positions: str | None, inputs: Collection[os.PathLike[str] | str]
) -> None:
    """Before the work, refuse files that would replace an input or each other."""
    outputs = [path for path in (html, positions) if path]
    for index, path in enumerate(outputs):
        check_writable(path, *inputs, *outputs[:index])


def write_outputs(found: "Reviewed", html: str | None, positions: str | None) -> None:
    """Write those that were asked for, and say so."""
    if html:
        found.write_html(html)
        click.echo(f"Wrote {html}.", err=True)
    if positions:
        count = found.write_positions(positions)
        click.echo(f"Wrote {counted(count, 'position')} to {positions}.", err=True)
