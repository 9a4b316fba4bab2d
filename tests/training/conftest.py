"""Measuring the curve takes longer than a short run's learning, so a test must ask for it."""

import pytest

from cxkit.training import loop


@pytest.fixture
def measured():
    """Runs in this test's own process measure their curves."""


@pytest.fixture(autouse=True)
def unmeasured(request, monkeypatch):
    if "measured" not in request.fixturenames:
        for measure in ("against_solver", "against_opponent", "against_random"):
            monkeypatch.setattr(loop, measure, lambda *_: {})
