"""Running an example's torch half to see how it calls an API, and what each result is."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import torch

from mapdoc.calls.facts import no_hint
from mapdoc.calls.operators import call_of, is_operator
from mapdoc.calls.syntax import CALLED, FORWARD, names_read
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import Halves
from mapdoc.conversion.call import convert_by_rows, matcher_for
from mapdoc.observed.differences import GRADIENT, RESULT
from mapdoc.records.naming import is_method
from mapdoc.running.examples import is_identical, state_of
from mapdoc.running.execution import namespace, run_half, seed_all
from mapdoc.running.values import leaves, observe


class Watched(NamedTuple):
    meets_condition: bool
    places: dict[str, list[str]]
    """What each compared value of the example is to the API, such as `gradient of input`.

    A key is the index of an item of the result, or the name of an input.
    """
    otherwise: str
    """What an error, or a value not in `places`, counts as: `result` or `gradient`."""


def watch(mapping: Mapping, libraries: list[str], halves: Halves, condition: str | None) -> Watched:
    """Run the torch half, noting the API's tensors and whether a call meets `condition`."""
    seen, names = _Seen(), namespace("torch", libraries)
    names |= {"_before": seen.before, "_after": seen.after}
    watcher = _Watcher(mapping, condition)
    parts = {}
    # The code may end in the error that a caveat is about.
    with suppress(Exception):
        seed_all(0)
        exec(ast.unparse(watcher.visit(ast.parse(halves.setup))), names)
        inputs = dict(names)
        seed_all(1)
        result = run_half(ast.unparse(watcher.visit(ast.parse(halves.torch))), names)
        parts = {str(at): leaf for at, leaf in enumerate(leaves(observe(result)))}
        parts |= state_of(inputs, torch.Tensor)
    known = [(place, observe(tensor)) for place, tensor in seen.tensors()]
    places = {
        key: [place for place, value in known if is_identical(part, value)]
        for key, part in parts.items()
    }
    if not watcher.reads_gradient:
        return Watched(seen.is_met, places, RESULT)
    # A gradient that is not the API's own may equal one of its tensors by chance.
    places = {key: [p for p in found if p.startswith(GRADIENT)] for key, found in places.items()}
    return Watched(seen.is_met, places, GRADIENT)


class _Seen:
    """The arguments and results of each use of the API."""

    def __init__(self) -> None:
        self.is_met = False
        self._arguments: list[tuple[str, Any]] = []
        self._results: list[Any] = []
        self._tests: list[Callable[..., Any]] = []

    def before(self, arguments: Callable[[], dict[str, Any]], *tests: Callable[..., Any]) -> None:
        with suppress(Exception):
            self._arguments += arguments().items()
        self._tests += tests
        self._test(None)

    def _test(self, forward: Any) -> None:
        for test in self._tests:
            with suppress(Exception):
                self.is_met |= (truth := test(forward)) is not ... and bool(truth)

    def after(self, _: None, result: Any) -> Any:
        self._results.append(result)
        if isinstance(result, torch.nn.Module):
            result.register_forward_pre_hook(lambda _, given: self._test(given))
            result.register_forward_hook(self._after_forward)
        return result

    def _after_forward(self, _: Any, given: Any, result: Any) -> None:
        self._arguments += ((f"forward {at}", one) for at, one in enumerate(_tensors(given)))
        self._results.append(result)

    def tensors(self) -> Iterator[tuple[str, Any]]:
        """Each tensor that was seen, with a probe's name for it, such as `result 1`."""
        named = [(name, one) for name, value in self._arguments for one in _tensors(value)]
        # What a call changes in place is its result.
        yield from ((RESULT, one) for name, one in named if name == self._arguments[0][0])
        for result in self._results:
            if isinstance(result, torch.nn.Module):
                named += [*result.named_parameters(), *result.named_buffers()]
            elif isinstance(result, list | tuple):
                for at, item in enumerate(result):
                    yield from ((f"{RESULT} {at}", one) for one in _tensors(item))
            else:
                yield from ((RESULT, one) for one in _tensors(result))
        for name, one in named:
            yield name, one
            if one.is_leaf and one.grad is not None:
                yield f"{GRADIENT} of {name}", one.grad


def _tensors(value: Any) -> list[Any]:
    found = (leaf for leaf in leaves(value) if isinstance(leaf, torch.Tensor))
    return [one for one in found if not (torch.nn.parameter.is_lazy(one) or one.is_meta)]


class _Watcher(ast.NodeTransformer):
    """Rewrites code so that each use of the API reports its arguments and result as it runs.

    The caveat's condition, if there is one, is tested on those arguments.
    """

    def __init__(self, mapping: Mapping, condition: str | None) -> None:
        self._mapping, self._condition = mapping, condition
        self._is_about_names = CALLED in names_read(condition)
        self._callees: set[ast.AST] = set()
        self.reads_gradient = False

    def visit(self, node: ast.AST) -> ast.AST:
        self.reads_gradient |= isinstance(node, ast.Attribute) and node.attr == "grad"
        if isinstance(node, ast.Call):
            self._callees.add(node.func)
        if (use := self._use(node)) is None:
            return self.generic_visit(node)
        conversion = convert_by_rows(self._mapping, use)
        matcher, bindings = matcher_for(self._mapping, conversion, no_hint), conversion.bindings
        passed = bindings[0].arguments.items() if bindings else ()
        arguments = ", ".join(f"{name!r}: {ast.unparse(value)}" for name, value in passed)
        tests = "".join(
            f"lambda {FORWARD}: {ast.unparse(matcher.remainder(self._condition, binding))}, "
            for binding in bindings
            # Of a function that is only named, no argument is known.
            if self._condition and (binding.is_call or not binding.is_open or self._is_about_names)
        )
        before = f"_before(lambda: {{{arguments}}}, {tests})"
        used = ast.unparse(self.generic_visit(node))
        if isinstance(node, ast.stmt):
            return ast.parse(f"if not {before}: {used}").body[0]
        return ast.parse(f"_after({before}, ({used}))", mode="eval").body

    def _use(self, node: ast.AST) -> ast.expr | None:
        """`node` as a call of the API or a read of its attribute. None if it is neither."""
        api = self._mapping.api
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return None
        if is_operator(api) and (call := call_of(api, node)):
            return call
        is_called = bool(self._mapping.signatures)
        if not isinstance(node, ast.Call) and node not in self._callees:
            is_called &= not self._is_about_names
        used = getattr(node, "func", None) if is_called else node
        # `f(x).sum()` is no use of the function `torch.sum`.
        if isinstance(getattr(used, "value", None), ast.Call) and not is_method(api):
            return None
        is_named = getattr(used, "attr", getattr(used, "id", None)) == api.rpartition(".")[2]
        return node if is_named and isinstance(node, ast.expr) else None
