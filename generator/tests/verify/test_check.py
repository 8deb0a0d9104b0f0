"""What `verify --check` holds against stored evidence."""

from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Evidence
from mapdoc.verify.check import objection


def test_a_difference_may_come_and_go_only_on_0d_input():
    agreeing = Evidence(calls=2)
    for inputs, holds in (("0-d", True), ("integer", False)):
        found = Difference("error", inputs, "torch.mode(x)", "paddle.mode(x)", "1", "raises E: no")
        differing = agreeing._replace(differences=(found,))
        assert (objection(agreeing, differing) is None) == holds
        assert (objection(differing, agreeing) is None) == holds
