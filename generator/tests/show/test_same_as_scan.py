"""`show` and `scan` give the same call and the same answers for the same text."""

import ast
from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mapdoc.calls.operators import is_operator
from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.reading.reference import Reference
from mapdoc.records.naming import is_method
from mapdoc.scan.formats import json_rows
from mapdoc.scan.report import Wording
from mapdoc.scan.uses import scan_file
from mapdoc.show.as_data import answer_data
from mapdoc.show.lookup import look_up
from mapdoc.views.phrases import Phrases

HEAD = "import math, torch, torchvision, numpy as np\n"
TENSORS = [
    "torch.randn(3)",
    "torch.rand(2, 3, 4, 4)",
    "torch.arange(5)",
    "torch.tensor(2.0)",
    "torch.zeros(0, 2)",
    "torch.ones(2, dtype=torch.uint8)",
    "torch.randn(2, 2).half()",
    "(torch.randn(3) > 0)",
    "torch.load(path)[0]",
]
ARGUMENTS = [
    *TENSORS,
    *("x", "mask", "labels", "own(x)", "w.own", "*rest", "[x, y]", "[torch.arange(2), x]"),
    *("np.int64(1)", "np.float32(2.5)", "np.sqrt(k)", "torch.rand(2, 3)[:, 1:]"),
    *("0", "1", "-1", "2", "0.5", "(2, 2)", "True", "False", "None", "'same'", "torch.float64"),
]
LINES = ["y = {}", "y = next({})", "y = {{{}: 1}}", "a, b = {}", "return {}"]
ANSWER = ("note", "effect", "applies", "mended", "paddle", "shims")


@cache
def signatures():
    """Of the functions, layers and tensor methods that have a caveat."""
    return [
        (api, signature)
        for api, mapping in sorted(load_catalogue(packaged_project()).mappings.items())
        if mapping.caveats and api.startswith(("torch.", "torchvision.")) and not is_operator(api)
        if api.startswith("torch.Tensor.") or not is_method(api)
        for signature in mapping.signatures
    ]


@st.composite
def calls(draw):
    api, signature = draw(st.sampled_from(signatures()))
    placed, named = [], []
    for name, parameter in signature.parameters.items():
        if name == "self" or parameter.kind == "kwargs":
            continue
        value = draw(st.sampled_from(TENSORS) | st.sampled_from(ARGUMENTS))
        if parameter.kind == "args" or (parameter.required and parameter.kind != "keyword"):
            placed.append(value)
        elif (parameter.required or draw(st.booleans())) and not value.startswith("*"):
            named.append(f"{name}={value}")
    receiver = draw(st.sampled_from(TENSORS[:-1]))
    return api, f"{api.replace('torch.Tensor.', f'{receiver}.')}({', '.join(placed + named)})"


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(calls(), st.sampled_from(LINES))
def test_both_give_the_same_call_and_answers(tmp_path, call, form):
    (api, text), project, phrases = call, packaged_project(), Phrases("en", None)
    resolved, given_call, _ = look_up(project, form.format(text), "en")
    shown = answer_data(project, resolved, given_call, phrases)
    file, reference = tmp_path / "code.py", Reference(project)
    file.write_text(HEAD + form.format(text))
    rows = list(json_rows([scan_file(reference, str(file))], Wording(reference, phrases)))
    column = given_call.outermost.place.column
    scanned = next(row for row in rows if (row["api"], row["column"]) == (api, column))

    assert shown["api"] == api
    wrapped = scanned["paddle"] and shown["call"]["torch"].replace(text, scanned["paddle"])
    assert written(shown["call"]["paddle"]) == written(wrapped)
    assert sorted(shown["shims"]) == sorted(scanned["shims"])
    met = [caveat for caveat in shown["caveats"] if caveat["applies"] != "no"]
    assert answers(met) == answers(scanned["warnings"])


def written(code):
    """Without the brackets that only its place in the line asks for."""
    return code and ast.unparse(ast.parse(code))


def answers(warnings):
    return [[warning[key] for key in ANSWER] for warning in warnings]


def test_floats_hear_nothing_of_integer_overflow(project):
    for data, is_said in (("torch.randn(3)", False), ("torch.ones(3, dtype=torch.int8)", True)):
        call = f"torch.sum({data})"
        assert ("overflow" in project.mapdoc("show", call, "--lang=en").stdout) == is_said
