"""One mapping as JSON data."""

from typing import Any

from mapdoc.catalogue.mapping import Mapping
from mapdoc.observed.evidence import Evidence
from mapdoc.records.writer import to_data
from mapdoc.views.phrases import Phrases
from mapdoc.views.risk import gravity, risk_of
from mapdoc.views.verdicts import verdict


def mapping_data(
    asked: Mapping, real: Mapping, evidence: Evidence, phrases: Phrases
) -> dict[str, Any]:
    """`real` is the record that an alias leads to, and otherwise `asked` itself."""
    return {
        "api": asked.api,
        "number": asked.record.number,
        "alias_of": asked.record.alias_of,
        "paddle": real.target,
        "category": asked.category.label,
        "status": evidence.status,
        "risk": risk_of(evidence),
        "reason": evidence.reason,
        "checked_on": None
        if evidence.status == "unchecked"
        else {
            "torch": evidence.torch_version,
            "paddle": evidence.paddle_version,
            "device": evidence.device,
        },
        "differences": [item._asdict() for item in sorted(evidence.differences, key=gravity)],
        "dtypes": [support._asdict() for support in evidence.dtypes],
        "params": [
            {
                "overload": overload,
                "torch": pair.row.torch,
                "paddle": pair.row.paddle,
                "action": pair.action,
                "note": to_data(pair.note),
                "verdict": verdict(pair, phrases),
            }
            for overload, variant in enumerate(real.variants)
            for pair in variant.pairs
        ],
        "path": real.path,
        "record": to_data(real.record),
    }
