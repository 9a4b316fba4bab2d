"""From an agent to a single file, and the checker that vets any such file."""

from cxkit.bundle.checker.findings import Finding, Report
from cxkit.bundle.entries import Reports
from cxkit.bundle.exporter.main import export
from cxkit.bundle.exporter.walker import ExportError

__all__ = ["ExportError", "Finding", "Report", "Reports", "export"]
