"""Flags that several commands share."""

import functools
from collections.abc import Callable
from typing import Any

import click

from cxkit.board.rules import GAMES, Rules, rules_of_game

Command = Callable[..., Any]

AGENT_ARGUMENTS = ("spec", "specs", "agents", "a", "b", "x", "o")
"""What commands call the arguments that name agents."""

seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Same seed, same result."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
workers_option = click.option(
    "--workers", type=click.IntRange(1, 256), help="Processes to use.  [default: one a core]"
)
threads_option = click.option(
    "--threads", "--workers", type=int, help="Threads to solve on.  [default: one a core]"
)
moves_option = click.option(
    "--moves", default="", metavar="MOVES", help="Start after these moves, such as 4453."
)
zero_based_option = click.option(
    "--zero-based", is_flag=True, help="Move strings count from 0, not 1."
)


def size_options(game: str) -> Callable[[Command], Command]:
    """Add --game, with this default, and --rows, --columns and --inarow."""
    flags = [
        click.option("--game", type=click.Choice(list(GAMES)), default=game, help="The game."),
        click.option("--rows", type=int, help="Rows, 1 to 50.  [default: the game's]"),
        click.option("--columns", type=int, help="Columns, 1 to 50.  [default: the game's]"),
        click.option("--inarow", type=int, help="Length of a winning line.  [default: the game's]"),
    ]

    def add_flags(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return add_flags


def board_options(command: Command) -> Command:
    """Add the size options for ConnectX, which reach the command as `rules`.

    If none is given, a model among the command's agents brings its own board.
    """

    @size_options("connectx")
    @functools.wraps(command)
    def with_rules(game: str, **arguments: Any) -> Any:
        sizes = {name: arguments.pop(name) for name in ("rows", "columns", "inarow")}
        return command(rules=_model_board(game, sizes) or rules_of_game(game, sizes), **arguments)

    return with_rules


def _model_board(game: str, sizes: dict[str, int | None]) -> Rules | None:
    context = click.get_current_context()
    given = (context.params.get(name) or () for name in AGENT_ARGUMENTS)
    specs = [spec for each in given for spec in ([each] if isinstance(each, str) else each)]
    if not specs:
        return None
    from cxkit.sources.model_boards import model_board

    is_chosen = context.get_parameter_source("game") is not click.core.ParameterSource.DEFAULT
    return model_board(specs, game if is_chosen else None, sizes)
