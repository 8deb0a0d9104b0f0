"""The warnings that importing one file gives."""

from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding


class ImportReport:
    def __init__(self, source: Source, api: str | None = None) -> None:
        self.source = source
        self.api = api
        self.findings: list[Finding] = []

    def add(self, kind: str, place: str | int, message: str) -> None:
        """Add the warning `import/{kind}` at `place`: an offset, or a string from the file."""
        offset = place if isinstance(place, int) else self.source.offset(place)
        self.findings.append(
            self.source.finding(f"import/{kind}", offset, message, severity="warning", api=self.api)
        )
