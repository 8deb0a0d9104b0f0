"""The rules that readers and other commands report, not lint. Importing this registers them."""

from mapdoc.findings.registry import RULES
from mapdoc.findings.reported import importer, paconvert, reading, scan, verify

__all__ = ["RULES", "importer", "paconvert", "reading", "scan", "verify"]
