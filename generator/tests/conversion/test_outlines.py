"""A condition's truth is remembered by its arguments' outlines, so those must decide it."""

import ast
from collections import defaultdict
from contextlib import suppress

from mapdoc.calls.facts import Facts
from mapdoc.calls.folding import Raises, fill_in, outline
from mapdoc.calls.literals import truth_of
from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.load import load_catalogue, packaged_project

ARGUMENTS = """
a; b; floats; vector; 1; 1.0; True; -1; -1.0; -a; not a; not 1; None; 'same'; a + 1; 1 + 1; a > 0
f(a); a.f(); float('inf'); float(a); len(a); np.int64(a); np.float32(a); np.array(a); np.f(a)
a.b; a.shape; a.size(); a[0]; a.shape[1:]; a.dtype; floats.dtype; torch.int64; torch.uint8
[a]; (a,); [1, 1]; (1, 2); [*a]; [vector, a]; [floats, a]; slice(1, 2, 3); slice(1, 2, -1); {1: 2}
a.c; a.b.shape; b.dtype; a[1:]; a * b.c; a < b; a is None; -f(a); [b]; np.int64(1); a.size(0)
"""
FACTS = {"floats": Facts("tensor", "float", "float32"), "vector": Facts("tensor", shape=(0,))}


def hint(node):
    return FACTS.get(getattr(node, "id", ""))


def truth(condition, values):
    with suppress(Raises):
        return truth_of(fill_in(condition, values, hint, is_condition=True))


def test_arguments_with_one_outline_give_one_truth():
    alike = defaultdict(list)
    for statement in ast.parse(ARGUMENTS).body:
        alike[outline(statement.value, hint)].append(statement.value)
    groups = [group for group in alike.values() if len(group) > 1]
    assert len(groups) > 2
    for mapping in load_catalogue(packaged_project()).mappings.values():
        parameters = {"self", "input"}.union(*(each.parameters for each in mapping.signatures))
        for condition in filter(None, (caveat.if_ for caveat in mapping.caveats)):
            names = names_read(condition) & parameters
            for group in groups:
                truths = {truth(condition, dict.fromkeys(names, each)) for each in group}
                assert len(truths) == 1, (condition, list(map(ast.unparse, group)))


def test_one_item_may_settle_any_or_all():
    values = {"tensors": ast.parse("[vector, a]", mode="eval").body}
    tests = ("any(t.ndim == 1", "all(t.ndim == 2", "all(t.ndim == 1")
    assert [truth(f"{test} for t in tensors)", values) for test in tests] == [True, False, None]
