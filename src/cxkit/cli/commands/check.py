"""`cxkit check`."""

import json

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, seed_option


@click.command("check")
@click.argument("file")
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
    file: str,
    act_timeout: float,
    bank: float,
    slowdown: float,
    rules: Rules,
    seed: int,
    as_json: bool,
) -> int:
    """Vet a .py or .tar.gz submission before Kaggle does.

    It runs FILE in a clean process. The exit status is 1 if there is a problem.
    """
    from cxkit.bundle import check

    config = rules.configuration() | {"actTimeout": act_timeout}
    report = check(file, configuration=config, bank=bank, seed=seed, slowdown=slowdown)
    click.echo(json.dumps(report.to_dict()) if as_json else report)
    return 0 if report.ok else 1
