"""`explain`: what an agent thought of a position, beside the solver's truth."""

import contextlib
import sys
import time
from dataclasses import dataclass
from typing import Any

from cxkit.agents.registry import warmed_up
from cxkit.analysis.solving import Moves, Unknown, check_own_board, move_scores
from cxkit.arena.play.referee import Forfeit, check_move
from cxkit.board.describe import coordinates, place_label, place_name
from cxkit.board.position import Position, unfinished
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, rules_of_game
from cxkit.draw.boards import position_svg
from cxkit.draw.pictures import image_tag
from cxkit.draw.tables import Block, Cell, Printout, Table, Value
from cxkit.draw.text import VALUE_WORDS, counted, duration
from cxkit.errors import InputError, SpecError
from cxkit.search.solver.scores import Bounds, best_of
from cxkit.search.thoughts import NO_SCORES, SearchInfo, listening
from cxkit.sources.loader import load
from cxkit.sources.model_boards import model_board
from cxkit.sources.specs import Spec, check_board
from cxkit.validation import real_number

SECONDS = 5.0
MAX_ROWS = 12
"""Of more legal moves than this, the table shows those that the agent liked best."""


@dataclass(frozen=True, repr=False)
class Explanation(Printout):
    """An agent's move, its reasons, and the truth. Moves count from 0; the printout's from 1."""

    position: Position
    move: int
    seconds: float
    """How long the agent took, any compiling included."""
    thought: SearchInfo | None
    """None for an agent that used no search or model of the kit's on this position."""
    truth: list[int | Unknown | None]
    """What each move leads to with perfect play: 1, 0 or -1. None for an illegal move."""

    @property
    def scores(self) -> list[float | None]:
        """The figure that the agent chose by, for each move; None where it has none."""
        first = next(iter(self.thought.figures.values()), {}) if self.thought else {}
        return [first.get(move) for move in range(self.position.rules.actions)]

    @property
    def depth(self) -> int | None:
        """How many plies its search completed."""
        return self.thought.depth if self.thought else None

    @property
    def nodes(self) -> int | None:
        """How many positions it searched."""
        return self.thought.nodes if self.thought else None

    @property
    def line(self) -> tuple[int, ...]:
        """The moves that its search expects from both sides."""
        return self.thought.line if self.thought else ()

    @property
    def is_error(self) -> bool | None:
        """Whether the move gives away a win or a draw; None if the solver could not tell."""
        bounds = self._bounds()
        own = bounds.pop(self.move)
        others = best_of(bounds.values()) if bounds else own
        if own.upper < others.lower:
            return True
        return False if not bounds or own.lower >= others.upper else None

    def blocks(self) -> list[Block]:
        """The verdict, a row for each move, and the size of the search."""
        return [Cell(self._verdict(), "strong"), self._table(), *self._notes()]

    def _repr_html_(self) -> str:
        after = self.position.play(self.move)
        board = image_tag(position_svg(after, caption="After its move"), str(after))
        style = "display:flex;flex-wrap:wrap;gap:24px;align-items:flex-start"
        return f'<div style="{style}">{board}{super()._repr_html_()}</div>'

    def _bounds(self) -> dict[int, Bounds]:
        return {
            move: Bounds(each.lower, each.upper)
            if isinstance(each, Unknown)
            else Bounds(each, each)
            for move, each in enumerate(self.truth)
            if each is not None
        }

    def _verdict(self) -> str:
        rules, bounds = self.position.rules, self._bounds()
        played = f"It plays {place_name(rules, self.move)}"
        if self.is_error is None:
            return f"{played}. The solver could not judge that in time."
        if self.is_error:
            better = max(bounds, key=lambda move: bounds[move].lower)
            result = VALUE_WORDS[bounds[better].lower]
            return f"{played}, which gives away a {result}: {place_name(rules, better)} keeps it."
        if (value := bounds[self.move].score) is None:
            return f"{played}, and no move is better."
        if value < 0:
            return f"{played}. Every move loses against perfect play."
        return f"{played}, which keeps the {VALUE_WORDS[value]}."

    def _table(self) -> Table:
        labels = self.thought.labels() if self.thought else {}
        rules, bounds, scores = self.position.rules, self._bounds(), self.scores

        def interest(move: int) -> tuple[bool, bool, float, int]:
            score = scores[move]
            return move == self.move, score is not None, score or 0, bounds[move].lower

        def row(move: int) -> list[Value]:
            is_played, value = move == self.move, bounds[move].score
            truth = "?" if value is None else VALUE_WORDS[value]
            return [
                Cell(place_label(rules, move) + " (played)" * is_played, "strong" * is_played),
                *(each.get(move, "") for each in labels.values()),
                Cell(truth, {"win": "good", "loss": "bad"}.get(truth, "")),
            ]

        shown = sorted(sorted(bounds, key=interest, reverse=True)[:MAX_ROWS])
        return Table(
            "Moves",
            (",".join(coordinates(rules, 0)), *labels, "perfect play"),
            list(map(row, shown)),
        )

    def _notes(self) -> list[Block]:
        hidden = len(self.position.legal_moves) - MAX_ROWS
        left_out = [Cell(f"Not shown: {counted(hidden, 'other move')}.", "quiet")] * (hidden > 0)
        notes = search_notes(self.thought, self.position.rules, self.move)
        return [*left_out, *notes, f"It took {duration(self.seconds)}."]


def search_notes(thought: SearchInfo | None, rules: Rules, played: int) -> list[str]:
    """The size of a search, the line that it expects, and why any score is missing."""
    if thought is None:
        return [NO_SCORES]
    depth = thought.depth and f"depth {thought.depth}"
    nodes = thought.nodes and counted(thought.nodes, "node")
    notes = [" · ".join(each for each in (thought.method, depth, nodes) if each)]
    if thought.move != played:
        chosen = place_name(rules, thought.move)
        notes.append(f"The agent overruled its search, which chose {chosen}.")
    elif len(thought.line) > 1:
        notes.append(f"It expects {' '.join(place_label(rules, move) for move in thought.line)}.")
    return [*notes, thought.note] if thought.note else notes


def explain(
    agent: Spec,
    position: Moves = "",
    configuration: Configuration = None,
    *,
    seconds: float = SECONDS,
    zero_based: bool = False,
    **sizes: Any,
) -> Explanation:
    """An agent's move and what it thought of each move, beside what perfect play makes of them.

    `position` is a `Position`, a move string counted from 1, or integers counted from 0. The
    solver gets up to `seconds`, and so does scoring the moves that an alpha-beta search set aside.
    """
    seconds = real_number("seconds", seconds)
    if isinstance(position, Position):
        if zero_based:
            raise InputError("zero_based is for a move string: leave it out with a Position.")
        check_own_board(position.rules, configuration, **sizes)
    else:
        game = sizes.pop("game", None)
        rules = model_board([agent], game, configuration, sizes)
        rules = rules or (rules_of_game(game, configuration) if game else configuration)
        position = Position.from_moves(position, rules, zero_based=zero_based, **sizes)
    check_board(agent, unfinished(position).rules)
    with contextlib.redirect_stdout(sys.stderr):  # What a file prints as it loads is not a result.
        player = warmed_up(load(agent), position.rules)
    started = time.perf_counter()
    with listening() as listener:
        action = player(position.observation(), position.configuration())
    elapsed = time.perf_counter() - started
    move = check_move(action, position.board, position.rules, none_plays_zero=False)
    if isinstance(move, Forfeit):
        raise SpecError(f"the agent made no legal move. {move.detail}")
    thought = listener.thought(position, seconds)
    truth = move_scores(position, weak=True, seconds=seconds)
    return Explanation(position, move, elapsed, thought, truth)
