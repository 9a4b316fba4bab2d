"""A learning curve as CSV and as a plot. A curve is a list of rows; the first column is x."""

import csv
import io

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
    """One panel for each figure that was measured more than once, against x and against time."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import EngFormatter

    x, *names = (name for name in _columns(rows) if name != "seconds")
    names = [name for name in names if sum(name in row for row in rows) > 1] or names[:1]
    figure = Figure(figsize=(7, 1.0 + 2.1 * len(names)), layout="constrained")
    panels = figure.subplots(len(names), squeeze=False, sharex=True)[:, 0]
    for panel, name in zip(panels, names, strict=True):
        points = [(row[x], row[name]) for row in rows if name in row]
        marker = "." if len(points) < 50 else ""
        panel.plot(*zip(*points, strict=True), color="#2563eb", marker=marker)
        panel.set_ylabel(name)
        panel.grid(alpha=0.3)
        panel.spines[["top", "right"]].set_visible(False)
    panels[-1].set_xlabel(x)
    panels[-1].xaxis.set_major_formatter(EngFormatter(sep=""))
    pace = max(rows[-1]["seconds"], 0.01) / rows[-1][x]
    clock = panels[0].secondary_xaxis("top", functions=(lambda n: n * pace, lambda s: s / pace))
    clock.set_xlabel("seconds, at the run's mean pace")
    figure.suptitle(title)
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=100)
    return image.getvalue()
