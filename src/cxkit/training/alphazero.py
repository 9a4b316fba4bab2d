"""AlphaZero: a policy-and-value network learns from its own tree search.

A round plays a batch of games in step, so that one call of the network judges a leaf from every
game. The policy learns the search's visits. The value learns a λ-return of the search's values,
which is far less noisy than the game's result and so needs fewer games.
"""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from cxkit.board.rules import Rules
from cxkit.board.symmetry import symmetries
from cxkit.models.model import Boards, Floats, own_view
from cxkit.models.network import Network
from cxkit.search.batch import PLAYING, Batch
from cxkit.search.forest import MAX_NODES, Forest
from cxkit.training.method import require_a_choice, setting
from cxkit.training.mlp import Dense, DenseMethod, falling

BATCH = 256
REUSE = 6
"""About how many times a position is trained on."""
TRACE = 0.7
NOISE = 0.25
"""The share of a root's prior that is Dirichlet noise."""


@dataclass(frozen=True)
class Settings:
    games: int = setting(None, "Games of self-play.  [default: 60,000 on 6 × 7 × 4]")
    simulations: int = setting(40, "Simulations a move in self-play.", 2, 10_000)
    width: int = setting(256, "Units in each hidden layer.", high=8192)
    layers: int = setting(2, "Hidden layers.", high=32)
    rate: float = setting(0.002, "The first learning rate.", 0, 1)
    nodes: int = setting(800, "Simulations a move that the trained agent makes by default.")


class AlphaZero(DenseMethod):
    """A policy-and-value network learns by self-play with tree search."""

    settings_type = Settings
    game = "connectx"
    unit = "games"

    def __init__(self, rules: Rules, settings: Settings, random: np.random.Generator) -> None:
        super().__init__(rules, settings, random)
        require_a_choice(rules)
        cost = (rules.cells / 42) ** 2
        self.budget = settings.games or max(64, round(60_000 * min(cost**0.75, 1 / cost)))
        room = MAX_NODES // (2 * (settings.simulations + 1) * rules.actions)
        self.round_size = max(1, min(1024 if cost >= 0.5 else 256, room, int(4096 / cost)))
        memory = 8 * self.round_size * rules.cells // 2
        parameters = settings.width * (14 * rules.cells + settings.layers * settings.width)
        samples = (memory + REUSE * memory // 4) * (rules.cells + 4 * rules.actions)
        self.require_memory(24 * parameters + samples, "lower --width or choose a smaller board")
        widths = [settings.width] * settings.layers + [rules.actions + 1]
        self.dense = Dense(rules, "lines", widths, _loss, random)
        self.forest = Forest(rules)
        self.state = {
            "views": np.zeros((memory, rules.cells), np.int8),
            "policies": np.zeros((memory, rules.actions), np.float32),
            "values": np.zeros(memory, np.float32),
            "seen": np.zeros((), np.int64),
        }

    def learn(self, done: int, count: int, random: np.random.Generator) -> dict[str, float]:
        state, memory = self.state, len(self.state["values"])
        views, policies, values = self._self_play(count, random)
        slots = (state["seen"] + np.arange(len(values))) % memory
        state["views"][slots], state["policies"][slots] = views, policies
        state["values"][slots] = values
        state["seen"] += len(values)

        # The same number of steps every round, so that the training step compiles once.
        steps = max(1, REUSE * memory // (8 * BATCH))
        picks = random.integers(max(1, min(int(state["seen"]), memory)), size=(steps, BATCH, 1))
        turned = random.choice(symmetries(self.rules), (steps, BATCH))
        loss = self.dense.fit(
            falling(self.settings.rate, done / self.budget),
            state["views"][picks, turned],
            state["policies"][picks, turned[..., : self.rules.actions]],
            state["values"][picks[..., 0]],
        )
        return {"loss": loss}

    def _self_play(self, count: int, random: np.random.Generator) -> tuple[NDArray[Any], ...]:
        """Views, search policies and value targets for every position of `count` games."""
        rules, batch = self.rules, Batch(self.rules, count)
        openings = random.integers(rules.cells // 3 + 1, size=count)
        playing = np.ones(count, bool)
        history: list[tuple[NDArray[Any], ...]] = []
        while playing.any():
            games = np.flatnonzero(playing)
            policies, values = self._search(batch.boards[games], batch.marks[games], random)
            lost = ~policies.any(axis=1)  # No move is safe.
            chance = random.gumbel(size=policies.shape)
            wandering = len(history) < openings[games]
            # Openings are uniform over the moves not proven worse; later moves follow visits cubed.
            sharpness = np.where(wandering, 1e-3, 3.0)[:, None]
            with np.errstate(divide="ignore"):
                chosen = (sharpness * np.log(policies) + chance).argmax(axis=1)
            trace = TRACE * (chosen == policies.argmax(axis=1)) * ~lost
            history.append((games, batch.views()[games], policies, values, trace))
            moves = np.zeros(count, int)
            moves[games], playing[games[lost]] = chosen, False
            playing &= batch.play(moves, playing) == PLAYING

        returns, examples = np.zeros(count, np.float32), []
        for games, views, policies, values, trace in reversed(history):
            returns[games] = (1 - trace) * values - trace * returns[games]
            choice = policies.any(axis=1)
            examples.append((views[choice], policies[choice], returns[games][choice]))
        return tuple(np.concatenate(part) for part in zip(*examples, strict=True))

    def _search(
        self, boards: Boards, marks: NDArray[Any], random: np.random.Generator
    ) -> tuple[Floats, Floats]:
        actions, noise = self.rules.actions, [NOISE]

        def judge(leaves: Boards, movers: NDArray[Any]) -> tuple[Floats, Floats]:
            outputs = self.dense.outputs(own_view(leaves, movers))
            logits = outputs[:, :actions]
            if noise:  # Only the first call, which judges the roots.
                share, priors = noise.pop(), softmax(logits, axis=1)
                scatter = random.dirichlet(np.full(actions, min(1, 10 / actions)), len(leaves))
                logits = np.log((1 - share) * priors + share * scatter + 1e-9)
            return logits, np.tanh(outputs[:, actions])

        self.forest.consult(judge, boards, marks, self.settings.simulations)
        policies = np.zeros((len(boards), actions), np.float32)
        values = np.zeros(len(boards), np.float32)
        for root in range(len(boards)):
            cells, weights, values[root] = self.forest.verdict(root)
            policies[root, cells % actions] = weights
        return policies, values

    def model(self) -> Network:
        return self.dense.network(tactics=True, nodes=self.settings.nodes)


def _loss(outputs: Any, policies: Any, values: Any) -> Any:
    """Cross-entropy on the moves, and on the value as a chance of winning."""
    moves = -(policies * jax.nn.log_softmax(outputs[:, :-1])).sum(axis=1)
    outcome = jnp.logaddexp(outputs[:, -1], -outputs[:, -1]) - values * outputs[:, -1]
    return (moves + 2 * outcome).mean()
