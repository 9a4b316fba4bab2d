"""`cxkit refute`."""

import json
from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, seed_option


@click.command("refute")
@click.argument("spec")
@click.option("--seconds", default=60.0, help="The most time to take.")
@click.option("--html", "-o", metavar="FILE", help="Also write the replay as one web page.")
@click.option("--positions", metavar="FILE", help="Also write the mistakes for `cxkit score`.")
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
    from cxkit.draw.tables import print_blocks
    from cxkit.draw.text import counted
    from cxkit.files import check_writable
    from cxkit.sources.specs import parse_spec

    parsed, outputs = parse_spec(spec), [path for path in (html, positions) if path]
    for index, path in enumerate(outputs):
        check_writable(path, parsed.path, *parsed.file_options.values(), *outputs[:index])
    found = refute(spec, configuration=rules, **more)
    if as_json:
        click.echo(json.dumps(found.to_dict()))
    else:
        print_blocks(found.blocks())
    if html:
        found.write_html(html)
        click.echo(f"Wrote {html}.", err=True)
    if positions:
        count = found.write_positions(positions)
        click.echo(f"Wrote {counted(count, 'position')} to {positions}.", err=True)
