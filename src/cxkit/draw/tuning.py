"""A plot of parameters as they are tuned."""

import math
from collections.abc import Mapping, Sequence

from cxkit.draw.ratings import ACCENT, INK, figure_svg

PANELS_ACROSS = 3


def tuning_plot(
    games: Sequence[int],
    paths: Mapping[str, Sequence[float]],
    limits: Mapping[str, tuple[float, float]],
    tuned: Mapping[str, float],
) -> str:
    """An SVG with a panel for each parameter: its path across its range, and its tuned value."""
    from matplotlib.figure import Figure

    columns = min(len(paths), PANELS_ACROSS)
    rows = math.ceil(len(paths) / columns)
    figure = Figure(figsize=(2.9 * columns, 2.1 * rows), layout="constrained")
    for number, (name, path) in enumerate(paths.items(), 1):
        axes = figure.add_subplot(rows, columns, number)
        axes.axhline(tuned[name], color=INK, linestyle="--", linewidth=1)
        axes.plot(games, path, color=ACCENT, clip_on=False)
        axes.set_ylim(*limits[name])
        axes.set_title(f"{name} = {tuned[name]}", color=INK, fontsize=11, parse_math=False)
        axes.set_xlabel("games", color=INK)
        axes.tick_params(colors=INK, length=0)
        axes.grid(color=INK, alpha=0.2)
        axes.spines[:].set_visible(False)
    return figure_svg(figure)
