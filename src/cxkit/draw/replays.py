"""Replays of games, as one self-contained HTML page."""

import html
import json
from collections.abc import Sequence
from importlib import resources
from typing import Any

ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E"
    "%3Crect width='8' height='8' rx='2' fill='%232f5bd8'/%3E"
    "%3Ccircle cx='4' cy='4' r='2.5' fill='%23ffd24d'/%3E%3C/svg%3E"
)


def static_text(package: str, *names: str) -> str:
    """Files of a package's `static` folder, joined. The scripts have no other build step."""
    folder = resources.files(package) / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def replay_page(games: Sequence[dict[str, Any]], title: str = "", preface: str = "") -> str:
    """A page of games, each as `cxkit.board.describe.replay_data` gives it.

    `#game=N` opens one, counted from 0. `preface` is trusted HTML to put above them.
    """
    data = json.dumps(list(games), separators=(",", ":")).replace("<", "\\u003c")
    title = title or (" vs ".join(games[0]["names"]) if len(games) == 1 else "Replays")
    script = static_text("cxkit.draw", "board.js", "replay.js", "page.js") if games else ""
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{html.escape(title)}</title>
<link rel="icon" href="{ICON}">
<style>{static_text("cxkit.draw", "board.css", "replay.css")}</style>
<body class="cx cx-page">{preface}
<script type="application/json" id="games">{data}</script>
<script>{script}</script>
</html>
"""
    return page.encode(errors="replace").decode()  # JSON can hold half of a surrogate pair.


def framed(page: str, still: str, width: int = 980) -> str:
    """A page as a notebook's output. Where frames and styles are stripped, `still` shows."""
    return (
        f'<div><iframe srcdoc="{html.escape(page)}" title="Replay" '
        f'style="width:100%;max-width:{width}px;height:680px;border:0"></iframe>'
        f'<div class="cxkit-still">{still}</div>'
        "<style>iframe + .cxkit-still{display:none}</style></div>"
    )
