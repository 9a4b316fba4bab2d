"""A learning curve as CSV and as a plot. A curve is a list of rows; the first column is x."""

import csv
import io
from typing import TYPE_CHECKING

from cxkit.draw.ratings import ACCENT, INK, figure_svg
from cxkit.draw.text import duration, printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Rows = list[dict[str, float]]


def _columns(rows: Rows) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def curve_csv(rows: Rows) -> str:
    """The curve with a header. A figure that a round lacks is left empty."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _columns(rows), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: round(value, 5) for name, value in row.items()} for row in rows)
    return text.getvalue()


def curve_png(rows: Rows, title: str) -> bytes:
    """The plot as a file, on white."""
    figure, image = _plot(rows, "black"), io.BytesIO()
    figure.suptitle(title)
    figure.savefig(image, format="png", dpi=100)
    return image.getvalue()


def curve_svg(rows: Rows) -> str:
    """The plot for a page, light or dark."""
    return figure_svg(_plot(rows, INK))


def _plot(rows: Rows, ink: str) -> "Figure":
    """One panel for each figure that was measured more than once."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import EngFormatter

    x, *names = (name for name in _columns(rows) if name != "seconds")
    names = [name for name in names if sum(name in row for row in rows) > 1] or names[:1]
    names.sort(key=lambda name: "%" not in name)  # How well it plays, then the method's own.
    figure = Figure(figsize=(6, 1.0 + 1.3 * len(names)), layout="constrained")
    panels = figure.subplots(len(names), squeeze=False, sharex=True)[:, 0]
    for panel, name in zip(panels, names, strict=True):
        points = [(row[x], row[name]) for row in rows if name in row]
        marker = "." if len(points) < 50 else ""
        panel.plot(*zip(*points, strict=True), color=ACCENT, marker=marker)
        panel.set_title(printable(name), loc="left", color=ink, size="medium", parse_math=False)
        panel.tick_params(colors=ink, length=0)
        panel.grid(color=ink, alpha=0.2)
        panel.spines[:].set_visible(False)
    seconds = rows[-1]["seconds"]
    panels[-1].set_xlabel(f"{x}, in {duration(seconds)} of training", color=ink)
    panels[-1].xaxis.set_major_formatter(EngFormatter(sep=""))
    return figure
