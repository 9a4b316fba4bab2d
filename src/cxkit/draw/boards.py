"""A still picture of a board, as SVG. It matches the live board of `static/board.js`."""

import html
from typing import Any

from cxkit.draw.text import plain

FACE, HOLE, LABEL = "#2f5bd8", "#17307f", "#76819a"
COLOURS = {1: ("#ff6661", "#e04545", "#8f1a24"), 2: ("#ffd24d", "#eeb020", "#96620a")}
"""Each mark's colour, its shade, and the colour of its emblem."""

RIM = 14
CAPTION_LIMIT = 60
EVERY_LABEL = 25
"""The longest side on which each row and column has room for its number."""


def last_cell(position: Any) -> int | None:
    """The cell that the last move of a `Position` filled, if its moves are known."""
    if not position.moves:
        return None
    move, rules = position.moves[-1], position.rules
    cells = range(move, rules.cells, rules.columns) if rules.gravity else (move,)
    return next(cell for cell in cells if position.board[cell])


def position_svg(position: Any, caption: str = "", pixels: int | None = None) -> str:
    """A `Position`, at 100 units a cell and with `pixels` for its longer side."""
    board, line, last = position.board, position.winning_line, last_cell(position)
    rows, columns, gravity = position.rules.rows, position.rules.columns, position.rules.gravity
    side = max(rows, columns)
    pixels = pixels or min(64 * side, max(300, min(18 * side, 640)))
    unit = (100 * side + 2 * RIM) / pixels  # Units in a pixel, which keep text one size.
    numbered = not gravity and len(board) <= 9
    caption = plain(caption, CAPTION_LIMIT)
    top = RIM + (0 if numbered else 20 * unit)
    left: float = RIM + (0 if numbered or gravity else 22 * unit)
    left += max(0, 9.5 * unit * len(caption) - 100 * columns - left - RIM) / 2
    width, height = 100 * columns + 2 * left, 100 * rows + top + RIM + 26 * unit * bool(caption)
    label_size = 12 * unit if side > EVERY_LABEL else min(12 * unit, 56)
    discs = gravity or side > 5
    kind = f"cxkit-{gravity:d}{discs:d}"  # Pictures on one page share an id only for one shape.

    def centre(cell: int) -> str:
        return f'x="{cell % columns * 100 + 50}" y="{cell // columns * 100 + 50}"'

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width / unit:.0f}" '
        f'height="{height / unit:.0f}" viewBox="{-left:.0f} {-top:.0f} {width:.0f} {height:.0f}" '
        f'font-family="system-ui,sans-serif" font-size="{label_size:.0f}" text-anchor="middle" '
        f'fill="{LABEL}"><defs>{_shapes(kind, gravity, discs)}</defs>',
        f'<rect x="{-RIM}" y="{-RIM}" width="{100 * columns + 2 * RIM}" '
        f'height="{100 * rows + 2 * RIM}" rx="28" fill="{FACE}"/>',
        f'<rect width="{100 * columns}" height="{100 * rows}" fill="url(#{kind})"/>',
    ]
    for cell, mark in enumerate(board):
        if mark:
            faded = ' opacity=".8"' if line and cell not in line else ""
            parts.append(f'<use href="#{kind}-{mark}" {centre(cell)}{faded}/>')
        elif numbered:
            parts.append(f'<text {centre(cell)} dy=".35em" fill="#a9bcf2">{cell + 1}</text>')
        if cell in line or cell == last:
            thickness = 8 if cell in line else 3
            parts.append(f'<use href="#{kind}-ring" {centre(cell)} stroke-width="{thickness}"/>')
        if cell == last:
            parts.append(f'<use href="#{kind}-dot" {centre(cell)}/>')
    for index in () if numbered else _labelled(columns, side):
        y = -RIM - 6 * unit
        parts.append(f'<text x="{100 * index + 50}" y="{y:.0f}">{index + 1}</text>')
    for index in () if numbered or gravity else _labelled(rows, side):
        x = -RIM - 11 * unit
        parts.append(f'<text x="{x:.0f}" y="{100 * index + 50}" dy=".35em">{index + 1}</text>')
    if caption:
        parts.append(
            f'<text x="{50 * columns}" y="{100 * rows + RIM + 19 * unit:.0f}" font-weight="600" '
            f'font-size="{14 * unit:.0f}">{html.escape(caption)}</text>'
        )
    return "".join(parts) + "</svg>"


def _labelled(count: int, side: int) -> list[int]:
    return [index for index in range(count) if side <= EVERY_LABEL or not index or index % 5 == 4]


def _shapes(kind: str, gravity: bool, discs: bool) -> str:
    """The hole, the two pieces, and the ring and dot that point a piece out."""
    hole = 'circle r="40"' if gravity else 'rect x="-45" y="-45" width="90" height="90" rx="14"'
    ring = 'circle r="42"' if gravity else 'rect x="-43" y="-43" width="86" height="86" rx="14"'
    reach, radius = (13, 16) if discs else (22, 25)
    cross = f'path d="M-{reach}-{reach}L{reach} {reach}M-{reach} {reach}L{reach}-{reach}"'
    shapes = [
        f'<pattern id="{kind}" width="100" height="100" patternUnits="userSpaceOnUse">'
        f'<{hole} transform="translate(50 50)" fill="{HOLE}"/></pattern>',
        f'<{ring} id="{kind}-ring" fill="none" stroke="#fff"/>',
        f'<circle id="{kind}-dot" cx="30" cy="-30" r="9" fill="#fff"/>',
    ]
    for mark, emblem in ((1, cross), (2, f'circle r="{radius}"')):
        colour, shade, ink = COLOURS[mark]
        disc = f'<circle r="36" fill="{colour}" stroke="{shade}"/>' if discs else ""
        shapes.append(
            f'<g id="{kind}-{mark}" stroke-width="{8 if discs else 11}" stroke-linecap="round">'
            f'{disc}<{emblem} fill="none" stroke="{ink if discs else colour}"/></g>'
        )
    return "".join(shapes)
