"""The arena: a fast referee, tournaments with ratings, and a sequential test."""

from cxkit.arena.comparing import Comparison, compare
from cxkit.arena.evaluation import evaluate
from cxkit.arena.standings import Standing, Standings
from cxkit.arena.tournaments import tournament

__all__ = ["Comparison", "Standing", "Standings", "compare", "evaluate", "tournament"]
