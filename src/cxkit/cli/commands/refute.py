"""`cxkit refute`."""

from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.matches import show
from cxkit.cli.options import board_options, json_option, seed_option
from cxkit.cli.reviews import check_outputs, output_options, write_outputs


@click.command("refute")
@click.argument("spec")
@click.option("--seconds", default=60.0, help="The most time to take.")
@output_options
@seed_option
@json_option
@board_options
def command(
    spec: str, html: str | None, positions: str | None, as_json: bool, rules: Rules, **more: Any
) -> None:
    """Find a game that an agent loses although it moves first.

    It shows the move that threw the game away, and the right one.
    """
    from cxkit.analysis.refutation.search import refute
    from cxkit.sources.specs import parse_spec

    parsed = parse_spec(spec)
    check_outputs(html, positions, [parsed.path, *parsed.file_options.values()])
    found = refute(spec, configuration=rules, **more)
    show(found, as_json)
    write_outputs(found, html, positions)
