"""The one check that a run which resumes is the run that was saved."""

import json
from collections.abc import Mapping
from typing import Any

from cxkit.errors import FileError


def check_same_run(
    where: object, stored: Mapping[str, Any], wanted: Mapping[str, Any], fix: str
) -> None:
    """Refuse settings that differ from those stored in `where`. They are compared as JSON."""
    settings = json.loads(json.dumps(dict(wanted), default=repr))
    for name in settings | dict(stored):
        if (old := stored.get(name)) != (new := settings.get(name)):
            raise FileError(f"the run in {where} has {name} {old}, not {new}: {fix}.")
