"""All that release 0.1.0 made public is still there, and takes the same calls.

The frozen list is what this file printed when that release's interpreter ran it.
"""

import dataclasses
import importlib
import inspect
import json
import re
import typing
from pathlib import Path

import click
import pytest

import cxkit
from cxkit.agents.registry import RUNGS
from cxkit.cli.main import cli

FROZEN = Path(__file__).parent / "samples" / "public_surface_0_1_0.json"
PACKAGES = ["", ".agents", ".analysis", ".arena", ".board", ".bundle", ".learn"]
POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
ALLOWED_CHANGES = {
    # With neither `depth` nor `seconds`, the depth is still 3.
    "cxkit.agents.minimax(depth)": "position 1, default None",
}


def parameters(name, function):
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name}({'*' if each.kind is each.VAR_POSITIONAL else '**'})", "optional"
        elif each.name != "self":
            place = f"position {index}" if each.kind in POSITIONAL else "keyword"
            default = "required" if each.default is each.empty else f"default {each.default!r}"
            yield f"{name}({each.name})", f"{place}, {default}"


def is_ours(value):
    return getattr(value, "__module__", "").startswith("cxkit")


def members(name, cls):
    """A class's fields, methods and properties, without those that it inherits from a library."""
    if dataclasses.is_dataclass(cls):
        yield from ((f"{name}.{each.name}", "attribute") for each in dataclasses.fields(cls))
    for index, field in enumerate(getattr(cls, "_fields", ())):
        yield f"{name}[{index}]", field
    own = {member for base in filter(is_ours, cls.__mro__) for member in vars(base)}
    special = {"__getitem__", "__iter__", "__len__", "__bool__", "__str__", "_repr_html_"}
    for member in sorted(own):
        if not member.startswith("_") or member in special:
            value = getattr(cls, member)
            yield f"{name}.{member}", "method" if inspect.isroutine(value) else "attribute"
            if inspect.isroutine(value) and is_ours(value):
                yield from parameters(f"{name}.{member}", value)


def python_names():
    for package in (importlib.import_module(f"cxkit{name}") for name in PACKAGES):
        for short in package.__all__:
            name, value = f"{package.__name__}.{short}", getattr(package, short)
            yield name, "exported"
            if inspect.isclass(value) and is_ours(value):
                yield from members(name, value)
            if inspect.isfunction(value) or (is_ours(value) and not is_exception(value)):
                yield from parameters(name, value)


def is_exception(value):
    return inspect.isclass(value) and issubclass(value, Exception)


def results():
    """The types that no package exports, but that public functions return."""
    for function in (cxkit.score, cxkit.train):
        yield from members(f"{function.__name__}()", typing.get_type_hints(function)["return"])
    names = vars(inspect.getmodule(cxkit.review))
    yield from members("Review", names["Review"])
    yield from members("Habits", typing.get_type_hints(cxkit.review)["return"].__args__[1])
    yield from members("ReviewedMove", names["ReviewedMove"])
    yield from members("Comparison.test", typing.get_type_hints(cxkit.arena.Comparison)["test"])
    yield from members("make()", type(cxkit.make("connectx")))


def commands(name, command):
    yield name, "command"
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for index, each in enumerate(arguments):
        yield f"{name} argument {index}", "required" if each.required else "optional"
    for each in command.params:
        default = each.to_info_dict()["default"]
        for flag in [] if each in arguments else [*each.opts, *each.secondary_opts]:
            yield f"{name} {flag}", "required" if each.required else f"default {default!r}"
            for choice in getattr(each.type, "choices", ()):
                yield f"{name} {flag} {choice}", "choice"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for sub in command.list_commands(context):
            yield from commands(f"{name} {sub}", command.get_command(context, sub))


def rung_options():
    for name, rung in RUNGS.items():
        yield name, "rung"
        yield from ((f"{name}:{key}", kind.__name__) for key, kind in rung.option_types().items())


def routes():
    from cxkit.ui.web import create_app

    for rule in create_app({}, "random", cxkit.board.Rules()).url_map.iter_rules():
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield f"{method} {rule.rule}", "route"


PARTS = {
    "names": python_names,
    "results": results,
    "commands": lambda: commands("cxkit", cli),
    "rungs": rung_options,
    "routes": routes,
}


def still_holds(name, was, now):
    relaxed = was.endswith("required") and (now or "").startswith(was.removesuffix("required"))
    return now is not None and (now in (was, ALLOWED_CHANGES.get(name)) or relaxed)


@pytest.mark.parametrize("part", PARTS)
def test_nothing_public_is_gone_or_changed(part):
    frozen, present = json.loads(FROZEN.read_text(encoding="utf-8"))[part], dict(PARTS[part]())
    broken = {
        name: (was, present.get(name))
        for name, was in frozen.items()
        if not still_holds(name, was, present.get(name))
    }
    newly_required = [
        name
        for name, now in present.items()
        if now.endswith("required")
        and name not in frozen
        and re.sub(r"\(\w+\)$| (argument \d+|-\S+)$", "", name) in frozen
    ]
    assert (broken, newly_required) == ({}, [])


if __name__ == "__main__":
    print(json.dumps({part: dict(list_it()) for part, list_it in PARTS.items()}, indent=1))
