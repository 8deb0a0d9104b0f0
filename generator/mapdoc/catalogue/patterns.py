"""The APIs that a name or a pattern on the command line picks."""

from collections.abc import Collection
from fnmatch import fnmatchcase

from mapdoc.catalogue.names import possible_apis
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import did_you_mean


def matching(pattern: str, apis: Collection[str]) -> list[str]:
    """The APIs that fit a `*` pattern or a name like `nn.Linear`. Raises `CannotRun` for none."""
    for full in (pattern, *possible_apis(pattern)):
        if found := [api for api in apis if fnmatchcase(api, full)]:
            return found
    raise CannotRun(f"no record matches `{pattern}`.{did_you_mean(pattern, apis)}")
