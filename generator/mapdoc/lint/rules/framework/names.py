"""Rules that look up a record's API names in the snapshot. A name that it does not cover passes."""

from collections.abc import Iterator

from mapdoc.calls.operators import is_operator
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint.claims import is_said_gone
from mapdoc.lint.rule import Hit, Subject, once_per_file, rule
from mapdoc.lint.snippets import names_under, offset_of
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import FRAMEWORKS
from mapdoc.records.model import Record
from mapdoc.records.naming import namespace_of


def _advice_if_removed(subject: Subject) -> str:
    return subject.advice(
        "If old code calls it, say so in a caveat with `when: {torch: absent}`.",
        "If old code calls it, say `已移除` in the summary.",
    )


@once_per_file
def real_sides(subject: Subject) -> Iterator[tuple[Variant, str, str, str | None, Api]]:
    """Each torch or Paddle API in the record's sections that the snapshot has as usable.

    Yields the section, "torch" or "paddle", the API's name, its written signature and the real API.
    """
    for variant in subject.mapping.variants if subject.mapping.has_page else ():
        section = variant.section
        sides = [("torch", subject.mapping.record.api, section.signature)]
        # An operator passes its operands by position, and cannot reach any other parameter.
        if section.paddle and not is_operator(section.paddle.api):
            sides.append(("paddle", section.paddle.api, section.paddle.signature))
        for side, name, text in sides:
            if found := subject.snapshot.usable(name):
                yield variant, side, name, text, found


@once_per_file
def _names(subject: Subject) -> Iterator[tuple[str, Api]]:
    """The names that the record says exist, each with what the snapshot knows of it."""
    record = subject.mapping.record
    names = [one.api for one in record.alternatives]
    names += [caveat.namesake for caveat in record.caveats if caveat.namesake]
    if record.state != "removable" and not is_said_gone(record):
        names.append(record.api)
    if not record.state:
        names += [section.paddle.api for section in record.sections if section.paddle]
    return ((name, found) for name in names if (found := subject.snapshot.find(name)))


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
    for name, found in _names(subject):
        if found.kind == "absent":
            advice = f" {_advice_if_removed(subject)}" if name == subject.mapping.api else ""
            yield Hit(subject.source.offset(name), subject.snapshot.absence(name) + advice)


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
            advice = _advice_if_removed(subject) if own else "Name its successor."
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
    if record.is_gone and subject.snapshot.usable(record.api):
        message = f"{subject.snapshot.release(record.api)} has `{record.api}`. Delete the caveat."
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
    known = subject.snapshot.listings
    for framework in FRAMEWORKS:
        if framework in chosen and framework not in known:
            message = f"There is no snapshot of {framework} {chosen[framework]} to check against."
            offset = subject.source.offset(subject.mapping.record.api)
            yield Hit(offset, f"{message} Run `mapdoc sync`.")
            return


def _code_to_check(record: Record) -> Iterator[str | None]:
    """The record's code, except caveats' examples, which may use an absent name on purpose."""
    for section in record.sections:
        yield section.recipe
        for row in section.params:
            yield from (row.set, row.convert)
        for example in section.examples:
            yield from (example.setup, example.torch, example.paddle, example.code)
    yield from (caveat.remedy for caveat in record.caveats)


def _absent_part(snapshot: Snapshot, name: str) -> str | None:
    """The shortest dotted prefix of the name that does not exist, or None."""
    absent = None
    while (found := snapshot.find(name)) and found.kind == "absent":
        absent, name = name, name.rpartition(".")[0]
    return absent


@rule("example/no-such-api", "framework")
def no_such_api_in_code(subject: Subject) -> Iterator[Hit]:
    """An example, a recipe or a remedy uses a name that the chosen version does not have.

    Sample:
          api: torch.any
        - examples: [{torch: torch.any(x), paddle: paddle.anyy(x)}]
        + examples: [{torch: torch.any(x), paddle: paddle.any(x)}]
    """
    record, snapshot = subject.mapping.record, subject.snapshot
    # The APIs that the record is about are reported where it names them.
    own = [record.api, *(section.paddle.api for section in record.sections if section.paddle)]
    reported = set()
    for code in filter(None, _code_to_check(record)):
        for name, node in names_under(code, *FRAMEWORKS):
            absent = _absent_part(snapshot, name)
            if absent and absent not in reported:
                reported.add(absent)
                if not any(f"{api}.".startswith(f"{absent}.") for api in own):
                    offset = subject.source.offset(code, offset_of(node, code))
                    yield Hit(offset, snapshot.absence(absent))
