"""The APIs that examples and recipes use, against the snapshot."""

import re
from collections.abc import Iterator

from mapdoc.lint.real_apis import snapshot_of
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import bare
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import FRAMEWORKS
from mapdoc.records.model import Record

_DOTTED = re.compile(rf"(?<![\w.])(?:{'|'.join(FRAMEWORKS)})(?:\.\w+)+", re.ASCII)


def _code(record: Record) -> Iterator[str | None]:
    """Not the halves of a caveat's example, which may be there to show that a name is absent."""
    for section in record.sections:
        yield section.recipe
        for row in section.params:
            yield from (row.set, row.convert)
        for example in section.examples:
            yield from (example.setup, example.torch, example.paddle, example.code)
    yield from (caveat.remedy for caveat in record.caveats)


def _absent_part(snapshot: Snapshot, name: str) -> str | None:
    """The shortest start of the name that does not exist."""
    absent = None
    while (found := snapshot.find(name)) and found.kind == "absent":
        absent, name = name, name.rpartition(".")[0]
    return absent


@rule("example/no-such-api", "framework")
def no_such_api(subject: Subject) -> Iterator[Hit]:
    """An example, a recipe or a remedy uses a name that the chosen version does not have.

    Sample:
          api: torch.any
        - examples: [{torch: torch.any(x), paddle: paddle.anyy(x)}]
        + examples: [{torch: torch.any(x), paddle: paddle.any(x)}]
    """
    record, snapshot = subject.mapping.record, snapshot_of(subject.project)
    # The APIs that the record is about are reported where it names them.
    own = [record.api, *(section.paddle.api for section in record.sections if section.paddle)]
    reported = set()
    for code in filter(None, _code(record)):
        for name in _DOTTED.finditer(bare(code)):
            absent = _absent_part(snapshot, name[0])
            if absent and absent not in reported:
                reported.add(absent)
                if not any(f"{api}.".startswith(f"{absent}.") for api in own):
                    yield Hit(subject.source.offset(code, name.start()), snapshot.absence(absent))
