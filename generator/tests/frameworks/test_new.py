import json
import re
from itertools import takewhile

import pytest

from mapdoc.catalogue.targets import propose_target
from mapdoc.records.naming import record_path, slugs
from mapdoc.records.project import Project
from mapdoc.records.writer import to_data, to_yaml
from mapdoc.scaffold.new_record import scaffold

LEFT_TO_A_PERSON = {
    "framework/omitted-overload",
    "default/required-by-paddle",
    "default/unmentioned",
    "example/missing",
    "format/todo",
    "framework/deprecated-target",
    "note/undecided",
}


@pytest.fixture
def new(project, snapshot):
    return lambda *names: scaffold(Project(project.root), snapshot, *names)


def row(record, name):
    """A row's fields but its note."""
    found = next(row for row in record.main.params if (row.torch or row.paddle) == (name,))
    return to_data(found._replace(torch=(), note=None))


def test_init_overwrites_nothing(project, snapshot):
    (project.root / "mappings").rmdir()
    project.mapdoc("init")
    assert f"torch: {snapshot.versions['torch']}" in project.read("mappings/_config.yaml")
    assert project.read("mappings/_schema.json") == project.mapdoc("schema").stdout
    assert json.loads(project.read("mappings/_schema.json"))["properties"]["api"]
    project.write("mappings/_config.yaml", "title: 我的\n")
    assert "Kept mappings/_config.yaml" in project.mapdoc("init").stdout
    assert project.read("mappings/_config.yaml") == "title: 我的\n"


def test_lint_fails_until_the_record_is_filled_in(started):
    path = "mappings/torch/torch.linalg.qr.yaml"
    assert "paddle.linalg.qr" in started.mapdoc("new", "torch.linalg.qr").stdout
    assert {finding["rule"] for finding in started.findings()} == {"format/todo"}
    text = started.read(path)
    for words in ("计算矩阵的 QR 分解。", "要分解的矩阵。", "决定两个因子的形状。"):
        text = text.replace(": TODO", f": {words}", 1)
    started.write(path, text)
    # One is above the row that was paired by position, and one above the steps.
    advice = [finding["message"].partition(". ")[2] for finding in started.findings()]
    assert advice == ["Do it and delete the comment."] * 2
    started.write(path, re.sub("(?m)^ *#.*\n", "", text))
    assert started.findings() == []


def test_render_warns_of_a_page_that_is_not_filled_in(started):
    path = "mappings/torch/torch.linalg.qr.yaml"
    started.mapdoc("new", "torch.linalg.qr")
    (warning,) = started.mapdoc("render", "--out", "out").stdout.splitlines()
    assert "torch.linalg.qr.md: still says `TODO`" in warning
    started.write(path, started.read(path).replace("TODO", "说明。"))
    assert started.mapdoc("render", "--out", "out").stdout == ""


@pytest.mark.parametrize(
    ("right", "typo", "rule"),
    [
        ("paddle: threshold", "paddle: treshold", "table/unknown-parameter"),
        ("torch: lambd", "torch: lambda_", "table/unknown-parameter"),
        ("threshold", "treshold", "framework/stale-name"),
    ],
)
def test_a_misspelt_name_is_not_blamed_on_its_alias(started, right, typo, rule):
    text = started.mapdoc("new", "F.softshrink", "--print").stdout.partition("\n#")[0]
    started.record(text.replace("TODO", "说明。").replace(right, typo))
    assert [finding["rule"] for finding in started.findings()] == [rule]


def test_an_existing_record_is_kept(started):
    started.write("mappings/old/torch.abs.yml", "api: torch.abs\n")
    assert "mappings/old/torch.abs.yml" in started.mapdoc("new", "torch.abs", expect=2).stderr
    assert "paddle.abs" in started.mapdoc("new", "torch.abs", "--print").stdout
    assert not (started.root / "mappings/torch").exists()


def test_names_that_differ_in_letter_case_get_distinct_files(started):
    started.mapdoc("new", "torch.Tensor.T")
    started.mapdoc("new", "torch.Tensor.t")
    assert len({file.name.lower() for file in (started.root / "mappings/torch").iterdir()}) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["torch.nn.Linaer"], "Did you mean `torch.nn.Linear`?"),
        (["torch.abs", "paddle.compat.abs"], "has no `paddle.compat.abs`"),
        (["../../outside"], "identifiers joined by dots"),
        (["torch.abs", "--overload", "2"], "no such overload"),
        (["np.sum"], "`np` is no library to port from"),
        (["paddle.abs"], "`paddle` is no library to port from"),
        (["F.softpluss"], "Did you mean `torch.nn.functional.softplus`?"),
        (["torch.abs", "F.abs"], "is not Paddle's"),
    ],
)
def test_wrong_arguments(started, arguments, cause):
    assert cause in started.mapdoc("new", *arguments, expect=2).stderr
    assert not [one for one in (started.root / "mappings").iterdir() if one.is_dir()]


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("F.softplus", "torch/torch.nn.functional.softplus"),
        ("nn.Linear", "torch/torch.nn.Linear"),
        ("Tensor.abs", "torch/torch.Tensor.abs"),
        ("timm.create_model", "timm/timm.create_model"),
    ],
)
def test_a_name_is_written_in_full(started, name, path):
    (started.root / "mappings/timm").mkdir()
    started.mapdoc("new", name)
    assert started.read(f"mappings/{path}.yaml").startswith(f"api: {path.partition('/')[2]}\n")


def test_an_api_that_the_snapshot_does_not_know(started):
    output = started.mapdoc("new", "torchaudio.load").stdout
    assert "paddle.audio.load" in output and "no signature" in output
    assert "format/todo" in {finding["rule"] for finding in started.findings()}


@pytest.mark.parametrize(
    ("api", "target"),
    [
        ("torch.sort", "paddle.compat.sort"),
        ("torch.nn.BatchNorm2d", "paddle.nn.BatchNorm2D"),
        ("torch.optim.lr_scheduler.StepLR", "paddle.optimizer.lr.StepDecay"),
        ("torch.distributions.beta.Beta", "paddle.distribution.Beta"),
        ("torch.special.psi", "paddle.digamma"),
        ("torch.arccos", "paddle.acos"),
        ("torch.nn.functional.gumbel_softmax", "paddle.nn.functional.gumbel_softmax"),
        ("torch.use_deterministic_algorithms", None),
    ],
)
def test_proposed_target(snapshot, api, target):
    found = propose_target(snapshot, api)
    assert (found and found.api) == target


def test_a_namesake_for_another_job_is_not_proposed(snapshot):
    assert propose_target(snapshot, "torch.cond") != snapshot.find("paddle.linalg.cond")


def test_pairing(new):
    assert row(new("torch.cos"), "input") == {"paddle": "x", "keyword_alias": True}
    assert row(new("torch.lerp"), "end") == {"paddle": "y"}
    assert row(new("torch.optim.Adam"), "lr") == {"paddle": "learning_rate"}
    assert row(new("torch.optim.Adam"), "maximize") == {}
    assert row(new("torch.median", "paddle.median"), "mode") == {"paddle": "mode", "set": "'min'"}
    assert new("torch.transpose").main.paddle.signature == "(x, dim0, dim1)"
    assert row(new("torch.diagonal"), "dim1") == {"paddle": "axis1", "keyword_alias": True}


def test_opposites_are_never_renames(new):
    assert row(new("torch.distributed.all_reduce"), "async_op")["convert"] == "not async_op"
    assert row(new("torch.nn.LSTM"), "batch_first")["set"] == "True"
    assert "paddle" not in row(new("torch.nn.BatchNorm1d"), "track_running_stats")


def test_positions(new):
    assert new("torch.nn.L1Loss").main.by_keyword and not new("torch.cos").main.by_keyword


def test_aliases_and_removed_apis(new):
    assert new("torch.nn.modules.linear.Linear").alias_of == "torch.nn.Linear"
    gone = new("torch.symeig")
    assert gone.state is None and gone.caveats[0].when == {"torch": "absent"}


def test_position_alone_pairs_no_unrelated_parameters(new):
    assert "paddle" not in row(new("torch.optim.SGD", "paddle.optimizer.Momentum"), "dampening")
    assert "paddle" not in row(new("torch.optim.lr_scheduler.StepLR"), "optimizer")
    assert row(new("torch.nn.Hardtanh"), "min_val")["paddle"] == "min"


def test_catch_alls_have_rows(new):
    assert row(new("torch.load"), "**pickle_load_args")["paddle"] == "**configs"
    step = new("torch.amp.GradScaler.step", "paddle.amp.GradScaler.step")
    assert [row.torch for row in step.main.params] == [("optimizer",), ("*args",), ("**kwargs",)]


def test_defaults_that_stand_for_others(new):
    assert row(new("torch.nn.functional.avg_pool1d"), "stride")["same_default"]


@pytest.mark.parametrize(
    ("api", "name"),
    [
        ("torch.nn.InstanceNorm2d", "momentum"),
        ("torch.cpu.amp.autocast", "dtype"),
        ("torch.nn.functional.grid_sample", "align_corners"),
        ("torch.nn.Hardshrink", None),
    ],
)
def test_a_default_that_differs_fails_lint(started, api, name):
    started.mapdoc("new", api)
    found = [one["param"] for one in started.findings() if one["rule"] == "default/unmentioned"]
    assert name in found if name else not found


def test_the_glossary_decides_momentum(new):
    assert row(new("torch.nn.BatchNorm2d"), "momentum") == {
        "paddle": "momentum",
        "convert": "1 - momentum",
    }


def sibling(size, decision, default="0.1"):
    return f"""
        api: torch.nn.InstanceNorm{size}d
        signature: (momentum={default}, spare=1)
        paddle: {{api: paddle.nn.InstanceNorm{size}D, signature: (momentum=0.9)}}
        params: [{{torch: momentum, paddle: momentum, {decision}}}]
        """


@pytest.mark.parametrize(
    ("siblings", "taken"),
    [
        ([sibling(1, "convert: 1 - momentum")], {"convert": "1 - momentum"}),
        ([sibling(1, "set: '0.9'"), sibling(3, "set: '0.9'")], {"set": "0.9"}),
        ([sibling(1, "set: '0.9'"), sibling(3, "same_default: true")], {}),
        ([sibling(1, "set: '0.5'", default="0.5")], {}),
        ([sibling(1, "convert: spare - momentum")], {}),
    ],
)
def test_siblings_decide_where_they_agree_and_the_case_is_the_same(project, new, siblings, taken):
    for text in siblings:
        project.record(text)
    assert row(new("torch.nn.InstanceNorm2d"), "momentum") == {"paddle": "momentum", **taken}


def test_scaffolds_fail_lint_only_on_what_a_person_decides(started, snapshot, new):
    names = snapshot.public_names[::5]
    for name, stem in slugs(names).items():
        record = new(name)
        if record.main.params:
            started.write(record_path(stem), to_yaml(record))
    found = {finding["rule"] for finding in started.findings()}
    assert "format/todo" in found
    assert found <= LEFT_TO_A_PERSON


def comments_above(text, row):
    above = text.partition(f"  - {row}\n")[0].splitlines()
    return " ".join(takewhile(lambda line: line.startswith("  #"), reversed(above)))


@pytest.mark.parametrize(
    ("api", "name", "partner"),
    [
        ("F.gumbel_softmax", "tau", "temperature"),
        ("torchvision.transforms.RandomHorizontalFlip", "p", "prob"),
    ],
)
def test_one_place_and_one_default_give_a_pair_to_check(started, api, name, partner):
    text = started.mapdoc("new", "--print", api).stdout
    assert f"  - torch: {name}\n    paddle: {partner}\n" in text
    assert f"Check that `{partner}`" in comments_above(text, f"torch: {name}")


def test_the_scaffold_says_what_to_do_next(started):
    started.mapdoc("new", "torch.optim.SGD")
    text = started.read("mappings/torch/torch.optim.SGD.yaml")
    assert "`paddle: use_nesterov`" in comments_above(text, "torch: nesterov")
    assert "use_nesterov" not in comments_above(text, "torch: dampening")
    assert "`same_default: true`" in comments_above(text, "torch: momentum")
    assert not comments_above(text, "torch: lr")
    assert "`mapdoc verify torch.optim.SGD`" in text
    assert {finding["rule"] for finding in started.findings()} <= LEFT_TO_A_PERSON
