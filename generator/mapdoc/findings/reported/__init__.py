"""The findings that no lint rule yields. Importing this package registers them."""

from mapdoc.findings.registry import RULES
from mapdoc.findings.reported import importer, paconvert, reading, scan, verify

__all__ = ["RULES", "importer", "paconvert", "reading", "scan", "verify"]
