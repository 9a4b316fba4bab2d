"""`cxkit score`."""

from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.matches import show
from cxkit.cli.options import (
    board_options,
    json_option,
    seed_option,
    threads_option,
    zero_based_option,
)


@click.command()
@click.argument("spec")
@click.option(
    "--positions",
    metavar="FILE",
    help="Move strings, or Cnudde's JSON lines.  [default: the kit's own set]",
)
@click.option("--seconds", type=float, default=60.0, help="The solver's time for each position.")
@threads_option
@zero_based_option
@seed_option
@json_option
@board_options
def command(spec: str, positions: str | None, as_json: bool, rules: Rules, **options: Any) -> None:
    """Grade an agent's moves against perfect play.

    A perfect move has the best score. A good move keeps the win, draw or loss.
    """
    from cxkit.analysis.scoring import score

    show(score(spec, positions, rules, progress=True, **options), as_json)
