import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def outside():
    """A folder that a notebook's run can change, unlike those around `tmp_path`."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
