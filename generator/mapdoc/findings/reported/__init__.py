"""The rules reported by file parsers and by commands other than lint. Importing registers them."""

from mapdoc.findings.registry import RULES
from mapdoc.findings.reported import importer, paconvert, reading, scan, verify

__all__ = ["RULES", "importer", "paconvert", "reading", "scan", "verify"]
