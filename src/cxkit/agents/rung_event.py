"""The audit event by which a tournament sees which rungs an agent calls."""

import sys


def report_rung(name: str) -> None:
    """Say that an agent plays by this rung, whose moves a later release may change."""
    sys.audit("cxkit.rung", name)
