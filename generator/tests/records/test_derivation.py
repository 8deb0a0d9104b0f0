import pytest

from mapdoc.catalogue.links import link_of
from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.mapping import resolve
from mapdoc.core.source import Source
from mapdoc.records.decode import decode_whole
from mapdoc.records.glossary import Glossary, GlossaryFile
from mapdoc.records.model import Record, Row, Target
from mapdoc.records.naming import slugs
from mapdoc.records.project import Project


def mapping(text, api="torch.f"):
    return resolve(decode_whole(Record, Source("", f"api: {api}\n{text}")), "", Glossary())


def paired(torch, paddle, rows, target="paddle.f"):
    return (
        f"signature: {torch}\npaddle:\n  api: {target}\n  signature: {paddle}\nparams: [{rows}]\n"
    )


SAME = "{torch: a, paddle: a}"


@pytest.mark.parametrize(
    ("text", "category"),
    [
        (paired("(a=(1, 1))", "(a=1, name=None)", SAME), 1),
        (paired("(a)", "(a=3)", SAME), 1),
        (paired("(a)", "(x)", "{torch: a, paddle: x, keyword_alias: true}"), 1),
        (paired("(a=None)", "(a=1)", "{torch: a, paddle: a, same_default: true}"), 1),
        (paired("(a)", "(a)", SAME, "paddle.g"), 2),
        (paired("(a, b)", "(b, a)", SAME + ", {torch: b, paddle: b}"), 2),
        ("paddle: {api: paddle.f, signature: ()}", 2),
        (paired("(a)", "(x)", "{torch: a, paddle: x}"), 3),
        (paired("(a)", "(x, b=1)", "{torch: a, paddle: x}, {paddle: b}"), 4),
        (paired("(a=1)", "(a=2, b=1)", SAME + ", {paddle: b}"), 5),
        (paired("(a=1)", "(a)", SAME), 5),
        (paired("(a=1, b=1)", "(a=2)", SAME + ", {torch: b, action: drop}"), 6),
        (paired("(a)", "(x)", "{torch: a, paddle: x, convert: not a}"), 7),
        (paired("(a)", "(x, y)", "{torch: a, paddle: [x, y]}"), 7),
        (paired("(a)", "(a)", "{torch: a, paddle: a, differs: type}"), 8),
        (paired("()", "()", "") + "returns: {action: rewrite}", 9),
        (paired("()", "()", "") + "overloads: [{signature: (a)}]", 10),
        ("state: removable", 11),
        ("alias_of: torch.g", 12),
        ("state: in-development", 13),
    ],
)
def test_the_category_follows_the_table(text, category):
    assert mapping(text).category == category


def test_a_method_mapped_to_a_function_keeps_its_positions():
    (variant,) = mapping(paired("(a)", "(x, a)", SAME), "torch.Tensor.f").variants
    assert variant.receiver.name == "x"
    assert not variant.pairs[0].moved


def test_the_narrowest_scope_of_the_first_glossary_wins():
    def layer(terms):
        return decode_whole(GlossaryFile, Source("", f"terms: [{terms}]"))

    own = layer("{torch: p, note: 范数。}, {torch: p, in: torch.nn.Dropout*, note: 概率。}")
    glossary = Glossary([own, layer("{torch: p, in: torch.nn, action: drop, note: 其他。}")])
    row = Row(torch=("p",))
    assert glossary.note("torch.nn.Dropout2d", row).zh == "概率。"
    assert glossary.note("torch.nn.LPPool1d", row).zh == "范数。"
    assert glossary.action("torch.nn.LPPool1d", row) == "drop"
    assert glossary.action("torch.nnz", row) is None


def test_slugs_differ_in_more_than_case():
    assert slugs(["a.B", "a.b", "a.C", "torch.Tensor"]) == {
        "a.b": "a.b",
        "a.B": "a.B__upper",
        "a.C": "a.C",
        "torch.Tensor": "torch.Tensor__upper",
    }


@pytest.mark.parametrize(
    ("side", "ending"),
    [
        (Record("torch.nn.Linear"), "/generated/torch.nn.Linear.html#torch.nn.Linear"),
        (Record("torch.cpu.amp.autocast"), "/amp.html#torch.cpu.amp.autocast"),
        (Record("torch.odd.thing"), "/search.html?q=torch.odd.thing"),
        (Target("paddle.amp.auto_cast"), "/api/paddle/amp/auto_cast_cn.html#paddle.amp.auto_cast"),
        (Target("paddle.nn.Layer.eval"), "/api/paddle/nn/Layer_cn.html#paddle.nn.Layer"),
        (Target("paddle.abs", url="search"), "q=paddle.abs"),
        (Target("paddle.abs", url="javascript:alert(1)"), "/abs_cn.html#paddle.abs"),
    ],
)
def test_links_are_derived(side, ending):
    assert link_of(side).endswith(ending)


def test_a_catalogue_loads_what_it_can_and_nothing_from_outside(project):
    project.record("api: torch.a\nalias_of: torch.b\n")
    project.write("mappings/torch/torch.b.yml", "api: torch.b\n")
    project.write("mappings/torch/broken.yaml", "api: [")
    project.write("mappings/_drafts/torch.c.yaml", "api: torch.c\n")
    outside = project.write("../outside.yaml", "api: torch.secret\n")
    (project.root / "mappings/torch/link.yaml").symlink_to(outside)
    catalogue = load_catalogue(Project(project.root))
    assert list(catalogue.mappings) == ["torch.a", "torch.b"]
    assert catalogue.aliases == {"torch.b": ["torch.a"]}
    assert [problem.rule for problem in catalogue.problems] == [
        "format/syntax",
        "format/unreadable",
    ]
