"""How long a review of a 6 × 7 game takes beside BitBully, and its replay's size beside the host's.

A review finds whether each position is won, drawn or lost. BitBully, with its 12-ply book, is asked
only that too, by a search with a narrow window, for each position of the same games.
"""

import random
import statistics
import time

import bitbully

import cxkit

GAMES = 20


def result(peer, position):
    """1, 0 or -1 for the player to move. A window from -1 to 1 asks for no more."""
    if position.winning_moves():
        return 1
    score = peer.negamax(bitbully.Board(list(position.moves)), alpha=-1, beta=1)
    return (score > 0) - (score < 0)


def main():
    random.seed(0)
    env = cxkit.make("connectx")
    players = ["win-or-block", "lookahead:depth=2", "lookahead:depth=6"]
    peer = bitbully.BitBully()
    cxkit.review("1212121")  # Compile.
    ours, theirs, sizes, host_sizes, moves, estimates = [], [], [], [], 0, 0
    for _ in range(GAMES):
        env.reset()
        for action in ([random.randrange(7), None], [None, random.randrange(7)]):
            env.step(action)
        env.run(random.choices(players, k=2))

        started = time.perf_counter()
        review = cxkit.review(env)
        ours.append(time.perf_counter() - started)

        started = time.perf_counter()
        scores = [result(peer, review.before(move)) for move in review.moves]
        theirs.append(time.perf_counter() - started)

        for move, score in zip(review.moves, scores, strict=True):
            assert move.estimate or move.before == score
        moves += len(review.moves)
        estimates += sum(move.estimate for move in review.moves)
        sizes.append(len(review.html().encode()))
        host_sizes.append(len(env.render(mode="html").encode()))

    print(f"{GAMES} games, {moves} moves, {estimates} estimated; the others equal BitBully's")
    for name, seconds in (("review", ours), ("BitBully", theirs)):
        print(f"{name:9} median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s")
    print(f"review takes {sum(ours) / sum(theirs):.2f} times BitBully's time in all")
    print(f"largest replay {max(sizes) / 1000:.0f} KB, the host's {max(host_sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
