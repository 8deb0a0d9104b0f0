import json
import os
import shutil

import pytest

from support import SCRIPTS, Workspace


def apis(review):
    return [(change["api"], change["kind"]) for change in review["changes"]]


def test_it_compares_with_the_merge_base_and_ignores_the_work_tree(repo):
    repo.unary("cos")
    repo.commit()
    repo.git("switch", "--quiet", "main")
    repo.unary("tan")
    repo.commit()
    (repo.root / repo.sin).unlink()
    state = repo.git("status", "--porcelain", "--ignored"), (repo.root / ".git/index").read_bytes()
    assert apis(repo.review("main", "topic")) == [("torch.cos", "added")]
    assert (repo.root / ".git/index").read_bytes() == state[1]
    assert repo.git("status", "--porcelain", "--ignored") == state[0]


def test_the_work_tree_has_untracked_records_but_not_ignored_ones(repo):
    repo.write(".git/info/exclude", "*tan*\n")
    repo.unary("cos")
    repo.unary("tan")
    assert apis(repo.review()) == [("torch.cos", "added")]


def test_a_sparse_checkout_removes_nothing(repo):
    repo.git("sparse-checkout", "set", "--no-cone", repo.sin)
    assert not (repo.root / repo.lerp).exists()
    assert apis(repo.review()) == []


def test_a_project_in_a_subfolder(repo):
    (repo.root / "docs").mkdir()
    repo.git("mv", "mappings", "docs/mappings")
    repo.set_base()
    repo.edit(f"docs/{repo.sin}", "计算", "运算")
    inside = type(repo)(repo.root / "docs/mappings/torch")
    assert inside.changes("kind", "path") == [("note", repo.sin)]
    assert "mapdoc -C docs review" in repo.report()
    shutil.rmtree(repo.root / "docs/mappings")
    assert type(repo)(repo.root / "docs").changes("kind") == [("removed",), ("removed",)]


@pytest.mark.parametrize(
    "variables",
    [
        {"GIT_DIR": "{root}/.git"},
        {"GIT_DIR": ".git", "GIT_WORK_TREE": "."},
        {"GIT_INDEX_FILE": "{root}/../another/index"},
        {"GIT_DIR": "{root}/../another", "GIT_OBJECT_DIRECTORY": "{root}/../another/objects"},
        {"GIT_ICASE_PATHSPECS": "1"},
    ],
)
def test_the_variables_of_a_hook_change_nothing(repo, variables):
    repo.git("init", "--bare", "../another")
    (repo.root / "docs").mkdir()
    repo.git("mv", "mappings", "docs/mappings")
    repo.set_base()
    repo.edit(f"docs/{repo.sin}", "计算", "运算")
    env = {name: value.format(root=repo.root) for name, value in variables.items()}
    command = ("-C", "docs/mappings", "review", "main", "--format", "json")
    assert apis(json.loads(repo.mapdoc(*command, env=env).stdout)) == [("torch.sin", "note")]


def test_a_work_tree_apart_from_its_repository(repo, tmp_path):
    repo.unary("cos")
    (repo.root / ".git").rename(tmp_path / "apart")
    env = {"GIT_DIR": str(tmp_path / "apart"), "GIT_WORK_TREE": str(repo.root)}
    report = repo.mapdoc("review", "main", "--format", "json", env=env).stdout
    assert apis(json.loads(report)) == [("torch.cos", "added")]


def test_a_server_reviews_a_push_before_it_takes_it(repo, tmp_path):
    repo.git("clone", "--bare", ".", tmp_path / "server")
    review = f"'{SCRIPTS}/mapdoc' review $old $new --format json > ../report.json"
    hook = repo.write("../server/hooks/pre-receive", f"#!/bin/sh\nread old new ref\n{review}\n")
    hook.chmod(0o755)
    repo.unary("cos")
    repo.commit()
    repo.git("push", tmp_path / "server", "topic")
    assert apis(json.loads(repo.read("../report.json"))) == [("torch.cos", "added")]


@pytest.mark.parametrize(
    ("ref", "advice"),
    [("nowhere", "git fetch"), ("--output=x", "git fetch"), ("main..topic", "two ends apart")],
)
def test_an_unknown_ref_gets_advice(repo, ref, advice):
    assert advice in repo.mapdoc("review", "main", "--", ref, expect=2).stderr
    assert not (repo.root / "x").exists()


def test_a_shallow_clone_gets_advice(repo, tmp_path):
    repo.commit()
    repo.git("clone", "--depth=1", "--no-single-branch", repo.root.as_uri(), tmp_path / "clone")
    for ref in ("origin/main", "HEAD~1"):
        assert "--unshallow" in Workspace(tmp_path / "clone").mapdoc("review", ref, expect=2).stderr


def test_outside_a_repository(project):
    env = {"GIT_CEILING_DIRECTORIES": str(project.root.parent)}
    assert "needs a git repository" in project.mapdoc("review", "main", expect=2, env=env).stderr


def test_nothing_of_the_change_runs(repo, tmp_path):
    mark = tmp_path / "ran"
    repo.write(".gitattributes", "* filter=probe diff=probe\n")
    repo.write("mappings/_config.yaml", "templates: own\n")
    for name in ("review/report.md.j2", "review/report.html.j2", "site/mapping.html.j2"):
        repo.write(f"own/{name}", "{{ 6000 * 7 }}th")
    repo.edit(repo.lerp, "setup: ", f"setup: open('{mark}', 'w'); ")
    repo.edit(repo.sin, "计算", "{{ 6000 * 7 }}th")
    for key in (
        "filter.probe.clean",
        "filter.probe.smudge",
        "diff.probe.textconv",
        "core.fsmonitor",
    ):
        repo.git("config", key, f"touch '{mark}'; cat")
    for form in ("markdown", "html"):
        assert "42000th" not in repo.report(form)
    assert not mark.exists()


def test_links_submodules_huge_files_and_odd_names(repo, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("api: torch.private\nstate: missing\n")
    (repo.root / "mappings/torch/torch.link.yaml").symlink_to(outside)
    (repo.root / "mappings/folder").symlink_to(tmp_path)
    repo.write("mappings/torch/torch.huge.yaml", b"# " + b"x" * (3 << 20))
    repo.write(
        os.fsdecode(b"mappings/torch/-a \n\t\xff`.yaml"), "api: torch.odd\nalias_of: torch.sin"
    )
    commit = repo.git("rev-parse", "HEAD").strip()
    (repo.root / "mappings/module").mkdir()
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{commit},mappings/module")
    on_disk = repo.review(expect=1)
    repo.commit()
    assert repo.review("main", "topic", expect=1)["changes"] == on_disk["changes"]
    assert apis(on_disk) == [
        ("torch.huge", "unreadable"),
        ("torch.link", "unreadable"),
        ("torch.odd", "added"),
        (None, "file"),
        (None, "file"),
    ]
    for form in ("markdown", "html"):
        assert "torch.private" not in repo.report(form)
