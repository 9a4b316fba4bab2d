"""Grading agents and reviewing games."""
