"""From an agent to a single file, and the checker that vets any such file."""

from cxkit.bundle.checking import check
from cxkit.bundle.exporting import export
from cxkit.bundle.findings import Finding, Report
from cxkit.bundle.gathering import ExportError

__all__ = ["ExportError", "Finding", "Report", "check", "export"]
