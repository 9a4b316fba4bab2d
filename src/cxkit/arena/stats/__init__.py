"""What games add up to: ratings, the sequential test, and the standings."""
