"""The rungs' strength on boards other than the usual one, in paired games from tournament openings.

    python benchmarks/every_board.py --line-bot
    python benchmarks/every_board.py --gomocup ENGINE --nodes 2000 20000
    python benchmarks/every_board.py --fairy-stockfish /usr/games/fairy-stockfish

Each line has both sides' CPU time a move, as measured, and the score's standard error over pairs.
"""

import argparse
import functools
import time

import line_bot
import numpy as np
from engines import Engine, FairyStockfish, Gomocup

from cxkit.agents.registry import build_rung
from cxkit.arena.matches import play_games_here
from cxkit.board import Position, Rules

# The kit's models were trained on none of those with gravity, and not on 19 × 19.
WITH_GRAVITY = [Rules(8, 9, 4), Rules(8, 9, 5)]
WITHOUT_GRAVITY = [Rules(size, size, 5, gravity=False) for size in (11, 15, 19)]


class Timed:
    """An agent or an engine, and the CPU time that its moves take."""

    def __init__(self, player, rules):
        is_engine = isinstance(player, Engine)
        self.choose = player.move if is_engine else player
        self.clock = player.cpu_seconds if is_engine else time.process_time
        self.choose(Position.from_moves([0, 1], rules).observation(), rules.configuration())
        self.seconds = self.moves = 0

    def __call__(self, obs, config):
        started = self.clock()
        move = self.choose(obs, config)
        self.seconds, self.moves = self.seconds + self.clock() - started, self.moves + 1
        return move


def match(rung, options, opponent, title, rules, games):
    ours, theirs = Timed(build_rung(rung, options), rules), Timed(opponent, rules)
    records = play_games_here(
        lambda o, c: ours(o, c), lambda o, c: theirs(o, c), rules, games, seed=0
    )
    if isinstance(opponent, Engine):
        opponent.close()
    if forfeits := [record.detail for record in records if record.forfeiter is not None]:
        raise SystemExit(f"{len(forfeits)} forfeits, such as: {forfeits[0]}")
    results = np.array([record.result for record in records]).reshape(-1, 2) * (1, -1)
    pairs = 50 + 50 * results.mean(axis=1)
    times = " and ".join(f"{1000 * each.seconds / each.moves:.1f}" for each in (ours, theirs))
    score = f"{pairs.mean():.1f} ± {pairs.std() / len(pairs) ** 0.5:.1f} % of {games} games"
    print(f"{rules}: {rung} against {title}: {score}, at {times} ms a move", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--line-bot", action="store_true")
    parser.add_argument("--gomocup", metavar="ENGINE")
    parser.add_argument("--nodes", type=int, nargs="+", default=[2_000, 20_000])
    parser.add_argument("--fairy-stockfish", metavar="ENGINE")
    parser.add_argument("--rungs", nargs="+", default=["lookahead", "mcts", "learned"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.02)
    arguments = parser.parse_args()
    play, timed = functools.partial(match, games=arguments.games), {"seconds": arguments.seconds}

    for rules in WITHOUT_GRAVITY if arguments.line_bot else ():
        for rung in arguments.rungs:
            play(rung, {}, line_bot.agent, "the line bot", rules)
    for nodes in arguments.nodes if arguments.gomocup else ():
        engine = Gomocup(arguments.gomocup, nodes)
        play("learned", timed, engine, f"the engine at {nodes:,} nodes", WITHOUT_GRAVITY[1])
    for rules in WITH_GRAVITY if arguments.fairy_stockfish else ():
        engine = FairyStockfish(arguments.fairy_stockfish, rules, arguments.seconds)
        play("learned", timed, engine, "Fairy-Stockfish", rules)


if __name__ == "__main__":
    main()
