"""Imports run one way, and features never import one another."""

import ast

import pytest

from support import REPOSITORY

PACKAGE = REPOSITORY / "generator/mapdoc"
SHARED_LAYERS = ["records", "catalogue", "upstream", "views"]
FEATURES = {
    "frameworks",
    "importer",
    "lint",
    "paconvert",
    "render",
    "review",
    "show",
    "verify",
    "website",
}
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def rank(part):
    if part in ("commands", "cli", "__main__"):
        return len(SHARED_LAYERS) + 1
    if part in FEATURES:
        return len(SHARED_LAYERS)
    return SHARED_LAYERS.index(part) if part in SHARED_LAYERS else -1


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


def test_every_package_has_its_place():
    packages = {module.parts[0] for module in MODULES if len(module.parts) > 1}
    assert packages == {*SHARED_LAYERS, *FEATURES, "commands"}


def test_imports_point_down():
    upward = []
    for module in MODULES:
        own = module.parts[0].removesuffix(".py")
        for top, part, *_ in (name for name in imports(module) if len(name) > 1):
            crosses_features = part in FEATURES and own in FEATURES and part != own
            if top == "mapdoc" and (rank(part) > rank(own) or crosses_features):
                upward.append(f"{module} imports {part}")
    assert upward == []


@pytest.mark.parametrize(
    ("libraries", "allowed"),
    [
        ({"torch", "paddle", "numpy"}, {"verify", "frameworks"}),
        ({"sphinx", "myst_parser", "docutils"}, {"website"}),
    ],
)
def test_heavy_libraries_stay_in_their_features(libraries, allowed):
    users = {m.parts[0] for m in MODULES if any(name[0] in libraries for name in imports(m))}
    assert users <= allowed
