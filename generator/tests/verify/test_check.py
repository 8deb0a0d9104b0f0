"""What `verify --check` holds against stored evidence."""

import pytest

from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Evidence
from mapdoc.verify.check import objection

AGREEING = Evidence(calls=2)
OF_EVERY_CLASS = [
    Difference("error", "0-d", "torch.mode(x)", "paddle.mode(x)", "1", "raises E: no"),
    Difference("error", "gradient", "torch.qr(x)", "paddle.qr(x)", "1", "crashes the process"),
    Difference("value", "nan", "torch.relu(x)", "paddle.relu(x)", "[nan]", "[0.0]"),
    Difference("value", "large", "torch.hypot(x, x)", "paddle.hypot(x, x)", "[1e+20]", "[inf]"),
    Difference("shape", "empty", "torch.sum(x)", "paddle.sum(x)", "[0.0]", "0.0"),
]


@pytest.mark.parametrize("found", OF_EVERY_CLASS, ids=lambda found: found.inputs)
@pytest.mark.parametrize("reason", ["", "Paddle reads past the tensor's end."])
def test_only_a_call_that_is_flagged_unsteady_may_come_and_go(found, reason):
    differing = AGREEING._replace(differences=(found._replace(unsteady=reason),))
    assert (objection(AGREEING, differing) is None) == bool(reason)
    assert (objection(differing, AGREEING) is None) == bool(reason)


@pytest.mark.parametrize(
    "change", [{"everyday": "agrees"}, {"untried": ("dim",)}, {"gradients": "compared"}]
)
def test_an_unsteady_call_excuses_nothing_else_in_its_record(change):
    stored = AGREEING._replace(differences=(OF_EVERY_CLASS[0]._replace(unsteady="It varies."),))
    assert (
        objection(stored, stored._replace(**change)) == f"Its `{next(iter(change))}` has changed."
    )
