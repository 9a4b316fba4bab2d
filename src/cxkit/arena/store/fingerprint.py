"""A fingerprint: text that is the same in a later run only if the agent's own code and options are.

The files and the rungs that it uses are in `versions.py`.
"""

import hashlib

from cxkit.sources.digest import Digest
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import ParsedSpec
from cxkit.sources.usage import version_of


def fingerprint(entrant: Entrant) -> str:
    """The fingerprint of a callable or of a spec."""
    parsed, file = entrant.parsed, entrant.own_file
    digest = version_of(file) if file else ""
    if isinstance(entrant.source, str):  # That is what plays, whatever the file holds by now.
        digest = hashlib.sha256(entrant.source.encode()).hexdigest()
    return spec_fingerprint(parsed, digest) if parsed else Digest().of(entrant.function)


def spec_fingerprint(parsed: ParsedSpec, digest: str) -> str:
    """A spec's kind, name and options, and a digest."""
    options = (
        f"{k}={v}" for k, v in sorted(parsed.options.items()) if k not in parsed.file_options
    )
    return " ".join(filter(None, [parsed.kind, parsed.name, *options, digest]))
