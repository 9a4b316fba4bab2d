"""Agents defined in notebooks."""
