"""All that the user docs have shown is still there, and takes the same calls."""

import ast
import dataclasses
import inspect
import pkgutil
import typing
from pathlib import Path

import click
import pytest

import cxkit
from cxkit.agents.registry import RUNGS
from cxkit.cli.main import cli

SHOWN = (Path(__file__).parent / "samples" / "public_surface.txt").read_text().splitlines()


def lines(*starts):
    return [line for line in SHOWN if line.startswith(starts)]


def result_type(name):
    if name == "make":
        return type(cxkit.make("connectx"))
    returned = typing.get_type_hints(getattr(cxkit, name.split()[0]))["return"]
    return typing.get_args(returned)[name != "review"] if name.startswith("review") else returned


@pytest.mark.parametrize("line", lines("cxkit.", "<"))
def test_a_name_is_there_and_takes_the_same_call(line):
    name, bracket, parameters = line.partition("(")
    owner, _, member = name.rpartition(".")
    owner = result_type(owner[1:-1]) if owner[0] == "<" else pkgutil.resolve_name(owner)
    fields = dataclasses.fields(owner) if dataclasses.is_dataclass(owner) else ()
    if member in [each.name for each in fields]:
        return
    value = getattr(owner, member)
    if bracket:
        shown = ast.parse(f"def f({parameters}: pass").body[0].args
        signature = inspect.signature(value)
        positional = ["self"] * ("self" in signature.parameters) + [a.arg for a in shown.args]
        assert list(signature.parameters)[: len(positional)] == positional
        keywords = dict.fromkeys(each.arg for each in shown.kwonlyargs)
        bind = signature.bind_partial if "()" in line else signature.bind
        bind(*positional, **keywords)


@pytest.mark.parametrize("line", lines("$ "))
def test_a_command_takes_the_same_flags(line):
    command, words = cli, line.split()[1:]
    while isinstance(command, click.Group):
        command = command.get_command(click.Context(command), words.pop(0))
    assert set(words) <= {flag for p in command.params for flag in p.opts + p.secondary_opts}


@pytest.mark.parametrize("line", lines("rung "))
def test_a_rung_takes_the_same_options(line):
    _, name, *options = line.split()
    assert set(options) <= set(RUNGS[name].option_types())
