"""`cxkit export`."""

from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options


@click.command("export")
@click.argument("spec", required=False)
@click.option("-o", "--out", default="submission.py", metavar="FILE", help="A .py or a .tar.gz.")
@click.option("--safe", is_flag=True, help="Turn an exception or illegal move into a legal move.")
@click.option("--include", multiple=True, metavar="PATH", help="Another file or folder to carry.")
@click.option("--no-verify", is_flag=True, help="Do not compare the export with the original.")
@click.option("--rungs", metavar="FOLDER", help="Instead of SPEC, write every rung into FOLDER.")
@board_options
def command(
    spec: str | None, out: str, no_verify: bool, rungs: str | None, rules: Rules, **options: Any
) -> None:
    """Write an agent as one file that is ready to submit.

    SPEC is a rung such as lookahead:depth=5, a model file, file.py:function or
    notebook.ipynb:function. The export is specialised for the board, and verified on it.
    """
    if (spec is None) == (rungs is None):
        raise click.UsageError("Give one agent, such as my_agent.py:my_agent, or else --rungs.")
    if rungs is not None and (any(options.values()) or rules != Rules()):
        raise click.UsageError("--rungs takes no board, --safe or --include: export each by name.")
    from cxkit.bundle.exporter.main import export, export_rungs

    if spec is None:
        for path in export_rungs(rungs or ".", verify=not no_verify):
            click.echo(path)
    else:
        config = None if rules == Rules() else rules
        export(spec, out, configuration=config, verify=not no_verify, **options)
