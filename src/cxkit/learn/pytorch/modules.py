"""From a PyTorch module to a graph that is checked against the module's own outputs."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
import torch

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.learn.pytorch.builder import listed
from cxkit.learn.pytorch.operators import Tensor
from cxkit.learn.pytorch.tracing import trace
from cxkit.learn.readings import OWN_FUNCTION, Reading, name_the_reading, plays_better, readings
from cxkit.models.graph import Graph
from cxkit.models.model import Floats
from cxkit.models.observations import ObservationKind

RTOL, ATOL = 1e-3, 1e-4  # How closely the graph must match the module.


def module_graph(module: Any, rules: Rules, observation: ObservationKind | None) -> Graph:
    """A module as a graph."""
    name = type(module).__name__
    with evaluating(module) as as_tensor:
        taken = module_reading(module, rules, observation, as_tensor)
        is_script = isinstance(module, torch.jit.ScriptModule) and hasattr(module, "training")
        forward = torch.jit.freeze(module) if is_script else module  # `torch.export` needs that.
        return checked_graph(forward, module, name, rules, taken, as_tensor)


@contextlib.contextmanager
def evaluating(module: Any) -> Iterator[Callable[[Floats], Tensor]]:
    """Run a module for inference, without fused kernels; yield what makes its input tensors."""
    modes = [(each, each.training) for each in module.modules() if hasattr(each, "training")]
    like = next(module.parameters(), torch.zeros(1))
    was_fused = torch.backends.mha.get_fastpath_enabled()
    try:
        with contextlib.suppress(NotImplementedError):  # `torch.export` has fixed its mode.
            module.eval()
        torch.backends.mha.set_fastpath_enabled(False)
        with torch.no_grad(), torch.backends.cudnn.flags(enabled=False):
            yield lambda array: torch.tensor(array, dtype=like.dtype, device=like.device)
    finally:
        torch.backends.mha.set_fastpath_enabled(was_fused)
        for each, training in modes:
            each.training = training


def checked_graph(
    forward: Callable[[Tensor], Any],
    owner: Any,
    name: str,
    rules: Rules,
    taken: Reading,
    as_tensor: Callable[[Floats], Tensor],
) -> Graph:
    """Trace `forward` on one observation, and compare the graph with it on many."""
    samples = taken.samples(rules)

    def own_outputs(batch: Floats) -> list[Floats]:
        rows = [_heads(forward(as_tensor(each[None])), name, rules) for each in batch]
        heads = (torch.stack([x.flatten() for x in head]) for head in zip(*rows, strict=True))
        return [head.float().cpu().numpy() for head in heads]

    expected = own_outputs(samples)
    if any(np.isnan(head).any() for head in expected):
        raise InputError(f"{name} returned NaN: train it again, with a lower learning rate.")
    if not _agree(own_outputs(samples[-2:]), [head[-2:] for head in expected]):
        raise InputError(
            f"{name} answers the same observation differently each time: keep no state in it, "
            "draw no random numbers, and give F.dropout training=self.training."
        )

    try:
        steps = trace(lambda x: _heads(forward(x), name, rules), owner, as_tensor(samples[-1:]))
    except NotImplementedError as error:
        raise InputError(
            f"cannot convert {name}, which uses {error}: write that step in another way, "
            "or give as_agent a function that calls the module."
        ) from error
    arrays, details = listed(*steps)
    are_probabilities = (expected[0] >= 0).all() and np.allclose(expected[0].sum(axis=1), 1)
    details |= {"observation": taken.observation, "probabilities": bool(are_probabilities)}
    if len(expected) == 2:
        details["largest_value"] = float(np.abs(expected[1]).max())
    graph = Graph(rules, arrays, details)
    try:
        same = _agree(graph.outputs(samples), expected)
    except ValueError:  # An output that is constant has only one row.
        same = False
    if not same:
        raise InputError(
            f"in NumPy's float32, {name} does not give its own outputs: call its `.float()`, "
            "or give as_agent a function that calls the module."
        )
    return graph


def _agree(found: list[Floats], expected: list[Floats]) -> bool:
    """A large output gets a wider margin, but a masked move's huge score must not widen it."""
    for ours, theirs in zip(found, expected, strict=True):
        usual_size = np.quantile(np.abs(np.nan_to_num(theirs)), 0.25)
        if not np.allclose(ours, theirs, RTOL, ATOL * max(1, usual_size)):
            return False
    return True


def _heads(answer: Any, name: str, rules: Rules) -> list[Tensor]:
    """The scores and perhaps the value, from a tensor or from a pair or dict in either order."""
    parts = list(answer.values()) if isinstance(answer, Mapping) else answer
    parts = list(parts) if isinstance(parts, list | tuple) else [parts]
    if all(isinstance(part, torch.Tensor) for part in parts):
        heads = sorted(parts, key=lambda part: -part.numel())
        if [head.numel() for head in heads] in ([rules.actions], [rules.actions, 1]):
            return heads
    shown = " and ".join(
        f"shape {tuple(part.shape)}" if isinstance(part, torch.Tensor) else type(part).__name__
        for part in parts
    )
    raise InputError(
        f"{name} returned {shown} for one observation of {rules}: return {rules.actions} scores, "
        f"with shape (1, {rules.actions}), or those and one value; or pass its own configuration."
    )


def module_reading(
    module: Any,
    rules: Rules,
    observation: ObservationKind | None,
    as_tensor: Callable[[Floats], Tensor],
) -> Reading:
    """The reading on which the module runs and gives outputs of the right size.

    With none named, only one may fit. But a module that flattens two planes takes either order: it
    gets the environments' own, unless it is seen to play better with the other.
    """
    name, tried = type(module).__name__, readings(rules, observation)
    failures: dict[tuple[int, ...], Exception] = {}
    for shape in dict.fromkeys(each.shape for each in tried):
        try:
            _heads(module(as_tensor(np.zeros((1, *shape), np.float32))), name, rules)
        except Exception as error:  # The user's `forward` may raise anything.
            failures[shape] = error
    fitting = [each for each in tried if each.shape not in failures]
    if not fitting:
        if wrong_outputs := [each for each in failures.values() if isinstance(each, InputError)]:
            raise wrong_outputs[0]
        shape, failure = next(iter(failures.items()))
        cause = str(failure).partition("\n")[0]
        raise InputError(
            f"{name} cannot play {rules}: it fails on an observation of shape {(1, *shape)} "
            f"({cause}). Pass its own configuration, or give observation= {OWN_FUNCTION}."
        ) from failure

    def scores(observed: Floats) -> Any:
        return (
            _heads(module(as_tensor(observed[None])), name, rules)[0].float().cpu().numpy().ravel()
        )

    first, *others = fitting
    rivals = {each.observation: each for each in others if each.observation != first.observation}
    is_ours = first == tried[0] and rivals.keys() == {"channels_last"}
    if rivals and (not is_ours or plays_better(scores, rivals["channels_last"], first, rules)):
        raise name_the_reading(f"{name}'s input can be read in more than one way", fitting)
    return first
