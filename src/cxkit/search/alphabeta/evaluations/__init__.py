"""Evaluations that plug into the alpha-beta search in place of the built-in one."""
