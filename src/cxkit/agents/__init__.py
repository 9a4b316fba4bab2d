"""The ladder of agents."""
