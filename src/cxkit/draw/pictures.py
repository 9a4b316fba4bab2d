"""Pictures in notebooks and pages. An untrusted notebook drops an SVG, but not an `img`."""

import base64
import html


def image_tag(svg: str, text: str) -> str:
    """An SVG as an `img`, with `text` for those who cannot see it."""
    data = base64.b64encode(svg.encode()).decode()
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{html.escape(text)}">'


class Plot(str):
    """The text of an SVG file, which a notebook draws."""

    __slots__ = ()

    def _repr_mimebundle_(self, **ignored: object) -> dict[str, str]:
        return {"text/html": image_tag(self, "A plot"), "text/plain": "A plot, as SVG"}
