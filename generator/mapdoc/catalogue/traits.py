"""What is known of single APIs beyond their records, such as the rank of their usual input."""

import re
from functools import cache

import yaml

from mapdoc.core.resources import bundled

TRAITS = "mappings/_probes/traits.yaml"


@cache
def traits_of(api: str) -> frozenset[str]:
    """The words that `mappings/_probes/traits.yaml` defines."""
    return frozenset(trait for trait, pattern in _patterns().items() if pattern.search(api))


def forget_traits() -> None:
    """For a process that outlives an edit to the file."""
    traits_of.cache_clear()
    _patterns.cache_clear()


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    table = yaml.load(bundled(TRAITS).read_bytes(), yaml.CSafeLoader)
    return {trait: re.compile(pattern, re.VERBOSE) for trait, pattern in table.items()}
