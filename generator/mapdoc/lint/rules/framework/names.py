"""The APIs that a record names against the snapshot. A name that it did not look at passes."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.lint.real_apis import real_sides, snapshot_of
from mapdoc.lint.rule import Hit, Subject, once_per_file, rule
from mapdoc.observed.listing import Api
from mapdoc.records.libraries import FRAMEWORKS, TORCH, library_for
from mapdoc.records.naming import namespace_of

_IF_GONE = "If old code calls it, say so in a caveat with `when: {torch: absent}`."


@once_per_file
def _names(subject: Subject) -> Iterator[tuple[str, Api]]:
    """The names that the record says exist, each with what the snapshot knows of it."""
    record = subject.mapping.record
    names = [one.api for one in record.alternatives]
    names += [caveat.namesake for caveat in record.caveats if caveat.namesake]
    if record.state != "removable" and not record.is_gone:
        names.append(record.api)
    if not record.state:
        names += [section.paddle.api for section in record.sections if section.paddle]
    snapshot = snapshot_of(subject.project)
    return ((name, found) for name in names if (found := snapshot.find(name)))


@rule("framework/no-such-api", "framework")
def no_such_api(subject: Subject) -> Iterator[Hit]:
    """The source API, the Paddle API, an alternative or a namesake is not in the chosen version.

    A source API that torch does not have may keep its mapping or recipe, if a caveat with
    `when: {torch: absent}` says so. `state: removable` is for a call that can just be deleted.

    Sample:
          api: torch.abs
          signature: (input, *, out=None)
          paddle:
        -   api: paddle.absolut
        +   api: paddle.abs
    """
    snapshot = snapshot_of(subject.project)
    for name, found in _names(subject):
        if found.kind == "absent":
            advice = f" {_IF_GONE}" if name == subject.mapping.api else ""
            yield Hit(subject.source.offset(name), snapshot.absence(name) + advice)


@rule("framework/removed-api", "framework")
def removed_api(subject: Subject) -> Iterator[Hit]:
    """The name still resolves, but calling it only raises an error that says it was removed.

    Sample:
          api: torch.symeig
        - state: missing
        - reason: 没有对应的接口。
        + caveats:
        +   - note: 该接口已从 PyTorch 中移除。
        +     when: {torch: absent}
    """
    for name, found in _names(subject):
        if found.raises:
            own = name == subject.mapping.api
            advice = _IF_GONE if own else "Name its successor."
            message = f"`{name}` has been removed: calling it only raises an error. {advice}"
            yield Hit(subject.source.offset(name), message)


@rule("framework/not-gone", "framework")
def not_gone(subject: Subject) -> Iterator[Hit]:
    """A caveat says that torch does not have the API, but it does.

    Sample:
        - api: torch.abs
        + api: torch.symeig
          caveats: [{note: 该接口已从 PyTorch 中移除。, when: {torch: absent}}]
    """
    record = subject.mapping.record
    if record.is_gone and (snapshot := snapshot_of(subject.project)).usable(record.api):
        message = f"{snapshot.release(record.api)} has `{record.api}`. Delete the caveat."
        yield Hit(subject.source.offset(record.api), message)


@rule("framework/deprecated-target", "framework", "warning")
def deprecated_target(subject: Subject) -> Iterator[Hit]:
    """The record sends its readers to a Paddle API that is deprecated.

    Sample:
          api: torch.cuda.synchronize
          signature: (device=None)
          paddle:
        -   api: paddle.device.cuda.synchronize
        +   api: paddle.cuda.synchronize
            signature: (device=None)
    """
    for _, side, name, _, api in real_sides(subject):
        if side == "paddle" and api.deprecated:
            yield Hit(subject.source.offset(name), f"`{name}` is deprecated. Name its successor.")


@rule("framework/now-exists", "framework")
def now_exists(subject: Subject) -> Iterator[Hit]:
    """The record is a recipe or says that Paddle lacks the API, but Paddle has one of that name.

    If that API does another job, list it under `alternatives` with a note that says so.

    Sample:
          api: torch.abs
        - state: missing
        - reason: 没有对应的接口。
        + signature: (input, *, out=None)
        + paddle:
        +   api: paddle.abs
    """
    mapping, record = subject.mapping, subject.mapping.record
    if mapping.category not in (Category.COMPOSITE, Category.MISSING):
        return
    snapshot = snapshot_of(subject.project)
    library, path = library_for(record.api), record.api.partition(".")[2]
    homes = [library.counterpart, "paddle.compat" if library is TORCH else None]
    twins = [snapshot.usable(f"{home}.{path}") for home in homes if home]
    named = {one.api for one in record.alternatives} | {one.namesake for one in record.caveats}
    named |= {section.paddle.api for section in record.sections if section.paddle}
    found = [twin for twin in twins if twin and twin.kind != "module"]
    if found and not any(one.api in named for one in found):
        twin = found[-1].api
        message = f"{snapshot.release(twin)} has `{twin}`. Map to it, or list it as an alternative."
        yield Hit(subject.source.offset(record.state or record.api), message)


@rule("framework/wrong-kind", "framework")
def wrong_kind(subject: Subject) -> Iterator[Hit]:
    """A method is written as an attribute, or a tensor's attribute as a method.

    Sample:
          api: torch.Tensor.real
          paddle:
            api: paddle.Tensor.real
        +   signature: (name=None)
    """
    for variant, _, name, text, api in real_sides(subject):
        is_plain = api.kind == "attribute" and not api.signatures
        if text and is_plain and namespace_of(name).endswith(".Tensor"):
            message = f"`{name}` is an attribute and is not called. Delete its signature."
            yield Hit(subject.source.offset(text), message)
        elif api.kind in ("function", "method") and not (text or variant.section.signature):
            example = f": `{api.signatures[0]}`" if api.signatures else ""
            message = f"`{name}` is a {api.kind}, not an attribute. Give its signature{example}."
            yield Hit(subject.source.offset(name), message)


@rule("framework/no-snapshot", "framework", "warning")
def no_snapshot(subject: Subject) -> Iterator[Hit]:
    """The settings choose a version of which there is no snapshot, so it was not checked.

    Bad:
        api: torch.abs

    Bad (mappings/_config.yaml):
        frameworks: {torch: 1.0.0}

    Good:
        api: torch.abs
    """

    chosen = subject.project.settings.frameworks if subject.project else {}
    known = snapshot_of(subject.project).listings
    for framework in FRAMEWORKS:
        if framework in chosen and framework not in known:
            message = f"There is no snapshot of {framework} {chosen[framework]} to check against."
            yield Hit(
                subject.source.offset(subject.mapping.record.api), f"{message} Run `mapdoc sync`."
            )
            return
