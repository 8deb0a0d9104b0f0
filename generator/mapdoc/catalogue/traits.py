"""What is known of single APIs beyond their records, such as the rank of their usual input."""

import re
from functools import cache

from mapdoc.core.resources import bundled

TRAITS = "mappings/_probes/traits.yaml"


@cache
def traits_of(api: str) -> frozenset[str]:
    """The traits whose patterns in `mappings/_probes/traits.yaml` match the API."""
    return frozenset(trait for trait in _patterns() if has_trait(api, trait))


def has_trait(api: str, trait: str) -> bool:
    """Whether the API has the trait. Unlike `traits_of`, it compiles only one pattern."""
    return bool(re.search(_patterns()[trait], api, re.VERBOSE))


def forget_traits() -> None:
    """Clear the caches, for a process that outlives an edit to the file."""
    traits_of.cache_clear()
    _patterns.cache_clear()


@cache
def _patterns() -> dict[str, str]:
    import yaml  # The worker imports this module, and its interpreter may lack PyYAML.

    return dict(yaml.load(bundled(TRAITS).read_bytes(), yaml.CSafeLoader))
