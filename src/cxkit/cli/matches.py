"""Flags and output that the commands which play or grade agents share."""

import functools
import json
from typing import Any, Protocol

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import Command, board_options, json_option, seed_option, workers_option
from cxkit.draw.tables import Block, print_blocks

opening_plies_option = click.option(
    "--opening-plies",
    type=int,
    help="Random moves that begin each pair of games.  [default: 4, or fewer on small boards]",
)
balanced_option = click.option(
    "--balanced", is_flag=True, help="Use only openings that the solver proves drawn."
)


class Result(Protocol):
    """A `Printout` that also has a form for `--json`."""

    def to_dict(self) -> dict[str, Any]: ...

    def blocks(self) -> list[Block]: ...

    def notes(self) -> list[Block]: ...


def match_options(command: Command) -> Command:
    """Add the board, the clock and the shared flags. Board and clock come as `configuration`."""

    @board_options
    @click.option("--act-timeout", default=2.0, help="Free seconds for each move.")
    @click.option("--bank", default=60.0, help="Seconds that an agent may run over in a game.")
    @click.option("--memory-mb", default=4000.0, help="Memory for each agent, in MB.")
    @seed_option
    @workers_option
    @json_option
    @functools.wraps(command)
    def with_configuration(rules: Rules, act_timeout: float, **arguments: Any) -> Any:
        free = int(act_timeout) if act_timeout.is_integer() else act_timeout
        return command(configuration=rules.configuration() | {"actTimeout": free}, **arguments)

    return with_configuration


def show(result: Result, as_json: bool, *footer: Block) -> None:
    """Print a result. Beside JSON, which has no place for them, remarks go to standard error."""
    if not as_json:
        print_blocks([*result.blocks(), *footer])
        return
    from rich.console import Console

    click.echo(json.dumps(result.to_dict()))
    print_blocks(result.notes(), Console(stderr=True))
