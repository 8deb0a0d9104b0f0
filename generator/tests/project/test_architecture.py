"""Imports run one way, and features never import one another."""

import ast
from pathlib import Path

import pytest

from support import REPOSITORY

PACKAGE = REPOSITORY / "generator/mapdoc"
FEATURES = [
    "link_check",
    "lint",
    "paconvert",
    "review",
    "scaffold",
    "scan",
    "show",
    "sync",
    "trace",
    "upstream.importer",
    "upstream.render",
    "verify",
    "website",
]
# Lowest first. A part may import itself and the parts on earlier lines.
LAYERS = [
    ["__init__", "__version__", "findings.finding"],
    ["core"],
    ["findings"],
    ["records"],
    ["calls", "observed"],
    ["catalogue"],
    ["conversion"],
    ["reading", "running", "upstream"],
    ["views"],
    FEATURES,
    # The two ways in, which alone put features together.
    ["commands", "sphinx"],
    ["cli"],
    ["__main__"],
]
FRAMEWORKS = {"torch", "paddle", "numpy"}
RANKS = {part: rank for rank, layer in enumerate(LAYERS) for part in layer}
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def part_of(names):
    """The narrowest part that holds a module, given as its names below `mapdoc`."""
    return ".".join(names[:2]) if ".".join(names[:2]) in RANKS else names[0]


def own_part(module):
    return part_of(module.with_suffix("").parts)


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


def test_every_module_has_its_place():
    assert {own_part(module) for module in MODULES} <= RANKS.keys()


def test_imports_point_down():
    wrong = [
        f"{module} imports {part}"
        for module in MODULES
        for part in {part_of(name[1:]) for name in imports(module) if name[:-1][:1] == ["mapdoc"]}
        if part != own_part(module) and RANKS[part] >= RANKS[own_part(module)]
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("libraries", "allowed"),
    [
        (FRAMEWORKS, {"running", "verify", "sync", "trace"}),
        ({"sphinx", "myst_parser", "docutils"}, {"website", "sphinx"}),
    ],
)
def test_heavy_libraries_stay_in_their_features(libraries, allowed):
    users = {own_part(m) for m in MODULES if any(name[0] in libraries for name in imports(m))}
    assert users <= allowed


def reached_from(*starts):
    """The modules that importing these loads, and the top-level names that those import."""
    pending, libraries = [Path(start) for start in starts], set()
    for module in pending:
        for name in imports(module):
            libraries.add(name[0])
            files = (Path(f"{'/'.join(name[1:end])}.py") for end in (-1, None))
            pending += {*files} & {*MODULES} - {*pending} if name[0] == "mapdoc" else ()
    return {*pending}, libraries


def test_of_trace_only_what_runs_in_the_other_python_imports_the_frameworks():
    in_mapdoc, libraries = reached_from("commands/trace.py")
    assert libraries & FRAMEWORKS == set()
    # The program may have settings to make before it imports torch, and never gets Paddle.
    in_launch, libraries = reached_from("trace/launch.py")
    assert libraries & FRAMEWORKS == set()
    in_program, libraries = reached_from("trace/hooks.py")
    assert libraries & FRAMEWORKS == {"torch", "numpy"}
    reached = in_mapdoc | in_launch | in_program | reached_from("trace/worker.py")[0]
    assert {one.name for one in {*MODULES} - reached if own_part(one) == "trace"} == {"__init__.py"}


def test_a_group_that_repeats_possessively_is_atomic():
    """Before Python 3.11.5, `(?:ab)*+` keeps what a failed repetition consumed."""
    lines = [line for one in MODULES for line in (PACKAGE / one).read_text("utf-8").splitlines()]
    wrong = [line for line in lines if line.count(")*+") + line.count(")++") > line.count("(?>")]
    assert wrong == []
