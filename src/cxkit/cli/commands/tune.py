"""`cxkit tune`."""

from typing import Any

import click

from cxkit.cli.matches import match_options, opening_plies_option, show


@click.command("tune")
@click.argument("spec")
@click.argument("ranges", metavar="NAME=LOW:HIGH...", nargs=-1, required=True)
@click.option("--games", default=4000, help="Games to tune on, in rounds of 32.")
@click.option("--test-games", default=400, help="Games of the result against the starting values.")
@click.option(
    "--out", metavar="FOLDER", help="Save the run and its plot here; run again to resume."
)
@opening_plies_option
@match_options
def command(spec: str, ranges: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Find good values for a function's keyword parameters by play.

    For example: cxkit tune mine.py:agent three=0:50 centre=-5.0:5.0
    """
    from cxkit.arena.tuning.parameters import parse_ranges
    from cxkit.arena.tuning.tuner import CSV, PLOT, tune

    result = tune(spec, parse_ranges(ranges), **options)
    saved = [f"The plot is {PLOT}, and its numbers {CSV}, in {options['out']}."]
    show(result, as_json, *saved * bool(options["out"]))
