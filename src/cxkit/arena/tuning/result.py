"""What `tune` found, and whether it is any better."""

from dataclasses import dataclass
from typing import Any

from cxkit.arena.stats.elo import Rating
from cxkit.arena.tuning.parameters import Parameter, Values
from cxkit.board.protocol import Agent
from cxkit.draw.pictures import image_tag
from cxkit.draw.plots import tuning_plot
from cxkit.draw.tables import Block, Cell, Printout, Table
from cxkit.draw.text import counted, percent
from cxkit.sources.specs import HoldsAgent

EDGE = 0.1
"""A value within this share of an end of its range may want a wider one."""


@dataclass(frozen=True, repr=False)
class Tuning(Printout, HoldsAgent):
    """The result of `tune`. It can stand for its `agent`."""

    best: Values
    """The tuned values; the starting ones if the tuned took no more than half of the points."""
    agent: Agent
    """The agent with the `best` values."""
    spec: str | None
    """Its spec, if the function was named by one."""
    tuned: Values
    parameters: list[Parameter]
    history: list[tuple[int, Values]]
    """The games played so far, and the values, after each round."""
    test_games: int
    """How many distinct games the tuned values played against the starting ones."""
    score: float
    """Their share of the points, from 0 to 1."""
    rating: Rating

    @property
    def gained(self) -> bool:
        """Whether the test's 95 % interval puts the tuned values ahead."""
        return self.rating.low > 0

    @property
    def games(self) -> int:
        """How many games the tuning took, without the test."""
        return self.history[-1][0]

    def to_dict(self) -> dict[str, Any]:
        """What `cxkit tune --json` prints."""
        names = ("best", "tuned", "spec", "games", "gained", "test_games", "score")
        start = {each.name: each.start for each in self.parameters}
        return (
            {name: getattr(self, name) for name in names} | {"start": start} | self.rating._asdict()
        )

    def notes(self) -> list[Block]:
        """Advice on values that ended near the edge of their range."""
        names = [
            each.name
            for each in self.parameters
            if not EDGE < each.coordinate(self.tuned[each.name]) < 1 - EDGE
        ]
        return [f"Near an end of its range, which may be too narrow: {', '.join(names)}."] * bool(
            names
        )

    def blocks(self) -> list[Block]:
        """The verdict, the test, and the values."""
        if self.gained:
            verdict = Cell("The tuned values are stronger than the starting ones.", "good")
        elif self.score > 0.5:
            verdict = Cell("Nothing was gained that the test could tell from chance.", "strong")
        else:
            verdict = Cell("Nothing was gained: keep the starting values.", "bad")
        elo, low, high = map(round, self.rating)
        rows = [
            [
                each.name,
                f"{each.low:g} to {each.high:g}{', whole numbers' * each.is_whole}",
                str(each.start),
                str(self.tuned[each.name]),
            ]
            for each in self.parameters
        ]
        return [
            verdict,
            f"After {counted(self.games, 'game')} of tuning they took {percent(self.score, 1)} of "
            f"the points in {counted(self.test_games, 'test game')}: "
            f"Elo {elo:+} (95 % interval {low:+} to {high:+})",
            "",
            Table("Values", ("parameter", "range", "start", "tuned"), rows, left=(1,)),
            *self.notes(),
            *([f"The best as a spec: {self.spec}"] if self.spec else []),
        ]

    def plot(self) -> str:
        """Each parameter's path, as SVG, which a notebook draws."""
        paths = {
            each.name: [values[each.name] for _, values in self.history] for each in self.parameters
        }
        limits = {each.name: (each.low, each.high) for each in self.parameters}
        return tuning_plot([games for games, _ in self.history], paths, limits, self.tuned)

    def _repr_html_(self) -> str:
        return super()._repr_html_() + image_tag(self.plot(), "Each parameter's path")
