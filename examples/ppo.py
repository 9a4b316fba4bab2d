"""Train by PPO against a pool of opponents for ten minutes, play `negamax`, and export the policy.

pip install torch
python examples/ppo.py
"""

import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.distributions import Categorical

import cxkit
from cxkit.learn import ConnectXVectorEnv, as_agent

OPPONENTS = ["level-4", "level-5", "level-6", "level-7"]
BOARDS, STEPS, EPOCHS, BATCH_SIZE = 256, 16, 2, 256
RATE, DISCOUNT, GAE_LAMBDA, CLIP, ENTROPY_BONUS = 1e-3, 0.97, 0.7, 0.2, 0.03


class Net(nn.Module):
    """From planes (batch, 2, 6, 7) to a logit for each column, and a value for the mover."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            *(nn.Conv2d(2, 64, kernel_size=4), nn.ReLU(), nn.Flatten()),
            *(nn.Linear(64 * 3 * 4, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU()),
        )
        self.policy, self.value = nn.Linear(128, 7), nn.Linear(128, 1)

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        x, stones_on_top = self.body(planes), planes[:, :, 0].sum(dim=1)  # A full column has one.
        return self.policy(x) - 1e4 * stones_on_top, self.value(x)[:, 0].tanh()


@torch.no_grad()
def rollout(net: Net, env: ConnectXVectorEnv, planes: Tensor, over: Tensor) -> list[Tensor]:
    """Play STEPS steps, and bring `planes` and `over` up to date. Return a row for each move."""
    steps = []
    for _ in range(STEPS):
        logits, values = net(planes)
        actions = (policy := Categorical(logits=logits)).sample()
        after, rewards, ended = map(torch.from_numpy, env.step(actions.numpy())[:3])
        log_probs = policy.log_prob(actions)
        steps.append((planes.clone(), actions, log_probs, values, rewards, ended, ~over))
        planes[:], over[:] = after, ended
    columns = map(torch.stack, zip(*steps, strict=True))
    seen, actions, log_probs, values, rewards, ended, moved = columns
    returns, later = torch.zeros_like(values), net(planes)[1]
    for step in reversed(range(STEPS)):  # λ-returns, as in generalised advantage estimation.
        returns[step] = rewards[step] + DISCOUNT * ~ended[step] * later
        later = torch.lerp(values[step], returns[step], GAE_LAMBDA)
    # A finished board spends a step on its restart, which is no move.
    return [each[moved] for each in (seen, actions, log_probs, returns, returns - values)]


def train(minutes: float) -> Net:
    env, net = ConnectXVectorEnv(BOARDS, OPPONENTS), Net()
    optimizer = torch.optim.Adam(net.parameters(), fused=True)
    planes, over = torch.from_numpy(env.reset(seed=0)[0]), torch.zeros(BOARDS, dtype=torch.bool)
    started = time.monotonic()
    while (progress := (time.monotonic() - started) / (60 * minutes)) < 1:
        optimizer.param_groups[0]["lr"] = RATE * (1 - progress)
        moves = rollout(net, env, planes, over)
        order = torch.cat([torch.randperm(len(moves[0])) for _ in range(EPOCHS)])
        for rows in order.tensor_split(len(order) // BATCH_SIZE):
            seen, actions, log_probs, returns, advantages = (each[rows] for each in moves)
            advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
            logits, values = net(seen)
            policy = Categorical(logits=logits)
            ratio = (policy.log_prob(actions) - log_probs).exp()
            gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
            loss = (values - returns).square() - gain - ENTROPY_BONUS * policy.entropy()
            optimizer.zero_grad()
            loss.mean().backward()
            optimizer.step()
    return net


def main(path: Path, minutes: float = 10, games: int = 500) -> bool:
    torch.manual_seed(0)
    agent = as_agent(train(minutes))
    for seat, players in enumerate(([agent, "negamax"], ["negamax", agent])):
        rewards = np.array(cxkit.evaluate("connectx", players, num_episodes=games))[:, seat]
        print(f"As player {seat + 1} it takes {(1 + rewards.mean()) / 2:.1%} of the points.")
    verdict = cxkit.check(cxkit.export(agent, path))
    print(verdict)
    return verdict.ok


if __name__ == "__main__":
    main(Path("ppo_agent.py"))
