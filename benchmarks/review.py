"""A review's CPU time on 6 × 7 beside BitBully's, and its replay's size beside the host's.

A review finds whether each position is won, drawn or lost, and the right moves where a mistake was
deeper than a missed win or block. BitBully, with its book of 12 stones, is asked only that too, by
searches with a narrow window. Loading either's book is not timed.
"""

import random
import statistics
import time

import bitbully

import cxkit
from cxkit.analysis.reviews.result import DEEPER

GAMES = 100


def result(peer, position):
    """1, 0 or -1 for the player to move. A window from -1 to 1 asks for no more."""
    if position.is_over:
        return -1 if position.winner else 0
    if position.winning_moves():
        return 1
    score = peer.negamax(bitbully.Board(list(position.moves)), alpha=-1, beta=1)
    return (score > 0) - (score < 0)


def right_moves(peer, position, value):
    return {move for move in position.legal_moves if -result(peer, position.play(move)) == value}


def main():
    random.seed(0)
    env = cxkit.make("connectx")
    players = ["win-or-block", "lookahead:depth=2", "lookahead:depth=6"]
    peer = bitbully.BitBully()
    cxkit.review("1234567" * 2)  # Loads the solver and its book.
    ours, theirs, for_values, sizes, host_sizes, moves, estimates = [], [], [], [], [], 0, 0
    for _ in range(GAMES):
        env.reset()
        for action in ([random.randrange(7), None], [None, random.randrange(7)]):
            env.step(action)
        env.run(random.choices(players, k=2))

        started = time.process_time()
        review = cxkit.review(env)
        ours.append(time.process_time() - started)

        started = time.process_time()
        scores = [result(peer, review.before(move)) for move in review.moves]
        for_values.append(time.process_time() - started)
        mistakes = [move for move in review.moves if move.kind == DEEPER]
        right = [right_moves(peer, review.before(move), move.before) for move in mistakes]
        theirs.append(time.process_time() - started)

        assert right == [set(move.best) for move in mistakes]

        for move, score in zip(review.moves, scores, strict=True):
            assert move.estimate or move.before == score
        moves += len(review.moves)
        estimates += sum(move.estimate for move in review.moves)
        sizes.append(len(review.html().encode()))
        host_sizes.append(len(env.render(mode="html").encode()))

    print(f"{GAMES} games, {moves} moves, {estimates} estimated; the others equal BitBully's")
    for name, seconds in (("review", ours), ("BitBully", theirs)):
        print(f"{name:9} median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s")
    print(f"in all, {sum(theirs) / sum(ours):.2f} times as fast as BitBully")
    print(f"and {sum(for_values) / sum(ours):.2f} times if it is not asked for the right moves")
    print(f"largest replay {max(sizes) / 1000:.0f} KB, the host's {max(host_sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
