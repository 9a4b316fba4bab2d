"""The `cxkit` command: finds its subcommands, and turns bad input into one line."""

import errno
import importlib
import io
import os
import pkgutil
import sys
import warnings
from typing import Any, NoReturn, TextIO

import click

from cxkit.cli import commands
from cxkit.errors import InputError, on_command_line
from cxkit.version import __version__

BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141  # Exit statuses; the last two are the shell's.


class Commands(click.Group):
    """One subcommand for each module in `cxkit.cli.commands`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__)
@click.pass_context
def cli(context: click.Context) -> None:
    """A kit for Kaggle's ConnectX. Start with `cxkit ladder`."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
    elif context.invoked_subcommand != "solve":  # All that `solve` makes is what it prints.
        sys.stdout, sys.stderr = _closable(sys.stdout), _closable(sys.stderr)


def main() -> NoReturn:
    """Run a command. The exit status is 0 when done, 1 for a failed check, 2 for bad input."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # A narrow code page must not crash on a name.
            stream.reconfigure(errors="backslashreplace")
    warnings.formatwarning = _format_warning
    on_command_line.set(True)
    try:
        status = cli.main(prog_name="cxkit", standalone_mode=False)
    except InputError as error:
        _stop(str(error), BAD_INPUT)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "cxkit"
        _stop(f"{' '.join(error.format_message().split())} See `{path} --help`.", BAD_INPUT)
    except click.ClickException as error:
        _stop(error.format_message(), BAD_INPUT)
    except click.Abort as error:
        _stop(f"interrupted. {error.__cause__ or ''}".strip(), INTERRUPTED)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(BROKEN_PIPE)
    sys.exit(status if isinstance(status, int) else 0)


class _ClosablePipe(io.FileIO):
    """Discards what its reader no longer takes, so that the command goes on to write its files."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # The second is Windows's.
                raise
            return len(data)


def _closable(stream: TextIO) -> TextIO:
    if stream is None or stream not in (sys.__stdout__, sys.__stderr__) or stream.isatty():
        return stream
    pipe = io.BufferedWriter(_ClosablePipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=True)


def _format_warning(message: Warning | str, *where: Any, **more: Any) -> str:
    return f"cxkit: warning: {message}\n"


def _stop(message: str, status: int) -> NoReturn:
    click.echo(f"cxkit: {message}", err=True)
    sys.exit(status)
