"""Training: `loop.train` runs any algorithm, and each algorithm has one file."""
