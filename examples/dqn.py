"""Train a DQN against a pool of opponents for ten minutes, play `negamax`, and export it.

pip install torch
python examples/dqn.py
"""

import copy
import itertools
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import cxkit
from cxkit.learn import ConnectXVectorEnv, as_agent

OPPONENTS = ["level-4", "level-6", "negamax"]
BOARDS, BATCH_SIZE, BUFFER_STEPS, N_STEP = 256, 512, 400, 2
RATE, DISCOUNT, EPSILON, TARGET_UPDATE = 1e-3, 0.95, 0.05, 0.02


def network() -> nn.Module:
    """From planes (batch, 2, 6, 7) to the Q-value of each column."""
    return nn.Sequential(
        *(nn.Conv2d(2, 64, kernel_size=4), nn.ReLU(), nn.Flatten()),
        *(nn.Linear(64 * 3 * 4, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, 7)),
    )


def legal_only(scores: Tensor, planes: Tensor) -> Tensor:
    return scores.masked_fill(planes[:, :, 0].any(dim=1), -1e9)  # A full column's top has a stone.


def train(minutes: float) -> nn.Module:
    env = ConnectXVectorEnv(BOARDS, OPPONENTS)
    net = network()
    target, optimizer = copy.deepcopy(net), torch.optim.Adam(net.parameters(), fused=True)
    # The replay buffer, a ring: what each board showed at each step, and what came of it.
    seen = torch.zeros(BUFFER_STEPS, BOARDS, 2, 6, 7)
    actions, rewards, ended = torch.zeros(3, BUFFER_STEPS, BOARDS)
    planes, started = torch.from_numpy(env.reset(seed=0)[0]), time.monotonic()
    for step in itertools.count():
        if (progress := (time.monotonic() - started) / (60 * minutes)) >= 1:
            break
        with torch.no_grad():
            explores = torch.rand(BOARDS, 1) < EPSILON
            scores = torch.where(explores, torch.rand(BOARDS, 7), net(planes))
        chosen, now = legal_only(scores, planes).argmax(dim=1), step % BUFFER_STEPS
        seen[now], actions[now] = planes, chosen
        planes, rewards[now], ended[now] = map(torch.from_numpy, env.step(chosen.numpy())[:3])
        if step < N_STEP:
            continue

        at = torch.randint(max(0, step + 2 - BUFFER_STEPS), step + 1 - N_STEP, (BATCH_SIZE,))
        board = torch.randint(BOARDS, (BATCH_SIZE,))
        moved = ended[(at - 1) % BUFFER_STEPS, board] == 0  # A restart takes a step, but no move.
        rows = [((at[moved] + ahead) % BUFFER_STEPS, board[moved]) for ahead in range(N_STEP + 1)]
        with torch.no_grad():  # The n-step return.
            wanted = legal_only(target(seen[rows[-1]]), seen[rows[-1]]).amax(dim=1)
            for row in reversed(rows[:-1]):
                wanted = rewards[row] + DISCOUNT * (1 - ended[row]) * wanted
        before, action = seen[rows[0]], actions[rows[0]].long()
        if step % 2:  # A mirror image has the same value.
            before, action = before.flip(-1), 6 - action
        loss = (net(before).gather(1, action[:, None])[:, 0] - wanted).square().mean()
        optimizer.param_groups[0]["lr"] = RATE * (1 - progress)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        for slow, fast in zip(target.parameters(), net.parameters(), strict=True):
            slow.data.lerp_(fast.data, TARGET_UPDATE)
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
    main(Path("dqn_agent.py"))
