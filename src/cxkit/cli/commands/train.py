"""`cxkit train METHOD`, with one subcommand for each method, made from its settings."""

import dataclasses
import json
from typing import Any

import click

from cxkit.cli.options import json_option, seed_option, size_options


class Methods(click.Group):
    """Imports a method, and perhaps JAX with it, only when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from cxkit.training.registry import METHODS

        return list(METHODS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        from cxkit.training.registry import DEFAULT_OPPONENT, find_method

        method = find_method(cmd_name)

        @click.command(cmd_name, help=method.__doc__)
        @click.option("-o", "--out", required=True, metavar="FILE", help="The model to write.")
        @size_options(method.game)
        @click.option(
            "--against",
            metavar="SPEC",
            default=DEFAULT_OPPONENT,
            help="The agent that the curve measures the model against.",
        )
        @click.option("--minutes", type=float, help="End when so many have passed.")
        @seed_option
        @click.option("--fresh", is_flag=True, help="Start over, ignoring any checkpoint.")
        @json_option
        def run(out: str, as_json: bool, **settings: Any) -> None:
            from cxkit.training.loop import beside, train

            trained = train(cmd_name, out, **settings)
            if as_json:
                click.echo(json.dumps(trained.curve[-1]))
                return
            figures = trained.figures()
            width = max(map(len, figures))
            for name, value in figures.items():
                click.echo(f"{name:<{width}}  {value}")
            click.echo(f"Wrote {out}, {beside(out, 'curve.csv')} and {beside(out, 'curve.png')}.")

        for each in dataclasses.fields(method.settings_type):
            choices = each.metadata.get("choices")
            flag = click.Option(
                [f"--{each.name.replace('_', '-')}"],
                type=click.Choice(choices) if choices else each.type,
                default=each.default,
                help=each.metadata["help"],
            )
            run.params.append(flag)
        return run


@click.group(cls=Methods, invoke_without_command=True, subcommand_metavar="METHOD [OPTIONS]")
@click.pass_context
def command(context: click.Context) -> None:
    """Train a model, which is then an agent like any other.

    The same command resumes a run that was stopped.
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
