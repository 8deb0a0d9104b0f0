"""Evidence depends on the code that converted its calls."""

import json


def test_evidence_of_another_conversion_claims_no_agreement(published, project):
    def shown():
        environment = {"PYTHONPATH": str(published.root / "generator")}
        command = "show", "nn.BatchNorm2d(8, momentum=0.01)", "--format", "json"
        answer = json.loads(project.mapdoc(*command, env=environment).stdout)
        return answer["call"]["paddle"], answer["older_probes"], answer["badge"]

    assert shown() == ("paddle.nn.BatchNorm2D(8, momentum=0.99)", False, "exceptions")
    path = "generator/mapdoc/calls/folding.py"
    published.write(path, published.read(path).replace("operator.sub", "operator.add").encode())
    assert shown() == ("paddle.nn.BatchNorm2D(8, momentum=1.01)", True, "cases")
