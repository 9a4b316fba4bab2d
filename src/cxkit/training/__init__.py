"""Training methods, one file per algorithm."""
