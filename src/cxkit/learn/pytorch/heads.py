"""A module's input and outputs, in the forms that people give them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import torch

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.learn.pytorch.operators import Tensor
from cxkit.learn.readings import Reading

WIN_DRAW_LOSS = 3


@dataclass(frozen=True)
class Network:
    """A `forward` that takes a batch of observations as `reading` says."""

    forward: Callable[[Any], Any]
    name: str
    rules: Rules
    reading: Reading

    def input(self, x: Tensor) -> Any:
        """The observations; or PettingZoo's dict, which has the legal moves beside them."""
        if not self.reading.in_dict:
            return x
        if self.reading.observation == "channels_last":
            stones = x.reshape(len(x), self.rules.cells, 2).sum(2)
        else:
            stones = x.reshape(len(x), -1, self.rules.cells).sum(1)
        return {"observation": x, "action_mask": (stones[:, : self.rules.actions] == 0).to(x.dtype)}

    def outputs(self, x: Tensor) -> tuple[Tensor | None, Tensor | None]:
        """The scores (batch, actions) and the value (batch, 1 or 3); one of them may be None.

        `forward` may return a tensor, or a pair or a dict in either order.
        """
        answer, actions = self.forward(self.input(x)), self.rules.actions
        parts = list(answer.values()) if isinstance(answer, Mapping) else answer
        parts = list(parts) if isinstance(parts, list | tuple) else [parts]
        if all(isinstance(part, torch.Tensor) for part in parts):
            heads = sorted(parts, key=lambda part: part.numel() != len(x) * actions)
            sizes = [head.numel() / len(x) for head in heads]
            scores = heads.pop(0).reshape(len(x), -1) if sizes[:1] == [actions] else None
            if sizes and sizes[scores is not None :] in ([], [1], [WIN_DRAW_LOSS]):
                return scores, heads[0].reshape(len(x), -1) if heads else None
        shown = " and ".join(
            f"shape {tuple(part.shape)}" if isinstance(part, torch.Tensor) else type(part).__name__
            for part in parts
        )
        raise InputError(
            f"{self.name} returned {shown} for a batch of {len(x)} on {self.rules}: return "
            f"{actions} scores, a value, or both; or pass its own configuration."
        )

    def heads(self, example: Tensor) -> Callable[[Tensor], list[Tensor]]:
        """The function from observations to scores and, if it has one, a value from -1 to 1.

        A value alone gets scores of 0. `example` shows whether a win, draw and loss are logits.
        """
        shown = self.outputs(example)[1]
        are_logits = shown is not None and not are_probabilities(shown)

        def standard(x: Tensor) -> list[Tensor]:
            scores, value = self.outputs(x)
            if value is None:
                return [scores]
            if value.shape[1] == WIN_DRAW_LOSS:
                chances = value.softmax(1) if are_logits else value
                value = chances[:, :1] - chances[:, 2:]
            return [0 * value.expand(-1, self.rules.actions) if scores is None else scores, value]

        return standard


def are_probabilities(rows: Any) -> bool:
    """Whether each row of a tensor or an array is a distribution."""
    return bool((rows >= 0).all() and (abs(rows.sum(1) - 1) < 1e-4).all())
