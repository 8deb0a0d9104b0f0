"""The names that the settings leave out of the coverage, against the snapshot."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from mapdoc.lint.real_apis import snapshot_of
from mapdoc.lint.rule import Hit, SharedFile, rule
from mapdoc.records.project import Project


@rule("framework/nothing-left-out", "settings")
def nothing_left_out(file: SharedFile[Project]) -> Iterator[Hit]:
    """A name or pattern under `left_out` matches none of the names that the coverage page counts.

    It is misspelt, or torch has dropped what it stood for.

    Sample (mappings/_config.yaml):
          frameworks: {torch: 2.16.0}
          left_out:
        -   - {names: [torch.miopn_*], reason: AMD 显卡上的内部算子。}
        +   - {names: [torch.miopen_*], reason: AMD 显卡上的内部算子。}
    """
    source, project = file
    patterns = [pattern for group in project.settings.left_out for pattern in group.names]
    # Without a snapshot of torch, nothing is known of its names.
    public = snapshot_of(project).public_names if patterns else []
    for pattern in patterns if public else ():
        if not any(fnmatchcase(name, pattern) for name in public):
            message = f"`{pattern}` matches no public name of torch. Correct it, or delete it."
            yield Hit(source.offset(pattern), message)
