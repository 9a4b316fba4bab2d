"""Tuning the parameters of an agent by play."""
