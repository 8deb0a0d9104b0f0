"""APIs that a reader of one page may also want."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

from mapdoc.records.naming import library_of
from mapdoc.website.summary import Summary

MOST = 12


def related_apis(summaries: Iterable[Summary]) -> dict[str, list[str]]:
    """Namesakes (`nn.ReLU`, `F.relu`, `Tensor.relu_`), then APIs with the same Paddle target."""
    groups = defaultdict(list)
    keys = {}
    for summary in summaries:
        name = summary.api.rpartition(".")[2].replace("_", "").lower()
        keys[summary.api] = [f"{library_of(summary.api)} {name}", *summary.targets[:1]]
        for key in keys[summary.api]:
            groups[key].append(summary.api)
    related = {}
    for api, own_keys in keys.items():
        near = dict.fromkeys(other for key in own_keys for other in groups[key][: MOST + 1])
        related[api] = list(islice((other for other in near if other != api), MOST))
    return related
