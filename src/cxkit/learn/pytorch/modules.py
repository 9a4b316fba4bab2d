"""From a PyTorch module to a graph that is checked against the module's own outputs."""

import contextlib
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import torch

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.learn.pytorch.builder import listed
from cxkit.learn.pytorch.heads import Network, are_probabilities
from cxkit.learn.pytorch.operators import Tensor
from cxkit.learn.pytorch.tracing import trace
from cxkit.learn.readings import OWN_FUNCTION, Reading, name_the_reading, plays_better, readings
from cxkit.models.graph import Graph
from cxkit.models.model import Floats
from cxkit.models.observations import ObservationKind

RTOL, ATOL = 1e-3, 1e-4  # How closely the graph must match the module.


def module_graph(module: Any, rules: Rules, observation: ObservationKind | None) -> Graph:
    """A module as a graph."""
    with evaluating(module) as as_tensor:
        network = module_network(module, rules, observation, as_tensor)
        if isinstance(module, torch.jit.ScriptModule) and hasattr(module, "training"):
            network = replace(network, forward=torch.jit.freeze(module))  # For `torch.export`.
        return checked_graph(network, module, as_tensor)


@contextlib.contextmanager
def evaluating(module: Any) -> Iterator[Callable[[Floats], Tensor]]:
    """Run a module for inference, without fused kernels; yield what makes its input tensors."""
    modes = [(each, each.training) for each in module.modules() if hasattr(each, "training")]
    like = next(module.parameters(), torch.zeros(1))
    was_fused = torch.backends.mha.get_fastpath_enabled()
    distribution = torch.distributions.Distribution
    was_validating = distribution._validate_args
    try:
        with contextlib.suppress(NotImplementedError):  # `torch.export` has fixed its mode.
            module.eval()
        torch.backends.mha.set_fastpath_enabled(False)
        distribution.set_default_validate_args(False)  # Its checks read values in Python.
        with torch.no_grad(), torch.backends.cudnn.flags(enabled=False):
            yield lambda array: torch.tensor(array, dtype=like.dtype, device=like.device)
    finally:
        torch.backends.mha.set_fastpath_enabled(was_fused)
        distribution.set_default_validate_args(was_validating)
        for each, training in modes:
            each.training = training


def checked_graph(network: Network, owner: Any, as_tensor: Callable[[Floats], Tensor]) -> Graph:
    """Trace a network on one observation, and compare the graph with it on many."""
    name, rules, samples = network.name, network.rules, network.reading.samples(network.rules)
    forward = network.heads(as_tensor(samples[-1:]))

    def own_outputs(batch: Floats) -> list[Floats]:
        rows = [forward(as_tensor(each[None])) for each in batch]
        heads = (torch.stack([x.flatten() for x in head]) for head in zip(*rows, strict=True))
        return [head.float().cpu().numpy() for head in heads]

    expected = own_outputs(samples)
    if any(np.isnan(head).any() for head in expected):
        raise InputError(f"{name} returned NaN: train it again, with a lower learning rate.")
    if not agree(own_outputs(samples[-2:]), [head[-2:] for head in expected]):
        raise InputError(
            f"{name} answers the same observation differently each time: keep no state in it, "
            "draw no random numbers, and give F.dropout training=self.training."
        )

    try:
        steps = trace(forward, owner, as_tensor(samples[-1:]))
    except NotImplementedError as error:
        raise InputError(
            f"cannot convert {name}, which uses {error}: write that step in another way, "
            "or give as_agent a function that calls the module."
        ) from error
    arrays, details = listed(*steps)
    details["observation"] = network.reading.observation
    details["probabilities"] = are_probabilities(expected[0])
    if network.outputs(as_tensor(samples[-1:]))[0] is None:
        details["value_only"] = True
    if len(expected) == 2:
        details["largest_value"] = float(np.abs(expected[1]).max())
    graph = Graph(rules, arrays, details)
    try:
        same = agree(graph.outputs(samples), expected)
    except ValueError:  # An output that is constant has only one row.
        same = False
    if not same:
        raise InputError(
            f"in NumPy's float32, {name} does not give its own outputs: call its `.float()`, "
            "or give as_agent a function that calls the module."
        )
    return graph


def agree(found: list[Floats], expected: list[Floats]) -> bool:
    """A large output gets a wider margin, but a masked move's huge score must not widen it."""
    for ours, theirs in zip(found, expected, strict=True):
        usual_size = np.quantile(np.abs(np.nan_to_num(theirs)), 0.25)
        if not np.allclose(ours, theirs, RTOL, ATOL * max(1, usual_size)):
            return False
    return True


def module_network(
    module: Any,
    rules: Rules,
    observation: ObservationKind | None,
    as_tensor: Callable[[Floats], Tensor],
) -> Network:
    """A module with the reading on which it runs and gives outputs of the right size.

    With none named, only one may fit. But a module that flattens two planes takes either order: it
    gets the environments' own, unless it is seen to play better with the other.
    """
    name, tried = type(module).__name__, readings(rules, observation)
    fitting: list[Reading] = []
    failures: list[Exception] = []
    for in_dict in [False] if callable(observation) else [False, True]:
        for reading in [] if fitting else [each._replace(in_dict=in_dict) for each in tried]:
            try:
                with warnings.catch_warnings(action="ignore"):  # Most inputs here are wrong.
                    example = as_tensor(reading.samples(rules)[:1])
                    Network(module, name, rules, reading).outputs(example)
                fitting.append(reading)
            except Exception as error:  # The user's `forward` may raise anything.
                failures.append(error)
    if not fitting:
        if wrong_outputs := [each for each in failures if isinstance(each, InputError)]:
            raise wrong_outputs[0]
        cause = str(failures[0]).partition("\n")[0]
        raise InputError(
            f"{name} cannot play {rules}: it fails on an observation of shape "
            f"{(1, *tried[0].shape)} ({cause}). Pass its own configuration, or give observation= "
            f"{OWN_FUNCTION}."
        ) from failures[0]

    def scores(reading: Reading, observed: Floats) -> Any:
        found = Network(module, name, rules, reading).outputs(as_tensor(observed[None]))[0]
        return np.zeros(rules.actions) if found is None else found[0].float().cpu().numpy()

    first, *others = fitting
    rivals = {each.observation: each for each in others if each.observation != first.observation}
    is_ours = first.shape == tried[0].shape and rivals.keys() == {"channels_last"}
    if rivals and (not is_ours or plays_better(scores, rivals["channels_last"], first, rules)):
        raise name_the_reading(f"{name}'s input can be read in more than one way", fitting)
    return Network(module, name, rules, first)
