"""Plots of ratings, of parameters as they are tuned, and of learning curves."""

import csv
import io
import math
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from cxkit.draw.pictures import Plot
from cxkit.draw.text import duration, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INK, ACCENT = "#7d889f", "#4f7bf0"
"""The colours of text and of data. Both show on a light page and on a dark one."""
LONGEST_NAME = 40
PANELS_ACROSS = 3

RatingRow = tuple[str, float, float, float]
"""A name, a rating, and the ends of its interval."""
Curve = list[dict[str, float]]
"""A row of figures for each round of training. The first is the x-axis."""


def rating_plot(ratings: Sequence[RatingRow], levels: Mapping[int, float] | None = None) -> Plot:
    """A row for each agent, the first on top. `levels` are ratings to mark, by their numbers."""
    names, middles, lows, highs = zip(*ratings, strict=True)
    rows = range(len(ratings))
    figure, (axes,) = _panels(1, 1, (8, (1.2 if levels else 0.7) + 0.32 * len(ratings)))
    axes.hlines(rows, lows, highs, color=ACCENT, linewidth=5, alpha=0.4, capstyle="round")
    axes.plot(middles, rows, "o", color=ACCENT)
    axes.set_yticks(rows, map(_label, names), parse_math=False)
    axes.set_ylim(len(ratings) - 0.5, -0.5)
    axes.set_xlabel("Elo, with its 95 % interval", color=INK)
    axes.grid(False, axis="y")
    if levels:
        axes.set_xticks(list(levels.values()))
        top = axes.secondary_xaxis("top")
        top.set_xticks(list(levels.values()), map(str, levels))
        top.set_xlabel("level", color=INK)
        top.tick_params(colors=INK, length=0)
        top.spines[:].set_visible(False)
    return _svg(figure)


def tuning_plot(
    games: Sequence[int],
    paths: Mapping[str, Sequence[float]],
    limits: Mapping[str, tuple[float, float]],
    tuned: Mapping[str, float],
) -> Plot:
    """A panel for each parameter: its path across its range, and its tuned value."""
    figure, panels = _panels(len(paths), min(len(paths), PANELS_ACROSS), (2.9, 2.1))
    for axes, (name, path) in zip(panels, paths.items(), strict=True):
        axes.axhline(tuned[name], color=INK, linestyle="--", linewidth=1)
        axes.plot(games, path, color=ACCENT, clip_on=False)
        axes.set_ylim(*limits[name])
        axes.set_title(f"{name} = {tuned[name]}", color=INK, fontsize=11, parse_math=False)
        axes.set_xlabel("games", color=INK)
    return _svg(figure)


def curve_csv(rows: Curve) -> str:
    """A learning curve with a header. A figure that a round lacks is left empty."""
    text, columns = io.StringIO(), dict.fromkeys(name for row in rows for name in row)
    writer = csv.DictWriter(text, list(columns), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: round(value, 5) for name, value in row.items()} for row in rows)
    return text.getvalue()


def curve_png(rows: Curve, title: str) -> bytes:
    """A learning curve as a file, on white."""
    figure, image = _curve_figure(rows, "black"), io.BytesIO()
    figure.suptitle(title)
    figure.savefig(image, format="png", dpi=100)
    return image.getvalue()


def curve_svg(rows: Curve) -> Plot:
    """A learning curve for a page, light or dark."""
    return _svg(_curve_figure(rows, INK))


def _curve_figure(rows: Curve, ink: str) -> "Figure":
    """One panel for each figure that was measured more than once."""
    from matplotlib.ticker import EngFormatter

    x, *names = dict.fromkeys(name for row in rows for name in row if name != "seconds")
    names = [name for name in names if sum(name in row for row in rows) > 1] or names[:1]
    names.sort(key=lambda name: "%" not in name)  # How well it plays, then the method's own.
    figure, panels = _panels(len(names), 1, (6, 1.3 + 1 / len(names)), ink)
    for axes, name in zip(panels, names, strict=True):
        points = [(row[x], row[name]) for row in rows if name in row]
        axes.plot(*zip(*points, strict=True), color=ACCENT, marker="." if len(points) < 50 else "")
        axes.set_title(printable(name), loc="left", color=ink, size="medium", parse_math=False)
        axes.label_outer()
    panels[-1].set_xlabel(f"{x}, in {duration(rows[-1]['seconds'])} of training", color=ink)
    panels[-1].xaxis.set_major_formatter(EngFormatter(sep=""))
    return figure


def _panels(
    count: int, columns: int, inches: tuple[float, float], ink: str = INK
) -> tuple["Figure", list["Axes"]]:
    """A figure with panels of this width and height, which share their x-axis."""
    from matplotlib.figure import Figure

    rows, panels = math.ceil(count / columns), list["Axes"]()
    figure = Figure(figsize=(inches[0] * columns, inches[1] * rows), layout="constrained")
    for number in range(1, count + 1):
        axes = figure.add_subplot(rows, columns, number, sharex=panels[0] if panels else None)
        axes.tick_params(colors=ink, length=0)
        axes.grid(color=ink, alpha=0.2)
        axes.spines[:].set_visible(False)
        panels.append(axes)
    return figure, panels


def _svg(figure: "Figure") -> Plot:
    """A figure with no background, the same in every run."""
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
