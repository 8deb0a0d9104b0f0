import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.listing import Listing, listing_path, listing_text
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.project import Project
from mapdoc.records.signature import parse_signature


def listing(entries, version="1.0"):
    return Listing(Source("torch.jsonl", listing_text("torch", version, entries)))


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("torch.add", "(input, other, *, alpha=1, out=None)"),
        ("torch.max", "(input, dim, keepdim=False, *, out=None)"),
        ("torch.sum", "(input, dim=None, keepdim=False, *, dtype=None, out=None)"),
        ("torch.std", "(input, dim=None, *, correction=1, keepdim=False, out=None)"),
        ("torch.linalg.det", "(A, *, out=None)"),
        ("torch.linalg.matrix_exp", "(input)"),
        ("torch.Tensor.view", "(*size)"),
        ("torch.Tensor.requires_grad_", "(requires_grad=True)"),
        ("torch.nn.Linear.train", "(mode=True)"),
        ("torch.distributions.normal.Normal", "(loc, scale, validate_args=None)"),
        (
            "torch.distributed.all_reduce",
            "(tensor, op=ReduceOp.SUM, group=None, async_op=False, *, config=None)",
        ),
        ("torchvision.ops.nms", "(boxes, scores, iou_threshold)"),
        ("torchvision.transforms.v2.CenterCrop", "(size)"),
        ("torchvision.models.resnet50", "(*, weights=None, progress=True, **kwargs)"),
        ("paddle.vision.transforms.functional.hflip", "(img)"),
        ("torch.einsum", "(equation, *operands)"),
        ("torch.kl_div", "(input, target, reduction=0, *, log_target=False)"),
        ("torch.cuda.nvtx.range", "(msg, *args, **kwargs)"),
        ("torch.nn.Module.state_dict", "(*args, destination=None, prefix='', keep_vars=False)"),
        (
            "torch.unique_consecutive",
            "(input, return_inverse=False, return_counts=False, dim=None)",
        ),
        ("paddle.meshgrid", "(*args, name=None, indexing=None)"),
        ("paddle.atleast_1d", "(*inputs, name=None)"),
        ("paddle.nn.init.calculate_gain", "(nonlinearity, param=None)"),
        ("paddle.Tensor.lerp", "(y, weight, name=None)"),
    ],
)
def test_main_signature(snapshot, name, signature):
    assert snapshot.find(name).signatures[0] == signature


def test_signatures_behind_star_arguments(snapshot):
    assert snapshot.find("torch.nn.LSTM").signatures[0].startswith("(input_size, hidden_size,")
    assert "return_indices=False" in snapshot.find("torch.nn.functional.max_pool2d").signatures[0]
    assert "(input, dim, index, out=None)" in snapshot.find("paddle.gather").signatures


def test_keywords_that_signatures_do_not_show(snapshot):
    median = snapshot.find("paddle.median")
    assert median.aliases == {"dim": "axis", "input": "x"}
    assert median.alias_sets == {"mode": "'min'"}
    assert snapshot.find("paddle.matmul").aliases == {"input": "x", "other": "y"}
    assert snapshot.find("paddle.diagonal").keywords == ("out",)
    assert snapshot.find("paddle.zeros").varargs == "shape"
    assert not snapshot.find("paddle.lerp").aliases
    assert snapshot.find("paddle.argmax").aliases["dim"] == "axis"
    assert snapshot.find("paddle.Tensor.roll").aliases == {"dims": "axis"}


def test_removed_deprecated_and_other_names(snapshot):
    assert snapshot.find("torch.symeig").raises and snapshot.find("torch.Tensor.lstsq").raises
    assert snapshot.find("torch.Tensor.cholesky").raises
    assert snapshot.find("torch.cpu.amp.autocast").deprecated
    assert snapshot.find("torch.accelerator.current_device_idx").deprecated
    assert not snapshot.find("torch.accelerator.current_device_index").deprecated
    assert snapshot.find("torch.nn.modules.linear.Linear").same_as == "torch.nn.Linear"
    assert snapshot.find("torch.absolute").alias_for == "torch.abs"


@pytest.mark.parametrize(
    "name", ["torch.nope", "torch.nope.deeper", "torch.nn.Linear.nope", "paddle.compat.anything"]
)
def test_absent(snapshot, name):
    assert snapshot.find(name).kind == "absent"


@pytest.mark.parametrize(
    "name",
    ["torch._nope", "torch.nn.Module.training", "torch.ao.nope", "torch.Tensor.T.x", "timm.nope"],
)
def test_what_was_not_looked_at_is_not_absent(snapshot, name):
    assert snapshot.find(name) is None


def test_every_line_reads_and_is_the_same_on_any_machine(snapshot):
    for part in snapshot.listings.values():
        assert not re.search(r"0x[0-9a-f]{6}|site-packages|'/\w", part.source.text)
        for name in part.names():
            for signature in part.find(name).signatures:
                assert parse_signature(signature).problem is None, name


def test_a_name_is_suggested_only_if_its_last_part_is_near(snapshot):
    assert snapshot.absence("torch.nn.Linaer").endswith("Did you mean `torch.nn.Linear`?")
    assert "Did you mean" not in snapshot.absence("torch.jit.load")


@pytest.mark.parametrize(
    "name",
    [
        "torch.distributed.ProcessGroupNCCL",
        "torch.distributed.ProcessGroupMPI",
        "torch.cuda.Stream.cuda_stream",
        "torch.cuda.Event.nope",
    ],
)
def test_what_only_some_builds_have_is_neither_present_nor_absent(snapshot, name):
    assert snapshot.find(name) is None


def test_public_names(snapshot):
    assert "torch.Tensor.abs" in snapshot.public_names
    assert not {"torch.float32", "torch.symeig", "torch._assert"} & set(snapshot.public_names)


def test_each_upstream_page_is_known(snapshot, shared):
    names = [page.stem for page in (shared / "upstream/pages-2024").rglob("torch.*.md")]
    unknown = [name for name in names if snapshot.find(name.removesuffix("__upper")) is None]
    assert len(names) > 1000
    assert set(unknown) <= {"torch.__version__.split"}


@given(st.sets(st.from_regex(r"[aB_]{1,3}(\.[aB_]{1,2})?", fullmatch=True)), st.booleans())
def test_the_search_finds_just_what_is_there(names, windows):
    text = listing_text("torch", "1.0", [{"api": name} for name in names])
    part = Listing(Source("", text.replace("\n", "\r\n") + "\r\n" if windows else text.rstrip()))
    assert list(part.names()) == sorted(names)
    for name in {*names, "a", "B.a", "__", "z"}:
        assert (part.find(name) is not None) == (name in names)


@pytest.mark.parametrize(
    "line",
    [
        "<<<<<<< HEAD",
        '{"api":"torch.a","kind',
        '{"api":"torch.a","signatures":[1]}',
        '{"api":"torch.a","x":1}',
        '{"kind":"class"}',
        '{"api":"torch.a","kind":"Absent"}',
    ],
)
def test_a_damaged_line_is_named(line):
    source = Source("torch.jsonl", f"{listing_text('torch', '1.0', [])}{line}\n")
    with pytest.raises(Unreadable, match=r"torch\.jsonl:2:1: .*damaged"):
        Listing(source).find("torch.a")


MODULE = [{"api": "torch", "listed": True}, *({"api": f"torch.{name}"} for name in "abcdefg")]


@pytest.mark.parametrize("blank", ["\n", "\r\n", " \n\n"])
def test_blank_lines_change_nothing(blank):
    text = blank + listing_text("torch", "1.0", MODULE).replace("\n", f"\n{blank}")
    part = Listing(Source("torch.jsonl", text))
    assert part.lines == listing(MODULE).lines
    assert {part.find(entry["api"]).kind for entry in MODULE} == {"attribute"}
    assert part.find("torch.z").kind == "absent"


def test_a_line_out_of_order_never_makes_an_api_absent():
    header, module, first, *rest = listing_text("torch", "1.0", MODULE).splitlines(keepends=True)
    part = Listing(Source("torch.jsonl", "".join([header, module, *rest, first])))
    assert part.find("torch.a").kind == "attribute"
    assert part.names() == listing(MODULE).names()


def test_a_line_that_another_tool_wrote_again_is_read():
    text = listing_text("torch", "1.0", []) + '{"kind": "class", "api": "torch.A"}\n'
    assert Listing(Source("torch.jsonl", text)).find("torch.A").kind == "class"


def test_a_repeated_line_is_named():
    text = listing_text("torch", "1.0", [*MODULE, MODULE[-1]])
    with pytest.raises(Unreadable, match=r"torch\.jsonl:10:1: .*damaged"):
        Listing(Source("torch.jsonl", text)).find("torch.a")


def test_an_endless_name_is_not_looked_for(snapshot):
    assert snapshot.find("paddle" + ".a" * 2000) is None


def test_entries_that_lead_in_a_circle_end():
    part = listing([{"api": "a", "same_as": "b"}, {"api": "b", "same_as": "a"}])
    assert part.find("a").api == "a"
    assert part.find("a.member") is None


def test_a_later_format_is_refused():
    with pytest.raises(Unreadable, match="Upgrade mapdoc"):
        Listing(Source("", '{"format":2,"version":"1"}\n'))


def test_only_listings_of_the_chosen_versions_are_used(project, snapshot):
    def versions(torch):
        paddle = snapshot.versions["paddle"]
        project.write("mappings/_config.yaml", f"frameworks: {{torch: {torch}, paddle: {paddle}}}")
        return load_snapshot(Project(project.root)).versions

    project.write(listing_path("torch"), listing([]).source.text)
    assert versions("1.0") == {"paddle": snapshot.versions["paddle"], "torch": "1.0"}
    assert versions(snapshot.versions["torch"]) == snapshot.versions
    assert "torch" not in versions("9.9")
