"""From a policy trained elsewhere to an agent. PyTorch is imported only if the policy uses it."""

import os
from typing import Any

import numpy as np

from cxkit.agents.policies import policy_agent
from cxkit.agents.trained import model_agent
from cxkit.board.protocol import Agent, Configuration
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.files import write_file
from cxkit.models.archive import Arrays
from cxkit.models.encodings import planes
from cxkit.models.file import model_bytes
from cxkit.models.network import Network

# For each of PyTorch's layers without weights: ours, and our arguments from its attributes.
ACTIVATIONS: dict[str, tuple[str, dict[str, str]]] = {
    "Flatten": ("flatten", {}),
    "ReLU": ("relu", {}),
    "LeakyReLU": ("leaky_relu", {"slope": "negative_slope"}),
    "ReLU6": ("clip", {"low": "min_val", "high": "max_val"}),
    "Hardtanh": ("clip", {"low": "min_val", "high": "max_val"}),
    "ELU": ("elu", {"alpha": "alpha"}),
    "GELU": ("gelu", {"approximate": "approximate"}),
    "SiLU": ("silu", {}),
    "Mish": ("mish", {}),
    "Sigmoid": ("sigmoid", {}),
    "Tanh": ("tanh", {}),
    "Softmax": ("softmax", {}),
    "LogSoftmax": ("log_softmax", {}),
}
IDLE_AT_PLAY = ("Sequential", "Identity", "Dropout", "Dropout2d")


def as_agent(
    policy: Any, config: Configuration = None, *, out: str | os.PathLike[str] | None = None
) -> Agent:
    """An agent that `cxkit.export` accepts, from a policy over the environments' observations.

    A function of one observation may return a move, or a score for each move. A PyTorch module, or
    a PPO or MaskablePPO model, becomes a NumPy network for the board in `config`, and `out` stores
    that as a model file. The move played is always legal.
    """
    if not hasattr(getattr(policy, "policy", policy), "register_forward_hook"):
        if not callable(policy) or out is not None:
            raise InputError(
                f"cannot {'store' if callable(policy) else 'use'} a {type(policy).__name__}: give "
                "a PyTorch module, a PPO model, or without `out` a function of one observation."
            )
        return policy_agent(policy)
    network = to_network(getattr(policy, "policy", policy), Rules.of(config))
    if out is not None:
        write_file(out, model_bytes(network))
    return model_agent(network)


def to_network(module: Any, rules: Rules) -> Network:
    """A module's layers in the order that they run, checked against its own outputs."""
    views = np.random.default_rng(0).integers(-1, 2, (64, rules.cells)).astype(np.int8)
    expected, called = _trace(module, planes(views, rules), rules)
    layers: list[Any] = []
    arrays: Arrays = {}
    for layer in called:
        name, arguments, weights = _converted(layer)
        arrays |= {f"{len(layers)}.{part}": array for part, array in weights.items()}
        layers.append([name, arguments])
    network = Network(rules, arrays, {"encoding": "planes", "layers": layers})
    try:
        outputs = network.outputs(views)
        same = outputs.shape == expected.shape and np.allclose(outputs, expected, 1e-3, 1e-4)
    except ValueError:
        same = False
    if not same:
        raise InputError(
            f"{type(module).__name__} does more than call its layers in turn: write each step as "
            "a layer (nn.ReLU(), not F.relu), with no skip connections."
        )
    return network


def _trace(module: Any, observations: Any, rules: Rules) -> tuple[Any, list[Any]]:
    """The module's scores for some observations, and the layers that it called."""
    import torch

    stages = [module]
    if hasattr(module, "action_net") and hasattr(module, "mlp_extractor"):  # Stable-Baselines3.
        stages = [module.pi_features_extractor, module.mlp_extractor.policy_net, module.action_net]
    called: list[Any] = []
    leaves = [each for each in module.modules() if not list(each.children())]
    hooks = [each.register_forward_hook(lambda layer, *_: called.append(layer)) for each in leaves]
    modes = [(each, each.training) for each in module.modules()]
    try:
        x = torch.as_tensor(observations).to(next(module.parameters(), torch.zeros(1)))
        module.eval()
        with torch.no_grad():
            for stage in stages:
                x = stage(x)
        if getattr(x, "shape", None) != (len(observations), rules.actions):
            raise RuntimeError(f"it does not give {rules.actions} scores for each")
    except (RuntimeError, ValueError) as error:
        raise InputError(
            f"the policy cannot play {rules}, whose observations have shape "
            f"{observations.shape[1:]} ({str(error).splitlines()[0]}): pass its own configuration."
        ) from error
    finally:
        for hook in hooks:
            hook.remove()
        for each, training in modes:
            each.training = training
    return x.cpu().numpy(), [each for each in called if type(each).__name__ not in IDLE_AT_PLAY]


def _converted(layer: Any) -> tuple[str, dict[str, Any], Arrays]:
    kind = type(layer).__name__
    if kind in ACTIVATIONS:
        name, attributes = ACTIVATIONS[kind]
        return name, {ours: getattr(layer, theirs) for ours, theirs in attributes.items()}, {}
    plain = kind == "Conv2d" and (layer.groups, layer.dilation, layer.padding_mode) == (
        1,
        (1, 1),
        "zeros",
    )
    if kind != "Linear" and not plain:
        raise InputError(
            f"cannot convert the layer {layer}: use Linear, plain Conv2d, "
            f"{', '.join(ACTIVATIONS)} and Dropout."
        )
    weight = layer.weight.detach().cpu().float().numpy().copy()
    bias = np.zeros(len(weight)) if layer.bias is None else layer.bias.detach().cpu().numpy()
    if kind == "Linear":
        return "linear", {}, {"weight": weight.T, "bias": bias.astype(np.float32)}
    if layer.padding == "same":
        padding = [[(size - 1) // 2, size // 2] for size in layer.kernel_size]
    else:
        padding = [[size, size] for size in ((0, 0) if layer.padding == "valid" else layer.padding)]
    arguments = {"stride": list(layer.stride), "padding": padding}
    return "convolution", arguments, {"weight": weight, "bias": bias.astype(np.float32)}
