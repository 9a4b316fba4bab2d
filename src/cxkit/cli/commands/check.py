"""`cxkit check`."""

import json
from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, seed_option


@click.command("check")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--act-timeout", type=float, default=2, help="Seconds allowed for a move.")
@click.option(
    "--bank", type=float, default=60, help="Seconds by which a game's moves may run over."
)
@click.option(
    "--slowdown",
    type=float,
    default=4,
    help="How many times slower the server is.",
)
@board_options
@seed_option
@json_option
def command(
    files: tuple[str, ...], act_timeout: float, rules: Rules, as_json: bool, **options: Any
) -> int:
    """Vet submissions before Kaggle does.

    Each FILE is a .py, a .tar.gz, a notebook or a folder of them, and runs in a clean process.
    The exit status is 1 if there is a problem.
    """
    from cxkit.classroom.checks import check

    config = rules.configuration() | {"actTimeout": act_timeout}
    given = files if len(files) > 1 else files[0]
    report = check(given, configuration=config, **options)
    click.echo(json.dumps(report.to_dict()) if as_json else report)
    return 0 if report.ok else 1
