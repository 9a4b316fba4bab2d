"""Each agent's typical mistakes, from a sample of its games in a tournament."""

import bisect
import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence

from cxkit.analysis.reviews.result import DEEPER, MISSED_BLOCK, MISSED_WIN, Review, ReviewedMove
from cxkit.arena.stats.report import Example, Topic, against
from cxkit.board.record import GameRecord
from cxkit.draw.text import counted

GAMES_REVIEWED = 8
EXAMPLES_SHOWN = 2

_MEANINGS = {
    MISSED_WIN: "It could have won at once, and did not",
    MISSED_BLOCK: "It did not block a line that its opponent could complete",
    DEEPER: "It gave away a win or a draw that takes looking further ahead",
}


def sample_games(
    records: Iterable[GameRecord], names: Sequence[str]
) -> dict[str, list[GameRecord]]:
    """For each agent, a few games in which it moved: losses first, and then the earliest."""
    samples: dict[str, list[GameRecord]] = {name: [] for name in names}
    for record in records:
        if not all(name in samples for name in record.players):
            continue  # From an earlier run, with an agent that has been taken out.
        for seat, name in enumerate(record.players):
            if len(record.moves) > record.opening + (record.opening + seat) % 2:
                bisect.insort(samples[name], record, key=functools.partial(_priority, name))
                del samples[name][GAMES_REVIEWED:]
    return samples


def _priority(name: str, record: GameRecord) -> tuple[object, ...]:
    """A sort key that does not depend on the order in which games finished."""
    result = record.result if record.players[0] == name else -record.result
    return record.forfeiter is not None, result, record.tags["game"], record.players


def typical_mistakes(name: str, reviews: Sequence[Review]) -> tuple[str, list[Topic]]:
    """A sentence on an agent's mistakes, and each kind of them, the commonest first."""
    by_kind: dict[str, list[tuple[Review, ReviewedMove]]] = defaultdict(list)
    moves = [(each, move) for each in reviews for move in each.moves_of(_seat(name, each))]
    for review, move in moves:
        if move.kind:
            by_kind[move.kind].append((review, move))
    topics = []
    for kind, found in sorted(by_kind.items(), key=lambda pair: -len(pair[1])):
        # Proven mistakes come first, and of those the late ones, which are easier to see.
        found.sort(key=lambda pair: (pair[1].estimate, -pair[1].ply))
        examples = [_example(name, *pair) for pair in found[:EXAMPLES_SHOWN]]
        topics.append(Topic(f"{_MEANINGS[kind]}: {counted(len(found), 'time')}.", examples))
    mistakes = counted(sum(map(len, by_kind.values())), "mistake")
    games = counted(len(reviews), "game")
    return f"{mistakes} in the {counted(len(moves), 'move')} of {games}, losses first.", topics


def _seat(name: str, review: Review) -> int:
    return review.game.players.index(name)


def _example(name: str, review: Review, move: ReviewedMove) -> Example:
    seat, replay = _seat(name, review), review.replay_data() | {"start": move.ply}
    if review.game.forfeiter == 1 - seat:
        replay["detail"] = ""  # A traceback would show the other author's code.
    return Example(against(review.game, seat), review.describe(move), replay)
