"""A plot of ratings with their intervals."""

import io
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cxkit.draw.pictures import Plot
from cxkit.draw.text import printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

INK, ACCENT = "#7d889f", "#4f7bf0"
"""The colours of text and of data. Both show on a light page and on a dark one."""
LONGEST_NAME = 40

RatingRow = tuple[str, float, float, float]
"""A name, a rating, and the ends of its interval."""


def rating_plot(ratings: Sequence[RatingRow]) -> str:
    """An SVG with a row for each agent, the first on top."""
    from matplotlib.figure import Figure

    names, middles, lows, highs = zip(*ratings, strict=True)
    rows = range(len(ratings))
    figure = Figure(figsize=(8, 0.7 + 0.32 * len(ratings)), layout="constrained")
    axes = figure.subplots()
    axes.hlines(rows, lows, highs, color=ACCENT, linewidth=5, alpha=0.4, capstyle="round")
    axes.plot(middles, rows, "o", color=ACCENT)
    axes.set_yticks(rows, map(_label, names), parse_math=False)
    axes.set_ylim(len(ratings) - 0.5, -0.5)
    axes.set_xlabel("Elo, with its 95 % interval", color=INK)
    axes.tick_params(colors=INK, length=0)
    axes.grid(axis="x", color=INK, alpha=0.2)
    axes.spines[:].set_visible(False)
    return figure_svg(figure)


def figure_svg(figure: "Figure") -> Plot:
    """A figure as SVG with no background, the same in every run."""
    import matplotlib

    svg = io.StringIO()
    # The browser draws the text, so ignore warnings of glyphs that Matplotlib's font lacks.
    with (
        matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "cxkit"}),
        warnings.catch_warnings(action="ignore"),
    ):
        figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None})
    return Plot(svg.getvalue())


def _label(name: str) -> str:
    name = printable(name)
    return name if len(name) <= LONGEST_NAME else f"…{name[1 - LONGEST_NAME :]}"
