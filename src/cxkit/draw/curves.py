"""A learning curve as files."""

import csv
import io

from cxkit.draw.plots import Curve, curve_figure


def curve_csv(rows: Curve) -> str:
    """The curve with a header. A figure that a round lacks is left empty."""
    text, columns = io.StringIO(), dict.fromkeys(name for row in rows for name in row)
    writer = csv.DictWriter(text, list(columns), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: round(value, 5) for name, value in row.items()} for row in rows)
    return text.getvalue()


def curve_png(rows: Curve, title: str) -> bytes:
    """The plot, on white."""
    figure, image = curve_figure(rows, "black"), io.BytesIO()
    figure.suptitle(title)
    figure.savefig(image, format="png", dpi=100)
    return image.getvalue()
