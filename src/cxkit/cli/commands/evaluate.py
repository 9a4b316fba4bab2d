"""`cxkit evaluate`."""

from typing import Any

import click

from cxkit.cli.matches import match_options, show


@click.command("evaluate")
@click.argument("a")
@click.argument("b")
@click.option("--games", default=100, help="Games to play.")
@click.option("--host", is_flag=True, help="Play through kaggle_environments itself.")
@click.option("--opening-plies", default=0, help="Random moves that begin each pair of games.")
@match_options
def command(
    a: str,
    b: str,
    configuration: dict[str, Any],
    bank: float,
    memory_mb: float,
    host: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Play agent A against agent B, seats alternating.

    An agent is a rung (lookahead:depth=5), negamax, my_agent.py, file.py:function,
    notebook.ipynb:function or a model file. A forfeit counts as a loss.
    """
    from cxkit.arena.matches import match
    from cxkit.arena.play.config import match_config

    config = match_config(configuration, bank=bank, memory_mb=memory_mb, host=host)
    show(match(a, b, config, **options), as_json)
