"""AlphaZero for the user's PyTorch module, which is trained in place, on its device."""

import hashlib
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.data.labels import movers
from cxkit.errors import InputError
from cxkit.learn.conversion import BATCH_SIZE, check_value
from cxkit.learn.pytorch.modules import checked_graph, evaluating, module_network
from cxkit.learn.pytorch.operators import Tensor
from cxkit.learn.readings import check_observation
from cxkit.models.archive import Arrays
from cxkit.models.graph import LOWEST_LOGIT, TINY, Graph
from cxkit.models.model import Array, Boards, Floats, Model
from cxkit.models.observations import ObservationKind, observations
from cxkit.search.mcts.tree import Evaluator
from cxkit.training.alphazero import AlphaZero, Settings
from cxkit.training.method import WEIGHT_DECAY


@dataclass(eq=False)
class LiveModel(Model):
    """The module as it stands, for the curve: converting it each time would take seconds."""

    kind = "module"
    evaluator: Evaluator = field(kw_only=True)

    def evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        return self.evaluator(boards, marks)


class TorchAlphaZero(AlphaZero):
    """The user's module learns by self-play with tree search."""

    settings_type = Settings
    parallel_games = 256  # A convolutional network is slow, so its rounds are kept short.

    def __init__(
        self,
        rules: Rules,
        settings: Settings,
        rng: Generator,
        module: Any,
        observation: ObservationKind | None,
        device: Any,
    ) -> None:
        super().__init__(rules, settings, rng)
        self.require_memory(self.buffer_bytes, "choose a smaller board")
        if not isinstance(module, torch.nn.Module) or not list(module.parameters()):
            raise InputError(f"network cannot be {module!r:.60}: give a PyTorch module to train.")
        if observation is not None:
            check_observation(observation, rules)
        try:
            self.module = module if device is None else module.to(device)
        except (RuntimeError, AssertionError, TypeError) as error:
            raise InputError(f"device cannot be {device!r}: {error}") from error
        with evaluating(module) as self.as_tensor:
            self.network = module_network(module, rules, observation, self.as_tensor)
            samples = self.as_tensor(self.network.reading.samples(rules))
            try:
                self.heads = self.network.heads(samples)
            except RuntimeError as error:
                cause = str(error).partition("\n")[0]
                raise InputError(
                    f"{self.network.name} fails on a batch of observations ({cause}): "
                    "keep the first axis for the batch, as `x.flatten(1)` does."
                ) from error
        graph = self.model()  # What cannot become an agent is refused before any training.
        check_value(graph, self.network.name)
        if graph.details.get("value_only"):
            raise InputError(f"{self.network.name} returned no scores: return (logits, value).")
        module.eval()  # It is in training mode only during `fit`.
        self.gives_probabilities = graph.details["probabilities"]
        self.optimizer = torch.optim.AdamW(module.parameters(), weight_decay=WEIGHT_DECAY)

    def _outputs(self, boards: Boards, marks: Array) -> tuple[Tensor, Tensor]:
        """Logits (positions, actions) and values (positions,)."""
        reading = self.network.reading
        observed = observations(boards, marks, self.rules, reading.observation)
        scores, values = self.heads(self.as_tensor(observed.reshape(len(boards), *reading.shape)))
        logits = (scores + TINY).log() if self.gives_probabilities else scores
        return logits.float().clamp(min=LOWEST_LOGIT), values[:, 0].float()

    def evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        with torch.no_grad():
            logits, values = self._outputs(boards, marks)
        return logits.cpu().numpy(), values.clamp(-1, 1).cpu().numpy()

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        with torch.random.fork_rng():  # So that dropout repeats, and the user's numbers are kept.
            torch.manual_seed(int(rng.integers(2**63)))
            return super().learn(done, count, rng)

    def fit(self, rate: float, views: Array, policies: Array, values: Array) -> float:
        self.module.train()
        self.optimizer.param_groups[0]["lr"], losses = rate, []
        for view, policy, value in zip(views, policies, values, strict=True):
            marks = movers(view)
            boards = (view * np.where(marks == 1, 1, -1)[:, None] % 3).astype(np.int8)
            logits, predicted = self._outputs(boards, marks)
            policy_loss = -(self.as_tensor(policy) * logits.log_softmax(1)).sum(1)
            loss = (policy_loss + (predicted - self.as_tensor(value)) ** 2).mean()
            self.optimizer.zero_grad()
            loss.backward()
            self.optimizer.step()
            losses.append(loss.detach())
        self.module.eval()
        return float(torch.stack(losses).mean())

    def model(self) -> Graph:
        with evaluating(self.module) as as_tensor:
            graph = checked_graph(self.network, self.module, as_tensor)
        search = {"nodes": self.settings.nodes, "batch_size": BATCH_SIZE}
        return replace(graph, details=graph.details | search)

    def measured_model(self) -> LiveModel:
        return LiveModel(self.rules, {}, {"tactics": True}, evaluator=self.evaluate)

    def resume_key(self) -> dict[str, Any]:
        shapes = [(name, tuple(each.shape)) for name, each in self.module.state_dict().items()]
        network = f"of digest {hashlib.sha256(repr(shapes).encode()).hexdigest()[:12]}"
        return super().resume_key() | {
            "network": network,
            "observation": self.network.reading.observation,
        }

    def snapshot(self) -> Arrays:
        tensors = {f"module.{name}": each for name, each in self.module.state_dict().items()}
        for number, moments in self.optimizer.state_dict()["state"].items():
            tensors |= {f"optimizer.{number}.{name}": each for name, each in moments.items()}
        return self.state | {name: each.cpu().numpy() for name, each in tensors.items()}

    def restore(self, arrays: Arrays) -> None:
        super().restore(arrays)
        weights = {
            name: torch.tensor(arrays[f"module.{name}"]) for name in self.module.state_dict()
        }
        self.module.load_state_dict(weights)
        optimizer = self.optimizer.state_dict()
        for key in filter(lambda key: key.startswith("optimizer."), arrays):
            _, number, name = key.split(".")
            optimizer["state"].setdefault(int(number), {})[name] = torch.tensor(arrays[key])
        self.optimizer.load_state_dict(optimizer)
