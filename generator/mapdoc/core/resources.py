"""Where the packaged templates, theme, glossary and snapshot are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def bundled(name: str) -> Path:
    """The path of a file that ships with mapdoc, whether that runs from a wheel or a clone.

    `name` is the path in the repository, such as `templates` or `mappings/_glossary.yaml`.
    """
    in_wheel = _PACKAGE / "_bundled"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent.parent) / name
