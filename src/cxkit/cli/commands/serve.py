"""`cxkit serve`."""

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, moves_option


@click.command()
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--port", type=click.IntRange(0, 65535), default=8080, help="0 takes a free one.")
@click.option(
    "--timeout",
    type=click.FloatRange(0.1, 600),
    default=30,
    help="Seconds after which a thinking agent forfeits.",
)
@moves_option
@board_options
def command(specs: tuple[str, ...], port: int, timeout: float, moves: str, rules: Rules) -> None:
    """Play, watch and review games in a browser, with every rung and each SPEC."""
    from cxkit.ui.web import serve

    def ready(url: str) -> None:
        click.echo(f"Open {url} (Ctrl-C stops it).")

    serve(specs, rules, port, timeout, ready, moves)
