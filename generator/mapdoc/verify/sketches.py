"""Completing an example that is only a sketch, as those of imported pages are.

A sketch has no `setup`, and either uses inputs that it never makes or stops at building an object.
An example is always run as written first, and is completed only where that fails.
"""

import ast
import builtins
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mapdoc.calls.syntax import free_names, names_in, own_names, parse_module
from mapdoc.catalogue.plan import Halves, reason_not_to_call
from mapdoc.observed.differences import DEATHS
from mapdoc.records.naming import library_of
from mapdoc.verify.job import Job

# `input` is the usual name of a tensor, and never means Python's function.
_GIVEN = {*dir(builtins), "torch", "paddle", "np", "numpy", "math", "nn", "F", "nan", "inf"} - {
    "input"
}
_TENSORS = (
    "torch.rand(3, 3) * 0.8 + 0.1",
    "torch.rand(3) * 0.8 + 0.1",
    "torch.rand(2, 3, 6, 6)",
    "torch.randint(1, 3, (3, 3))",
)
_NUMBERS = {
    r"(dim|axis)0?|diagonal|offset": "0",
    r"(dim|axis)[12]": "1",
    r"alpha|beta|p|n|k|value|(kernel_)?size": "2",
    r"\w*(features|channels|_size|_dim)": "3",
}
_FAILURES = ("raises", *DEATHS)
_LAYER_INPUT = "layer_input"


class Completions(NamedTuple):
    """Which of a record's incomplete examples ran on made-up inputs, and which could not run."""

    supplied: dict[int, str]
    """For each completed example, by its index: the setup code that made its inputs."""
    not_runnable: list[int]


def complete_sketches(
    job: Job, answer: dict[str, Any], ask: Callable[[Job], dict[str, Any]]
) -> Completions:
    """Run each failed sketch again on made-up inputs, and replace its run in `answer`.

    The run becomes None if torch accepts none of the inputs.
    """
    done, plan = Completions({}, []), job.plan
    runs = answer.get("examples", [])
    for place, (halves, run) in enumerate(zip(plan.examples, runs, strict=False)):
        if not (halves and _is_failed_sketch(plan.api, halves, run)):
            continue
        runs[place] = None
        for attempt in _attempts(plan.api, job.traits, halves):
            tried = ask(Job(plan._replace(examples=(attempt,), caveats=(), probed=()), job.traits))
            (run,) = tried.get("examples", [None])
            if run and _runs_in_torch(run):
                runs[place], done.supplied[place] = run, attempt.setup
                break
        else:
            done.not_runnable.append(place)
    return done


def _runs_in_torch(run: list[Any]) -> bool:
    _, torch_result, _, cause, _ = run
    return cause not in ("setup", "empty") and not torch_result.startswith(_FAILURES)


def _is_failed_sketch(api: str, halves: Halves, run: list[Any]) -> bool:
    outcome, torch_result, _, cause, _ = run
    if outcome != "fails":
        return False
    ours, theirs = parse_module(halves.torch), parse_module(halves.paddle)
    if not (ours and theirs):
        return False
    # An object is described as `<Linear>`.
    gives_object = torch_result.startswith("<")
    only_builds = gives_object and (cause == "empty" or bool(_undefined(api, theirs)))
    return not halves.setup and (only_builds or bool(_undefined(api, ours)))


def _attempts(api: str, traits: frozenset[str], halves: Halves) -> Iterator[Halves]:
    """The sketch with each set of made-up inputs, unless the API may have side effects."""
    if reason_not_to_call(traits - {"lazy-weights"}, has_inputs=False):
        return
    ours, theirs = ast.parse(halves.torch), ast.parse(halves.paddle)
    wanted = _undefined(api, ours)
    blank, outputs = _blank_outputs(ours, wanted)
    # The halves often call one input by two names, such as `input` and `x`.
    others = _undefined(api, theirs)
    wanted += [name for name in others if name not in wanted and _value(name, "")]
    only_ours = [name for name in wanted if name not in others]
    only_theirs = [name for name in others if name not in wanted]
    if only_theirs and len(only_ours) != len(only_theirs):
        return
    renames = [f"{new} = {old}" for old, new in zip(only_ours, only_theirs, strict=False)]
    layer = _built(ours) if api.startswith("torch.nn.") and _built(theirs) else None
    forwards = _layer_inputs(api, layer) if layer else [""]
    if layer:
        halves = Halves("", _called(ours), _called(theirs))
    setups = (
        [f"{name} = {_value(name, tensor)}" for name in wanted if name not in outputs]
        + [*blank, *renames, forward]
        for tensor in _TENSORS
        for forward in forwards
    )
    for setup in dict.fromkeys("\n".join(filter(None, lines)) for lines in setups):
        yield halves._replace(setup=setup)


def _undefined(api: str, tree: ast.Module) -> list[str]:
    """The names that are read before any statement sets them, in order."""
    known = {*_GIVEN, library_of(api)}
    found: dict[str, None] = {}
    for statement in tree.body:
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        made = set(own_names(statement))
        for node in nodes:
            if isinstance(node, ast.alias):
                made.add((node.asname or node.name).partition(".")[0])
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                made.add(node.name)
        # In `x = x.abs()` the value comes first.
        early = free_names(statement.value) if isinstance(statement, ast.Assign) else ()
        for node in sorted(names, key=lambda node: (node.lineno, node.col_offset)):
            if node.id not in known and (node.id not in made or node.id in early):
                found[node.id] = None
        known |= made
    return list(found)


def _value(name: str, tensor: str) -> str:
    return next((code for names, code in _NUMBERS.items() if re.fullmatch(names, name)), tensor)


def _closing_call(tree: ast.Module) -> ast.Call | None:
    last = tree.body[-1] if tree.body else None
    value = last.value if isinstance(last, ast.Expr | ast.Assign) else None
    return value if isinstance(value, ast.Call) else None


def _blank_outputs(tree: ast.Module, wanted: list[str]) -> tuple[list[str], frozenset[str]]:
    """Code that gives `out=` zeros of the result's shape and dtype, and the names that it sets."""
    call = _closing_call(tree)
    out = next((item for item in call.keywords if item.arg == "out"), None) if call else None
    if not (call and out):
        return [], frozenset()
    plain = ast.Call(call.func, call.args, [item for item in call.keywords if item is not out])
    names = names_in(out.value)
    if not names <= set(wanted).difference(*map(names_in, (plain, *tree.body[:-1]))):
        return [], frozenset()
    result = ast.unparse(plain)
    is_one = isinstance(out.value, ast.Name)
    zeros = f"torch.zeros_like({result})" if is_one else f"map(torch.zeros_like, {result})"
    return [*map(ast.unparse, tree.body[:-1]), f"{ast.unparse(out.value)} = {zeros}"], names


def _built(tree: ast.Module) -> ast.Call | None:
    """The code's last call, if it builds an instance of a class."""
    call = _closing_call(tree)
    is_class = call and isinstance(call.func, ast.Attribute) and call.func.attr[0].isupper()
    return call if is_class else None


def _called(tree: ast.Module) -> str:
    """The code, changed to call the layer that it ends by building."""
    layer = _built(tree)
    assert layer
    before = map(ast.unparse, tree.body[:-1])
    return "\n".join([*before, f"result = {ast.unparse(layer)}(*{_LAYER_INPUT})"])


def _layer_inputs(api: str, layer: ast.Call) -> list[str]:
    if api.endswith("Loss"):
        targets = ("torch.rand(3, 3)", "torch.tensor([0, 2, 1])")
        return [f"{_LAYER_INPUT} = (torch.rand(3, 3), {target})" for target in targets]
    first = next(iter([*layer.args, *(item.value for item in layer.keywords)]), None)
    size = first.value if isinstance(first, ast.Constant) and type(first.value) is int else 3
    size = size if 0 < size <= 1024 and ".Lazy" not in api else 3
    rank = re.search(r"(\d)d$", api)
    shapes = [(2, size, *[8] * int(rank[1]))] if rank else [(2, size), (2, size, 8, 8)]
    return [f"{_LAYER_INPUT} = (torch.randn{shape},)" for shape in shapes]
