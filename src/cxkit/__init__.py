"""A kit for Kaggle's ConnectX: one board, a ladder of agents, single-file submissions.

Each name is imported when it is first used, so `import cxkit` is instant.
"""

import importlib
import sys
from typing import TYPE_CHECKING, Any

from cxkit.version import __version__ as __version__

if TYPE_CHECKING:
    from cxkit import agents, board
    from cxkit.analysis.explaining import explain
    from cxkit.analysis.refutation.search import refute
    from cxkit.analysis.reviews.annotate import review
    from cxkit.analysis.scoring import score
    from cxkit.analysis.solving import solve
    from cxkit.arena import compare, evaluate
    from cxkit.arena.tuning.tuner import tune
    from cxkit.bundle import export
    from cxkit.classroom.checks import check
    from cxkit.classroom.ratings import rate
    from cxkit.classroom.tournaments import tournament
    from cxkit.errors import InputError
    from cxkit.sources.loader import load
    from cxkit.training.loop import train
    from cxkit.ui import make, patch

__all__ = [
    "InputError",
    "agents",
    "board",
    "check",
    "compare",
    "evaluate",
    "explain",
    "export",
    "load",
    "make",
    "patch",
    "rate",
    "refute",
    "review",
    "score",
    "solve",
    "tournament",
    "train",
    "tune",
]

_HOMES = {
    "InputError": "errors",
    "check": "classroom.checks",
    "compare": "arena",
    "evaluate": "arena",
    "explain": "analysis.explaining",
    "export": "bundle",
    "load": "sources.loader",
    "make": "ui",
    "patch": "ui",
    "rate": "classroom.ratings",
    "refute": "analysis.refutation.search",
    "review": "analysis.reviews.annotate",
    "score": "analysis.scoring",
    "solve": "analysis.solving",
    "tournament": "classroom.tournaments",
    "train": "training.loop",
    "tune": "arena.tuning.tuner",
}

if "IPython" in sys.modules:
    importlib.import_module("cxkit.draw.notebooks").shorten_stops()


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(importlib.import_module(f"cxkit.{_HOMES[name]}"), name)
    if name in ("agents", "analysis", "arena", "board", "bundle", "learn"):
        return importlib.import_module(f"cxkit.{name}")
    raise AttributeError(f"module 'cxkit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
