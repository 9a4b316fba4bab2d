"""What `cxkit solve` says about each position."""

from collections.abc import Generator
from typing import Any, NamedTuple

from cxkit.analysis.position_files import EMPTY_BOARD, Entry
from cxkit.analysis.solving import Inquiry, Unknown
from cxkit.board.notation import format_moves


class Answer(NamedTuple):
    """A position's score and, if they were asked for, its moves' scores and the best line."""

    entry: Entry
    score: int | Unknown
    move_scores: list[int | Unknown | None] | None
    line: list[int] | None

    def as_text(self, zero_based: bool) -> str:
        """One line: `moves score`, then any scores of moves, then any best line."""
        words = [self.entry.label, str(self.score)]
        words += ["-" if score is None else str(score) for score in self.move_scores or ()]
        if self.line is not None:
            line = format_moves(
                [move - zero_based for move in self.line], self.entry.position.rules
            )
            words.append(line or EMPTY_BOARD)
        return " ".join(words)

    def as_dict(self) -> dict[str, Any]:
        """The same for JSON. An unknown score is {"lower", "upper"}, and moves count from 0."""

        def plain(score: int | Unknown | None) -> Any:
            return vars(score) if isinstance(score, Unknown) else score

        found = {"moves": self.entry.label, "score": plain(self.score)}
        if self.move_scores is not None:
            found["move_scores"] = list(map(plain, self.move_scores))
        return found if self.line is None else found | {"line": self.line}


def answers(
    inquiry: Inquiry, entries: list[Entry], *, each: bool, line: bool
) -> Generator[Answer, None, None]:
    """The answers in the entries' order, each as soon as it is ready."""

    def answer(one: Inquiry, entry: Entry) -> Answer:
        return Answer(
            entry,
            one.score(entry.position),
            one.move_scores(entry.position) if each else None,
            one.best_line(entry.position) if line else None,
        )

    return inquiry.each(answer, entries)
