"""A kit for Kaggle's ConnectX: one board, a ladder of agents, single-file submissions.

Each name is imported when it is first used, so `import cxkit` is instant.
"""

import importlib
import sys
from typing import TYPE_CHECKING, Any

from cxkit.version import __version__ as __version__

if TYPE_CHECKING:
    from cxkit import agents as agents
    from cxkit import board as board
    from cxkit.analysis.explaining import explain as explain
    from cxkit.analysis.refutation.search import refute as refute
    from cxkit.analysis.reviews.annotate import review as review
    from cxkit.analysis.scoring import score as score
    from cxkit.analysis.solving import solve as solve
    from cxkit.arena import compare as compare
    from cxkit.arena import evaluate as evaluate
    from cxkit.arena.tuning.tuner import tune as tune
    from cxkit.bundle import export as export
    from cxkit.classroom.checks import check as check
    from cxkit.classroom.ratings import rate as rate
    from cxkit.classroom.tournaments import tournament as tournament
    from cxkit.errors import InputError as InputError
    from cxkit.sources.loader import load as load
    from cxkit.training.loop import train as train
    from cxkit.ui import make as make
    from cxkit.ui import patch as patch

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
__all__ = sorted(["agents", "board", *_HOMES])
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
