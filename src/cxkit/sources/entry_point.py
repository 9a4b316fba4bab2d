"""Which function of a file is the agent, and how its author meant it to be called."""

import ast
import inspect
from collections.abc import Callable, Iterable, Sequence
from inspect import Parameter
from typing import Any, NamedTuple

from cxkit.agents.built import BuiltAgent, name_of
from cxkit.agents.signatures import signature
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.errors import SpecError
from cxkit.sources.scopes import Globals

CONFIGURATION_NAMES = ("config", "configuration", "conf", "cfg")
_OBSERVATION_NAMES = ("obs", "observation", "ob", "o", "state")
_AGENT_WORDS = {"agent", "act", "player", "bot", "policy"}
_USUAL_NAMES = ("agent", "my_agent")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


class Candidate(NamedTuple):
    """A callable that may be a file's agent."""

    name: str
    parameters: Sequence[tuple[str, bool]]
    """The name of each positional parameter, and whether it is required."""
    passed: int = 2
    """How many of `(obs, config)` the host would pass."""
    is_class: bool = False
    is_method: bool = False
    is_jitted: bool = False

    @classmethod
    def of(cls, function: ast.FunctionDef) -> "Candidate":
        """The candidate that a `def` statement defines."""
        positional = [*function.args.posonlyargs, *function.args.args]
        required = len(positional) - len(function.args.defaults)
        return cls(function.name, [(p.arg, index < required) for index, p in enumerate(positional)])

    @property
    def required(self) -> list[str]:
        """The parameters that have no default."""
        return [name for name, is_required in self.parameters if is_required]

    @property
    def takes_observation(self) -> bool:
        """Whether its parameters look like `(obs, config)`."""
        first = self.parameters[0][0] if self.parameters else ""
        return len(self.required) <= 2 and not _words(first).isdisjoint(_OBSERVATION_NAMES)

    @property
    def has_agent_name(self) -> bool:
        """Whether it is a function with a name such as `my_agent` or `bot`."""
        return not _words(self.name).isdisjoint(_AGENT_WORDS) and not self.is_class

    @property
    def could_play(self) -> bool:
        """Whether it looks like an agent. A factory such as `make_agent(depth)` does not."""
        fits = len(self.required) <= 2 and len(self.parameters) != 1
        return self.takes_observation or (self.has_agent_name and fits)

    def likeness(self) -> tuple[bool, bool, bool]:
        """How much it looks like an agent, as a sort key: its parameters count before its name."""
        return self.takes_observation, "agent" in _words(self.name), self.has_agent_name


def likely_entry_point(candidates: Iterable[Candidate]) -> str:
    """The name of the candidate most like an agent, the last among equals; "" if none is."""
    likely = [each for each in candidates if each.could_play]
    return max(reversed(likely), key=Candidate.likeness).name if likely else ""


def other_entry_point(
    file: Globals, candidates: Sequence[Candidate], entry: str, *, fails: bool | None = None
) -> tuple[str, bool]:
    """A callable that may be the agent in place of `entry`, or ""; and whether it surely is.

    `entry` is the host's choice. `fails` says that it made no move; by default, that it cannot.
    Names only suggest the other: they never show that the host's choice is wrong.
    """
    agents = {
        each.name: each
        for each in candidates
        if each.could_play
        and (each.has_agent_name or not isinstance(file.definition(each.name), ast.ImportFrom))
    }
    if fails is None:
        is_imported = isinstance(file.definition(entry), ast.ImportFrom) and entry not in agents
        chosen = next(each for each in candidates if each.name == entry)
        fails = is_imported or chosen.is_class or len(chosen.required) > 2
    parts_of_entry = file.reached_from(entry)
    others = [name for name in agents if name not in parts_of_entry]
    helpers = {used for name in others for used in file.reached_from(name) if used != name}
    others = [name for name in others if name not in helpers] or others
    others = [name for name in others if name in _USUAL_NAMES] or others
    if not (other := likely_entry_point(agents[name] for name in others)):
        return "", False
    is_helper = entry in file.reached_from(other)
    return other, is_helper or file.is_later(other, entry) or fails


def rival_of(file: Globals, candidates: Sequence[Candidate], agent: str) -> str:
    """An unused function, other than the last, that could be the agent as well as this; or ""."""
    used = {
        name for each in candidates for name in file.reached_from(each.name) if name != each.name
    }
    rivals = (
        each.name
        for each in reversed(candidates[:-1])
        if isinstance(file.definition(each.name), ast.FunctionDef)
        and each.name not in (agent, *used)
        and (each.takes_observation or len(each.required) == 2)
    )
    return "" if agent in _USUAL_NAMES else next(rivals, "")


def intended_arguments(agent: Callable[..., Any]) -> tuple[int, str | None]:
    """How many of `(obs, config)` to pass by position, and any keyword that takes `config`."""
    if inspect.isclass(agent):
        name = agent.__name__
        raise SpecError(f"{name} is a class: give an object, such as `agent = {name}()`.")
    parameters = _parameters(agent)
    if parameters is None:
        return 2, None
    positional = [each for each in parameters if each.kind in _POSITIONAL]
    count = min(2, len(positional))
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        count = 2
    elif count == 2 and not _takes_configuration(positional[1]):
        count = 1
    passed = positional[:count]
    others = [
        each
        for each in parameters
        if each not in passed and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    named = (each.name for each in others if each.name in CONFIGURATION_NAMES)
    keyword = next(named, None) if count == 1 else None
    for each in others:
        if each.default is each.empty and each.name != keyword:
            raise SpecError(
                f"{getattr(agent, '__name__', 'the agent')} needs `{each.name}`, but an agent gets "
                "only (obs, config): give it a default, or fix it with functools.partial."
            )
    return count, keyword


def adapt_signature(agent: Callable[..., Any]) -> Agent:
    """A callable as an agent of `(obs, config)`; itself if it is one already."""
    if isinstance(agent, BuiltAgent):
        return agent
    count, keyword = intended_arguments(agent)
    if inspect.isfunction(agent) and count == agent.__code__.co_argcount == 2:
        return agent
    options = {"agent": agent, "count": count, "keyword": keyword}
    return BuiltAgent("adapted", call_as_intended, options, name_of(agent))


def call_as_intended(
    obs: Observation, config: Configuration, *, agent: Any, count: int, keyword: str | None
) -> Any:
    """Call an agent with what `intended_arguments` found that it takes."""
    return agent(*(obs, config)[:count], **({keyword: config} if keyword else {}))


def _takes_configuration(second: Parameter) -> bool:
    """The host passes it in any case. Only a default such as `depth=3` shows another meaning."""
    has_no_value = second.default is second.empty or second.default is None
    return has_no_value or second.name in CONFIGURATION_NAMES


def _words(name: str) -> set[str]:
    """The words of a name such as `my_agent2` or `MyAgent`."""
    spaced = (f" {each}" if each.isupper() else each if each.isalpha() else " " for each in name)
    return set("".join(spaced).lower().split())


def _parameters(agent: Callable[..., Any]) -> list[Parameter] | None:
    """The parameters of a callable, seen through decorators that take only `*args`."""
    for follow in (False, True):
        try:
            parameters = list(signature(agent, follow_wrapped=follow).parameters.values())
        except (TypeError, ValueError):
            continue
        if not parameters or parameters[0].kind is not Parameter.VAR_POSITIONAL:
            return parameters
    if inspect.isfunction(agent):  # A decorator without `functools.wraps` leaves only its closure.
        held = inspect.getclosurevars(agent).nonlocals.values()
        inner = [each for each in held if inspect.isfunction(each) and each is not agent]
        if len(inner) == 1 and (found := _parameters(inner[0])) and len(found) == 1:
            return found
    return None
