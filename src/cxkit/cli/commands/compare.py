"""`cxkit compare`."""

from typing import Any

import click

from cxkit.cli.matches import balanced_option, match_options, opening_plies_option, show


@click.command("compare")
@click.argument("a")
@click.argument("b")
@click.option("--elo0", default=0.0, help="A lead of A's that should fail.")
@click.option("--elo1", default=30.0, help="A lead of A's that should pass.")
@click.option("--alpha", default=0.05, help="The chance that a lead of elo0 passes.")
@click.option("--beta", default=0.05, help="The chance that a lead of elo1 fails.")
@click.option("--max-games", default=20_000, help="Stop here, undecided.")
@click.option("--out", "-o", metavar="DIR", help="Keep the games here, and resume.")
@click.option("--replay-changed", is_flag=True, help="Start again if an agent has changed.")
@opening_plies_option
@balanced_option
@match_options
def command(a: str, b: str, as_json: bool, **options: Any) -> None:
    """Test whether agent A is stronger than agent B.

    A sequential test on pairs of games, which stops as soon as it knows.
    """
    from cxkit.arena.comparing import compare

    show(compare(a, b, **options), as_json)
