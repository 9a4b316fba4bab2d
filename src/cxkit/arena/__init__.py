"""The arena: a fast referee, tournaments with ratings, and a sequential test.

Each name is imported when it is first used, so that an agent's process starts without them.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cxkit.arena.comparing import Comparison, compare
    from cxkit.arena.evaluation import evaluate
    from cxkit.arena.stats.standings import Standing, Standings

__all__ = ["Comparison", "Standing", "Standings", "compare", "evaluate"]

_HOMES = {
    "Comparison": "comparing",
    "Standing": "stats.standings",
    "Standings": "stats.standings",
    "compare": "comparing",
    "evaluate": "evaluation",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
