"""The parameters of a user's function."""

import inspect
import sys
from collections.abc import Callable
from typing import Any


def signature(function: Callable[..., Any], **options: Any) -> inspect.Signature:
    """As `inspect.signature`, also where Python 3.14 lets an annotation name what is undefined."""
    if sys.version_info >= (3, 14):
        import annotationlib

        options["annotation_format"] = annotationlib.Format.STRING
    return inspect.signature(function, **options)
