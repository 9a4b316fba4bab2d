"""What `train` returns."""

from typing import NamedTuple

from cxkit.board.protocol import Agent
from cxkit.draw.pictures import image_tag
from cxkit.draw.plots import Curve, curve_svg
from cxkit.draw.tables import Table, blocks_html
from cxkit.sources.specs import HoldsAgent


class _Fields(NamedTuple):
    agent: Agent
    curve: Curve
    """A row for each round. The last also holds the test against a random player."""


class Trained(_Fields, HoldsAgent):
    """The pair `agent, curve`. It goes wherever an agent goes, and a notebook shows its curve."""

    def figures(self) -> dict[str, str]:
        """The last row of the curve, rounded for reading."""
        return {name: f"{round(value, 3):,}" for name, value in self.curve[-1].items()}

    def __repr__(self) -> str:
        figures = ", ".join(f"{name} {value}" for name, value in self.figures().items())
        return f"<an agent and its curve, which ends at: {figures}>"

    def _repr_html_(self) -> str:
        table = Table("Training", ["At the end of training", ""], list(self.figures().items()))
        return image_tag(curve_svg(self.curve), "The learning curve") + blocks_html([table])
