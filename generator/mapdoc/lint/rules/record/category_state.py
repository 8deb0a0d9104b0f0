"""Check that a record is exactly one of: a mapping, a recipe, an alias, an API with a `state`."""

from collections.abc import Iterator

from mapdoc.lint.rule import Hit, Subject, rule


@rule("category/no-mapping", "yaml")
def no_mapping(subject: Subject) -> Iterator[Hit]:
    """A record has no Paddle API, no recipe, no `alias_of` and no `state`.

    Sample:
          api: torch.abs
        + paddle: {api: paddle.abs}
    """
    record = subject.mapping.record
    if not (record.state or record.alias_of):
        for section in record.sections:
            if not (section.paddle or section.recipe or section.examples):
                message = "Give `paddle`, `recipe`, `examples`, `alias_of` or `state`."
                yield Hit(section.at, message)


@rule("category/missing-reason", "yaml")
def missing_reason(subject: Subject) -> Iterator[Hit]:
    """A missing or removable API has no reason.

    Sample:
          api: torch.cuda.init
          state: removable
        + reason: Paddle 会自行初始化设备。
    """
    record = subject.mapping.record
    if record.state in ("missing", "removable") and not record.reason:
        message = f"Add a `reason` that tells the reader why the API is {record.state}."
        yield Hit(subject.source.offset(record.api), message)


@rule("category/conflicting-fields", "yaml")
def conflicting_fields(subject: Subject) -> Iterator[Hit]:
    """A record has fields that exclude each other, so that some would never be shown.

    An alias, and an API with a `state`, have no table. Only the latter may have examples.

    Sample:
          api: torch.absolute
          alias_of: torch.abs
        - paddle: {api: paddle.abs}
    """
    record, offset = subject.mapping.record, subject.source.offset
    if record.alias_of and record.state:
        yield Hit(offset(record.alias_of), "An alias has no `state` of its own. Keep one of them.")
    if record.reason and not record.state:
        message = "`reason` explains a `state`, and there is none. Move the text to `prose`."
        yield Hit(offset(record.reason.zh), message)
    if record.main.recipe and (record.alias_of or record.state not in (None, "removable")):
        yield Hit(offset(record.main.recipe), "An alias or a missing API has no `recipe`.")
    if record.alias_of or record.state:
        main = record.main
        blocks = {
            "paddle": (main.paddle,),
            "params": main.params,
            "returns": (main.returns,),
            "examples": () if record.state else main.examples,
            "overloads": record.overloads,
        }
        kind = "state" if record.state else "alias_of"
        for key, parts in blocks.items():
            if parts and parts[0]:
                message = f"With `{kind}` there is no place to show `{key}`. Keep one of them."
                yield Hit(parts[0].at, message)
