"""Rules on a file's name, and on the API names in a record or in the settings."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from mapdoc.lint.rule import Hit, SharedFile, Subject, rule, snapshot_of
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import API_NAME_RULE, api_of_stem, is_api_name, library_of, record_path
from mapdoc.records.project import Project


@rule("name/file", "record")
def file(subject: Subject) -> Iterator[Hit]:
    """The file is not named after its API, or a record lies in another library's folder.

    Where two names differ only in letter case, the capitalised one's file ends in `__upper`.

    Bad (mappings/torch/torch.abs.yaml):
        api: torch.neg

    Good (mappings/torch/torch.neg.yaml):
        api: torch.neg
    """
    api = subject.mapping.record.api
    *folders, name = subject.mapping.path.replace("\\", "/").split("/")
    stem, _, suffix = name.rpartition(".")
    # A draft outside any project, such as `page.md`, does not claim to be named after an API.
    if api_of_stem(stem) != api and (subject.is_in_catalogue or "." in stem):
        message = f"The file is about `{api}`. Name it `{api}.{suffix}`, or correct the API."
        yield Hit(subject.source.offset(api), message)
    elif subject.is_in_catalogue and folders[1:2] != [library_of(api)]:
        yield Hit(subject.source.offset(api), f"Move this record to {record_path(stem)}.")


@rule("name/invalid", "yaml")
def invalid(subject: Subject) -> Iterator[Hit]:
    """A target, an alternative or `alias_of` is no API's name, or the target is torch's.

    Sample:
          api: torch.abs
        - paddle: {api: paddle.abs()}
        + paddle: {api: paddle.abs}
    """
    record = subject.mapping.record
    targets = [section.paddle.api for section in record.sections if section.paddle]
    targets += [alternative.api for alternative in record.alternatives]
    targets += [caveat.namesake for caveat in record.caveats if caveat.namesake]
    return invalid_names(subject, filter(None, (*targets, record.alias_of)))


def invalid_names(subject: Subject, names: Iterable[str]) -> Iterator[Hit]:
    record = subject.mapping.record
    for name in names:
        if not is_api_name(name):
            yield Hit(subject.source.offset(name), API_NAME_RULE)
        elif name is not record.alias_of and library_of(name) in TORCH_FAMILY:
            yield Hit(subject.source.offset(name), f"`{name}` is not Paddle's. Name Paddle's API.")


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
