"""`cxkit score`."""

import json

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, seed_option, zero_based_option


@click.command()
@click.argument("spec")
@click.option(
    "--positions", metavar="FILE", required=True, help="Move strings, or Cnudde's JSON lines."
)
@click.option("--seconds", type=float, default=60.0, help="The solver's time for each position.")
@click.option(
    "--threads", "--workers", type=int, help="Threads to solve on.  [default: one a core]"
)
@zero_based_option
@seed_option
@json_option
@board_options
def command(
    spec: str,
    positions: str,
    seconds: float,
    threads: int | None,
    zero_based: bool,
    seed: int,
    as_json: bool,
    rules: Rules,
) -> None:
    """Grade an agent's moves against perfect play.

    A perfect move has the best score. A good move keeps the win, draw or loss.
    """
    from cxkit.analysis.scoring import score
    from cxkit.draw.tables import print_blocks

    grade = score(
        spec,
        positions,
        rules,
        zero_based=zero_based,
        seconds=seconds,
        threads=threads,
        seed=seed,
        progress=True,
    )
    if as_json:
        click.echo(json.dumps(grade.as_dict()))
    else:
        print_blocks(grade.blocks())
