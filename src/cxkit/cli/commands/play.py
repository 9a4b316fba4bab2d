"""`cxkit play`."""

from typing import Any

import click

from cxkit.cli.options import board_options, moves_option


@click.command()
@click.argument("specs", metavar="[SPEC] [SPEC]", nargs=-1)
@click.option("--humans", type=click.IntRange(0, 2), help="People at the keyboard.  [default: 1]")
@click.option(
    "--first",
    type=click.Choice(["human", "agent", "1", "2", "random"]),
    default="human",
    help="Who moves first, or next after --moves. Between two people or two agents, 1 or 2.",
)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), help="Same seed, same agent moves.")
@moves_option
@board_options
def command(**options: Any) -> None:
    """Play in the terminal, against SPEC or lookahead.

    Type a column, or without gravity a cell or a row and a column. u undoes, h hints, q quits.
    """
    from cxkit.ui.terminal import play_in_terminal

    play_in_terminal(**options)
