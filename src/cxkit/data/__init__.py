"""Positions to learn from or to test on: read from files, labelled by the solver, or played."""
