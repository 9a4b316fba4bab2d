"""Solving positions, grading agents and reviewing games."""

from cxkit.analysis.solving import Unknown, best_line, move_scores, solve, solve_all

__all__ = ["Unknown", "best_line", "move_scores", "solve", "solve_all"]
