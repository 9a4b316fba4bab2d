"""`cxkit tournament`."""

from pathlib import Path
from typing import Any

import click

from cxkit.cli.matches import balanced_option, match_options, opening_plies_option, show


@click.command("tournament")
@click.argument("agents", nargs=-1, required=True)
@click.option("--games", default=100, help="Games a pairing.")
@click.option("--out", "-o", metavar="DIR", help="Keep games, report and CSV here, and resume.")
@click.option("--gauntlet", is_flag=True, help="Play only the first agent against the others.")
@opening_plies_option
@balanced_option
@click.option("--replay-changed", is_flag=True, help="Play a changed agent's games again.")
@click.option("--scheduler", "client", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option(
    "--feedback/--no-feedback",
    default=None,
    help="Check and review each file, for its author.  [default: for a folder, with --out]",
)
@match_options
def command(agents: tuple[str, ...], out: str | None, as_json: bool, **options: Any) -> None:
    """Play a round robin or a gauntlet, and rate the agents.

    A folder stands for all the agent files in it, and NAME=SPEC names an agent. With --out, the
    same command resumes after any interruption, and plays only what is missing after more agents
    or --games are added.
    """
    from cxkit.classroom.feedback import FEEDBACK
    from cxkit.classroom.tournaments import REPORT, tournament

    standings = tournament(agents, out=out, **options)
    saved = f"Report: {Path(out, REPORT)}" if out else "For a report with replays, add --out DIR."
    if out and standings.feedback:
        saved += f"\nA page for each author: {Path(out, FEEDBACK)}"
    show(standings, as_json, saved)
