"""What the code around a use says of its result and its arguments."""

import json

KINDS = "[hashed, type-tested, iterated, used-as-index, member-read, changed-in-place, given-data]"
CAVEATS = [f"{{note: {kind}, inputs: [{kind}]}}" for kind in KINDS.strip("[]").split(", ")]
RECORDS = {
    "Tensor.shape": None,
    "nn.Module.parameters": "()",
    "nn.init.normal_": "(tensor)",
    "max": "(input, dim=None)",
    "autocast": "(device_type)",
}
# Each line's API, the kind that is asked about, and the answer.
LINES = [
    ("d[x.shape]", "shape", "hashed", "yes"),
    ("d[x.shape[1:]] = 1", "shape", "hashed", "yes"),
    ("{x.shape: 1}", "shape", "hashed", "yes"),
    ("{1: x.shape}", "shape", "hashed", "maybe"),
    ("s = x.shape", "shape", "hashed", "maybe"),
    ("s = x.shape[1:]", "shape", "hashed", "maybe"),
    ("own(x.shape)", "shape", "hashed", "maybe"),
    ("x.shape[0]", "shape", "hashed", "no"),
    ("b, c = x.shape", "shape", "hashed", "no"),
    ("own(*x.shape)", "shape", "hashed", "no"),
    ("torch.zeros(x.shape)", "shape", "hashed", "no"),
    ("len(x.shape)", "shape", "type-tested", "no"),
    ("isinstance(x.shape, tuple)", "shape", "type-tested", "yes"),
    ("isinstance(x.shape, (int, list))", "shape", "type-tested", "yes"),
    ("isinstance(x.shape, (list, tuple))", "shape", "type-tested", "no"),
    ("isinstance(x.shape, torch.Size)", "shape", "type-tested", "no"),
    ("isinstance(x.shape, kinds)", "shape", "type-tested", "maybe"),
    ("isinstance(x.shape, tuple)", "shape", "hashed", "no"),
    ("next(m.parameters())", "parameters", "iterated", "yes"),
    ("next(iter(m.parameters()))", "parameters", "iterated", "no"),
    ("for p in m.parameters(): ...", "parameters", "iterated", "no"),
    ("[p for p in m.parameters()]", "parameters", "iterated", "no"),
    ("ps = m.parameters()", "parameters", "iterated", "maybe"),
    ("torch.nn.init.normal_(w.data)", "normal_", "given-data", "yes"),
    ("torch.nn.init.normal_(m.weight)", "normal_", "given-data", "no"),
    ("torch.nn.init.normal_(w)", "normal_", "given-data", "maybe"),
    ("v = w.data; torch.nn.init.normal_(v)", "normal_", "given-data", "yes"),
    ("v = m.weight; torch.nn.init.normal_(v)", "normal_", "given-data", "no"),
    ("v = torch.empty(2); torch.nn.init.normal_(v)", "normal_", "given-data", "no"),
    ("s = x.shape; d[s]", "shape", "hashed", "yes"),
    ("s = x.shape; key = (s, 1); d[key]", "shape", "hashed", "yes"),
    ("s = x.shape; s = tuple(s); d[s]", "shape", "hashed", "no"),
    ("s = x.shape; s[0]", "shape", "hashed", "no"),
    ("s = x.shape; s[0]; own(s)", "shape", "hashed", "maybe"),
    ("seen = set(); seen.add(x.shape)", "shape", "hashed", "yes"),
    ("seen = {}; x.shape in seen", "shape", "hashed", "yes"),
    ("seen = []; x.shape in seen", "shape", "hashed", "maybe"),
    ("{x.shape for _ in d}", "shape", "hashed", "yes"),
    ("ps = m.parameters(); next(ps)", "parameters", "iterated", "yes"),
    ("next(unknown.parameters(), None)", "parameters", "iterated", "yes"),
    ("m.parameters().__next__()", "parameters", "iterated", "yes"),
    ("r = torch.max(x, 1); r.values", "max", "member-read", "yes"),
    ("torch.max(x, 1).values", "max", "member-read", "yes"),
    ("torch.max(x, 1)[0]", "max", "member-read", "no"),
    ("x[torch.max(x)]", "max", "used-as-index", "yes"),
    ("torch.max(x).add_(1)", "max", "changed-in-place", "yes"),
    ("x.add(torch.max(x))", "max", "changed-in-place", "no"),
    ("torch.max(x).view(1)", "max", "changed-in-place", "maybe"),
    ("with torch.autocast('cpu'): ...", "autocast", "member-read", "no"),
    ("with torch.autocast('cpu') as mode: ...", "autocast", "member-read", "maybe"),
]
HEAD = "import torch\nx, m = torch.rand(2, 2), torch.nn.Linear(2, 2)\n"


def answered(project, *options):
    result = project.mapdoc("scan", "code.py", "--format=json", *options, expect=None)
    answers = {
        (use["line"], use["api"].rpartition(".")[2], warning["note"]): warning["applies"]
        for use in json.loads(result.stdout)
        for warning in use["warnings"]
    }
    return [
        (line, name, kind, answers.get((at, name, kind), "no"))
        for at, (line, name, kind, _) in enumerate(LINES, 3)
    ]


def test_the_place_of_a_use_decides_what_becomes_of_it(project):
    for name, signature in RECORDS.items():
        key = f"signature: '{signature}'\n" if signature else ""
        target = f"paddle:\n  api: paddle.{name}\n  {key}\n"
        project.record(f"api: torch.{name}\n{key}{target}caveats: [{', '.join(CAVEATS)}]")
    project.write("code.py", HEAD + "\n".join(line for line, *_ in LINES))
    assert answered(project, "--all") == LINES
    # None of these lines has a sign, so only what is certain is told.
    assert answered(project) == [(*line, answer.replace("maybe", "no")) for *line, answer in LINES]

    asked = ["d[x.shape]", "{x.shape: 1}", "b, c = x.shape[:2]", "for p in m.parameters():"]
    shown = json.loads(project.mapdoc("show", *asked, "--format=json").stdout)
    assert [data["caveats"][0]["applies"] for data in shown] == ["yes", "yes", "no", "no"]
