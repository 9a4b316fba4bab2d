"""The files in `submissions/` on a stand-in for Kaggle's server, which docs/server.md describes.

python benchmarks/server.py STAND_IN_PYTHON start speed value games busy boards
"""

import argparse
import contextlib
import itertools
import json
import os
import random
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

from perfect_traps import keeping_moves
from solver_speed import random_position

import cxkit
from cxkit.board import Position, Rules
from cxkit.host.environments import host, make_environment

HERE = Path(__file__).parent
FILES = sorted((HERE.parent / "submissions").glob("*_agent.py"))
PERFECT = HERE.parent / "submissions" / "perfect_agent.py"
BUSY_SHARE, BUSY_PERIOD = 1 / 20, 0.1
OTHER_BOARDS = [Rules(8, 9, 5), Rules(11, 11, 5, False), Rules(50, 50, 4), Rules(50, 50, 5, False)]


@contextlib.contextmanager
def seat(python, path, *, busy=False, **variables):
    """A function that sends a request to a new process, which loads the file at the first one."""
    command = [python, "-I", HERE / "server_agent.py", path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as child:
        child.stdout.readline()
        done = threading.Event()

        def throttle():
            while busy and not done.is_set():
                child.send_signal(signal.SIGSTOP)
                time.sleep(BUSY_PERIOD * (1 - BUSY_SHARE))
                child.send_signal(signal.SIGCONT)
                time.sleep(BUSY_PERIOD * BUSY_SHARE)

        def ask(**request):
            print(json.dumps(request), file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        thread = threading.Thread(target=throttle)
        thread.start()
        try:
            yield ask
        finally:
            done.set()
            thread.join()


def move_in(ask, position):
    return ask(obs=position.observation(60), config=position.configuration())


def bitbully(obs, config):
    return random.choice(keeping_moves(Position.from_observation(obs, config), "fastest"))


def play(python, path, place, *, busy=False):
    """One game through the host against perfect play: the file's last state."""
    with seat(python, path, busy=busy) as ask:
        agents = [bitbully, bitbully]
        agents[place] = lambda obs, config: ask(obs=obs, config=config)["move"]
        return host().make("connectx").run(agents)[-1][place]


def start(args):
    """Loading and the first move, NumPy's import included."""
    for path in FILES:
        with seat(args.python, path) as ask:
            reply = move_in(ask, Position.from_moves())
        print(f"{path.name}: {path.stat().st_size / 1e6:.2f} MB, {reply['cpu']:.2f} s of CPU")
        yield reply["cpu"] < 1 and not reply["numba"]


def speed(args):
    """The file's machine code beside Numba's own, for the same processor level."""
    rng = random.Random(args.seed)
    games = [random_position(10 + n % 6, rng).moves for n in range(40)]
    level = {"NUMBA_CPU_NAME": "x86-64-v3", "NUMBA_CPU_FEATURES": ""}
    ours, numbas = [], []
    for _ in range(3):
        with seat(args.python, PERFECT) as file, seat(sys.executable, "cxkit", **level) as kit:
            ours.append(file(games=games))
            numbas.append(kit(games=games))
    for name in ("solver", "lookahead"):
        (seconds, answers), (theirs, expected) = (min(r[name] for r in x) for x in (ours, numbas))
        print(f"{name}: {seconds:.2f} s, Numba {theirs:.2f} s: {theirs / seconds:.0%} of its speed")
        yield answers == expected and theirs / seconds >= 0.8


def value(args):
    """Whether `perfect` keeps the value of fresh positions, by BitBully."""
    rng = random.Random(args.seed)
    positions = [random_position(n % 21, rng) for n in range(args.positions)]
    rng.shuffle(positions)
    with seat(args.python, PERFECT) as ask:
        replies = [move_in(ask, position) for position in positions]
    good = sum(r["move"] in keeping_moves(p) for p, r in zip(positions, replies, strict=True))
    seconds = [reply["cpu"] for reply in replies]
    print(f"perfect kept the value in {good} of {len(positions)} positions of 0 to 20 stones")
    print(f"CPU a move: mean {sum(seconds) / len(seconds):.2f} s, longest {max(seconds):.2f} s")
    print(f"peak memory: {replies[-1]['megabytes']:.0f} MB")
    yield good == len(positions) and replies[-1]["megabytes"] < 1024


def games(args):
    """`perfect` as first player, in a new process for each game."""
    states = [play(args.python, PERFECT, 0) for _ in range(args.games)]
    won = sum(state.reward == 1 for state in states)
    bank = min(state.observation.remainingOverageTime for state in states)
    print(f"perfect won {won} of {args.games} as first player; least bank left {bank:.1f} s")
    yield won == args.games


def busy(args):
    """Each file in both seats with a twentieth of a core, in this Python, which has Numba."""
    for path in FILES:
        states = [play(sys.executable, path, place, busy=True) for place in (0, 1)]
        bank = min(state.observation.remainingOverageTime for state in states)
        print(f"{path.name}: {[state.status for state in states]}, least bank left {bank:.1f} s")
        yield bank >= 30 and all(state.status == "DONE" for state in states)


def against_lookahead(python, rung, rules, place):
    """One game through the host: the file's last state, and each position with its move there."""
    moves = []
    with seat(python, PERFECT.with_name(f"{rung}_agent.py")) as ask:

        def file(obs, config):
            moves.append((dict(obs), config, ask(obs=obs, config=config)["move"]))
            return moves[-1][-1]

        agents = [cxkit.load("lookahead")] * 2
        agents[place] = file
        env = make_environment("connectx" if rules.gravity else "mnk", rules)
        return env.run(agents)[-1][place], moves


def boards(args):
    """Each searching file in both seats on other boards, against the installed `lookahead`."""
    for rules, rung in itertools.product(OTHER_BOARDS, ("lookahead", "mcts", "learned", "perfect")):
        played = [against_lookahead(args.python, rung, rules, place) for place in (0, 1)]
        states, moves = [state for state, _ in played], [m for _, moves in played for m in moves]
        bank = min(state.observation.remainingOverageTime for state in states)
        line = f"{rules}, {rung}: rewards {[s.reward for s in states]}, least bank {bank:.1f} s"
        if rung != "perfect":  # It thinks by the clock, so its moves are not repeatable.
            same = sum(cxkit.load(rung)(obs, config) == move for obs, config, move in moves)
            line += f", the installed rung's move in {same} of {len(moves)}"
            yield same == len(moves)
        print(line, flush=True)
        yield all(state.status == "DONE" for state in states)


def main():
    parts = {part.__name__: part for part in (start, speed, value, games, busy, boards)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the stand-in's interpreter")
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    random.seed(args.seed)
    met = [is_met for name in args.parts for is_met in parts[name](args)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
