"""AlphaZero for the user's PyTorch module, which is trained in place, on its device."""

import hashlib
import sys
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch
from numpy.random import Generator

from cxkit.board.rules import Rules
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
from cxkit.training import alphazero
from cxkit.training.method import WEIGHT_DECAY, setting

WARM_UP_STEPS = 100
"""At the full rate, Adam's first steps can saturate a value head, which then never learns."""
BATCH_MULTIPLE = 16  # PyTorch prepares a convolution anew for each size of batch.


@dataclass(frozen=True)
class Settings(alphazero.Settings):
    simulations: int = setting(16, "Simulations a move in self-play.", 2, 10_000)
    rate: float = setting(0.004, "The highest learning rate.", 0, 1)


@dataclass(eq=False)
class LiveModel(Model):
    """The module as it stands, for the curve: converting it each time would take seconds."""

    kind = "module"
    evaluator: Evaluator = field(kw_only=True)

    def evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        return self.evaluator(boards, marks)


class TorchAlphaZero(alphazero.AlphaZero):
    """The user's module learns by self-play with tree search."""

    settings_type = Settings
    parallel_games = 384  # A convolutional network is slow, so its rounds are kept short.
    learns_tactics = True  # The module may be played by itself.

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
        self.state["steps"] = np.zeros((), np.int64)
        self.channels_last = self._takes_channels_last(samples)
        if samples.device.type != "cpu":  # Only a processor's cache favours small batches.
            self.player = replace(self.player, batch_size=sys.maxsize)

    def _takes_channels_last(self, samples: Tensor) -> bool:
        """Convolutions are quicker in that memory format, but a `forward` with `view` may fail."""
        try:
            with torch.no_grad():
                self.heads(samples.contiguous(memory_format=torch.channels_last))
        except RuntimeError:
            return False
        return True

    def _outputs(self, boards: Boards, marks: Array) -> tuple[Tensor, Tensor]:
        """Logits (positions, actions) and values (positions,)."""
        reading = self.network.reading
        observed = observations(boards, marks, self.rules, reading.observation)
        x = self.as_tensor(observed.reshape(len(boards), *reading.shape))
        if self.channels_last:
            x = x.contiguous(memory_format=torch.channels_last)
        scores, values = self.heads(x)
        logits = (scores + TINY).log() if self.gives_probabilities else scores
        return logits.float().clamp(min=LOWEST_LOGIT), values[:, 0].float()

    def evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        count = len(boards)
        rows = np.arange(count + -count % min(count, BATCH_MULTIPLE)) % count
        with torch.no_grad():
            logits, values = self._outputs(boards[rows], marks[rows])
        return logits[:count].cpu().numpy(), values[:count].clamp(-1, 1).cpu().numpy()

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        with torch.random.fork_rng():  # So that dropout repeats, and the user's numbers are kept.
            torch.manual_seed(int(rng.integers(2**63)))
            return super().learn(done, count, rng)

    def fit(self, rate: float, views: Array, policies: Array, values: Array) -> float:
        self.module.train()
        losses = []
        for view, policy, value in zip(views, policies, values, strict=True):
            self.state["steps"] += 1
            share = min(1, int(self.state["steps"]) / WARM_UP_STEPS)
            self.optimizer.param_groups[0]["lr"] = rate * share
            logits, predicted = self._outputs(*alphazero.boards_and_marks(view))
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
