"""How many imperfect, repeatable agents does `cxkit.refute` beat? It must not beat `perfect`.

    python benchmarks/refutations.py
    python benchmarks/refutations.py lookahead:depth=4 learned --seconds 20

Each line is checked here, by asking the agent for its moves again.
"""

import argparse
import time

import cxkit
from cxkit.board import Position

IMPERFECT = [
    "lookahead",
    *(f"lookahead:depth={depth}" for depth in (1, 2, 4, 6, 8, 10, 12, 14, 16)),
    "mcts",
    *(f"mcts:nodes={nodes}" for nodes in (100, 1000, 20000, 100000)),
    "learned",
    *(f"learned:nodes={nodes}" for nodes in (100, 600, 3000, 20000)),
]


def replays(spec, moves):
    """Whether the agent makes the first player's moves, and loses."""
    agent, position = cxkit.load(spec), Position.from_moves(())
    for move in moves:
        if position.mark == 1 and agent(position.observation(), position.configuration()) != move:
            return False
        position = position.play(move)
    return position.winner == 2


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("specs", nargs="*", default=[*IMPERFECT, "perfect"])
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    beaten = 0
    for spec in options.specs:
        started = time.perf_counter()
        found = cxkit.refute(spec, options.seconds, progress=False)
        seconds, verdict = time.perf_counter() - started, found.outcome or "nothing"
        if found.outcome == "loss":
            is_sound = replays(spec, found.moves)
            beaten += is_sound
            verdict += ", which replays" if is_sound else ", which DOES NOT replay"
        print(f"{spec:22}{found.games:5} games {seconds:5.1f} s  {verdict}", flush=True)
    print(f"beat {beaten} of {sum(spec != 'perfect' for spec in options.specs)} imperfect agents")


if __name__ == "__main__":
    main()
