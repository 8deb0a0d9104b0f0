"""Patterns that most files never need. Compiling them all would slow the hook's start."""

import re
from functools import cached_property


class LazyPattern:
    def __init__(self, pattern: str, flags: int = 0) -> None:
        self._pattern, self._flags = pattern, flags

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._pattern, self._flags)
