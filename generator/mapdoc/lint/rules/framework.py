"""Records against the signature snapshot. A name that it did not look at is never a finding.

The snapshot's modules are imported on use, so that linting a lone file does not pay for them.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.project import Project
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.usage import says_it_is_gone
from mapdoc.records.naming import library_of, namespace_of

if TYPE_CHECKING:
    from mapdoc.catalogue.drift import Drift, DriftKind
    from mapdoc.catalogue.snapshot import Api, Snapshot


_IF_GONE = "If old code calls it, say so in a caveat with `when: {torch: absent}`."


@lru_cache(maxsize=2)
def _snapshot_of(project: Project | None) -> Snapshot:
    from mapdoc.catalogue.snapshot import Snapshot, load_snapshot

    return load_snapshot(project) if project else Snapshot({})


def _names(subject: Subject) -> Iterator[tuple[str, Api]]:
    """The names that the record says exist, each with what the snapshot knows of it."""
    record = subject.mapping.record
    names = [one.api for one in record.alternatives]
    if record.state != "removable" and not says_it_is_gone(record):
        names.append(record.api)
    if not record.state:
        names += [section.paddle.api for section in record.sections if section.paddle]
    snapshot = _snapshot_of(subject.project)
    return ((name, found) for name in names if (found := snapshot.find(name)))


def _sides(subject: Subject) -> Iterator[tuple[Variant, str, str, str | None, Api]]:
    """For each side of each section: the API's name, its written signature and the real API."""
    snapshot = _snapshot_of(subject.project)
    for variant in subject.mapping.variants if subject.mapping.has_page else ():
        section = variant.section
        sides = [("torch", subject.mapping.record.api, section.signature)]
        if section.paddle:
            sides.append(("paddle", section.paddle.api, section.paddle.signature))
        for side, name, text in sides:
            if found := snapshot.usable(name):
                yield variant, side, name, text, found


def _drifts(subject: Subject, kind: DriftKind) -> Iterator[tuple[int, Drift, str]]:
    """Each drift of one kind, with its place in the file and the real signature to quote."""
    from mapdoc.catalogue import drift

    for variant, side, name, text, api in _sides(subject):
        if text and (comparison := drift.compare(variant, side, api)):
            release = _snapshot_of(subject.project).release(name)
            real = f"{release} has `{name}{comparison.nearest}`."
            for one in comparison.drifts:
                if one.kind == kind:
                    offset = subject.source.offset(text, one.written.offset if one.written else 0)
                    yield offset, one, real


def _rows(subject: Subject) -> Iterator[tuple[Variant, Pair, Api]]:
    for variant, side, _, _, paddle in _sides(subject):
        if side == "paddle":
            yield from ((variant, pair, paddle) for pair in variant.pairs)


@rule("framework/no-such-api", "framework")
def no_such_api(subject: Subject) -> Iterator[Hit]:
    """The source API, the Paddle API or an alternative does not exist in the chosen version.

    A source API that torch does not have may keep its mapping or recipe, if a caveat with
    `when: {torch: absent}` says so. `state: removable` is for a call that can just be deleted.

    Bad:
        api: torch.abs
        signature: (input, *, out=None)
        paddle:
          api: paddle.absolut

    Good:
        api: torch.abs
        signature: (input, *, out=None)
        paddle:
          api: paddle.abs
    """
    snapshot = _snapshot_of(subject.project)
    for name, found in _names(subject):
        if found.kind == "absent":
            advice = f" {_IF_GONE}" if name == subject.mapping.api else ""
            yield Hit(subject.source.offset(name), snapshot.absence(name) + advice)


@rule("framework/removed-api", "framework")
def removed_api(subject: Subject) -> Iterator[Hit]:
    """The name still resolves, but calling it only raises an error that says it was removed.

    Bad:
        api: torch.symeig
        state: missing
        reason: 没有对应的接口。

    Good:
        api: torch.symeig
        caveats:
          - note: 该接口已从 PyTorch 中移除。
            when: {torch: absent}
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

    Bad:
        api: torch.abs
        caveats: [{note: 该接口已从 PyTorch 中移除。, when: {torch: absent}}]

    Good:
        api: torch.symeig
        caveats: [{note: 该接口已从 PyTorch 中移除。, when: {torch: absent}}]
    """
    record = subject.mapping.record
    if says_it_is_gone(record) and (snapshot := _snapshot_of(subject.project)).usable(record.api):
        message = f"{snapshot.release(record.api)} has `{record.api}`. Delete the caveat."
        yield Hit(subject.source.offset(record.api), message)


@rule("framework/deprecated-target", "framework", "warning")
def deprecated_target(subject: Subject) -> Iterator[Hit]:
    """The record sends its readers to a Paddle API that is deprecated.

    Bad:
        api: torch.cuda.synchronize
        signature: (device=None)
        paddle:
          api: paddle.device.cuda.synchronize
          signature: (device=None)

    Good:
        api: torch.cuda.synchronize
        signature: (device=None)
        paddle:
          api: paddle.cuda.synchronize
          signature: (device=None)
    """
    for _, side, name, _, api in _sides(subject):
        if side == "paddle" and api.deprecated:
            yield Hit(subject.source.offset(name), f"`{name}` is deprecated. Name its successor.")


@rule("framework/now-exists", "framework")
def now_exists(subject: Subject) -> Iterator[Hit]:
    """The record is a recipe or says that Paddle lacks the API, but Paddle has one of that name.

    If that API does another job, list it under `alternatives` with a note that says so.

    Bad:
        api: torch.abs
        state: missing
        reason: 没有对应的接口。

    Good:
        api: torch.abs
        signature: (input, *, out=None)
        paddle:
          api: paddle.abs
    """
    mapping, record = subject.mapping, subject.mapping.record
    if mapping.category not in (Category.COMPOSITE, Category.MISSING):
        return
    snapshot = _snapshot_of(subject.project)
    path = record.api.removeprefix("torch.")
    twins = [snapshot.usable(f"{home}.{path}") for home in ("paddle", "paddle.compat")]
    named = {one.api for one in record.alternatives}
    named |= {section.paddle.api for section in record.sections if section.paddle}
    found = [twin for twin in twins if twin and twin.kind != "module"]
    if library_of(record.api) == "torch" and found and not any(one.api in named for one in found):
        twin = found[-1].api
        message = f"{snapshot.release(twin)} has `{twin}`. Map to it, or list it as an alternative."
        yield Hit(subject.source.offset(record.state or record.api), message)


@rule("framework/wrong-kind", "framework")
def wrong_kind(subject: Subject) -> Iterator[Hit]:
    """A method is written as an attribute, or a tensor's attribute as a method.

    Bad:
        api: torch.Tensor.real
        paddle:
          api: paddle.Tensor.real

    Good:
        api: torch.Tensor.real
        paddle:
          api: paddle.Tensor.real
          signature: (name=None)
    """
    for variant, _, name, text, api in _sides(subject):
        is_plain = api.kind == "attribute" and not api.signatures
        if text and is_plain and namespace_of(name).endswith(".Tensor"):
            message = f"`{name}` is an attribute and is not called. Delete its signature."
            yield Hit(subject.source.offset(text), message)
        elif api.kind in ("function", "method") and not (text or variant.section.signature):
            example = f": `{api.signatures[0]}`" if api.signatures else ""
            message = f"`{name}` is a {api.kind}, not an attribute. Give its signature{example}."
            yield Hit(subject.source.offset(name), message)


@rule("framework/stale-name", "framework")
def stale_name(subject: Subject) -> Iterator[Hit]:
    """A signature lists a parameter that the real API does not take.

    A signature may show any real overload, and any keyword that Paddle accepts besides.

    Bad:
        api: torch.linalg.det
        signature: (input, *, out=None)

    Good:
        api: torch.linalg.det
        signature: (A, *, out=None)
    """
    for offset, one, real in _drifts(subject, "name"):
        if one.written:
            yield Hit(offset, f"There is no `{one.written.name}`: {real}", one.written.bare_name)


@rule("framework/omitted-parameter", "framework")
def omitted_parameter(subject: Subject) -> Iterator[Hit]:
    """The real API has a parameter that the signature leaves out.

    Paddle's `name`, private parameters and what torch's own manual leaves out may be omitted.

    Bad:
        api: torch.abs
        signature: (input)

    Good:
        api: torch.abs
        signature: (input, *, out=None)
    """
    for offset, one, real in _drifts(subject, "omitted"):
        if one.real:
            yield Hit(offset, f"`{one.real.name}` is left out: {real}", one.real.bare_name)


@rule("framework/stale-order", "framework")
def stale_order(subject: Subject) -> Iterator[Hit]:
    """A parameter stands in another place than in the real API, or on the other side of `*`.

    Bad:
        api: torch.nn.functional.softplus
        signature: (input, threshold=20, beta=1)

    Good:
        api: torch.nn.functional.softplus
        signature: (input, beta=1, threshold=20)
    """
    for offset, one, real in _drifts(subject, "order"):
        if one.written:
            yield Hit(offset, f"`{one.written.name}` is out of place: {real}", one.written.name)


@rule("framework/stale-default", "framework")
def stale_default(subject: Subject) -> Iterator[Hit]:
    """A default is not the real one.

    Bad:
        api: torch.nn.functional.softplus
        signature: (input, beta=1, threshold=15)

    Good:
        api: torch.nn.functional.softplus
        signature: (input, beta=1.0, threshold=20)
    """
    for offset, one, real in _drifts(subject, "default"):
        if one.written and one.real:
            fact = f"defaults to `{one.real.default}`" if one.real.default else "has no default"
            yield Hit(offset, f"`{one.written.name}` {fact}: {real}", one.written.name)


@rule("framework/paddle-has-parameter", "framework")
def paddle_has_parameter(subject: Subject) -> Iterator[Hit]:
    """A row says that Paddle has no such parameter, but the real API accepts it.

    Bad:
        api: torch.cos
        signature: (input, *, out=None)
        paddle: {api: paddle.cos, signature: "(x, name=None)"}
        params:
          - torch: out

    Good:
        api: torch.cos
        signature: (input, *, out=None)
        paddle: {api: paddle.cos, signature: "(x, name=None, *, out=None)"}
        params:
          - torch: out
            paddle: out
    """
    from mapdoc.catalogue import drift

    for variant, pair, paddle in _rows(subject):
        # Where the record's own signature lists it, `table/unpaired` says so.
        listed = variant.paddle and variant.paddle.get(pair.name)
        if not listed and (name := drift.gained_parameter(variant, pair, paddle)):
            message = f"`{paddle.api}` accepts `{pair.name}`. Add `{name}` to its signature here, "
            message += "and pair this row with it."
            yield Hit(pair.row.at, message, pair.name)


@rule("framework/rejected-alias", "framework")
def rejected_alias(subject: Subject) -> Iterator[Hit]:
    """A row has `keyword_alias`, but Paddle does not accept the source's name.

    Bad:
        api: torch.lerp
        paddle: {api: paddle.lerp}
        params:
          - {torch: end, paddle: y, keyword_alias: true}

    Good:
        api: torch.lerp
        paddle: {api: paddle.lerp}
        params:
          - {torch: end, paddle: y}
    """
    from mapdoc.catalogue import drift

    for _, pair, paddle in _rows(subject):
        if pair.row.keyword_alias and drift.alias_works(pair, paddle) is False:
            message = f"`{paddle.api}` does not take `{pair.name}=` for `{pair.row.paddle[0]}`."
            yield Hit(pair.row.at, f"{message} Delete `keyword_alias`.", pair.name)


@rule("framework/unmarked-alias", "framework", "warning")
def unmarked_alias(subject: Subject) -> Iterator[Hit]:
    """Paddle accepts the source's name too, but the row does not say so.

    Without `keyword_alias`, the page asks for a rename that is not needed.

    Bad:
        api: torch.cos
        paddle: {api: paddle.cos}
        params:
          - {torch: input, paddle: x}

    Good:
        api: torch.cos
        paddle: {api: paddle.cos}
        params:
          - {torch: input, paddle: x, keyword_alias: true}
    """
    from mapdoc.catalogue import drift

    for _, pair, paddle in _rows(subject):
        if drift.lacks_alias_mark(pair, paddle):
            message = f"`{paddle.api}` also takes `{pair.name}=`. Add `keyword_alias: true`."
            yield Hit(pair.row.at, message, pair.name)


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
    from mapdoc.catalogue.snapshot import FRAMEWORKS

    chosen = subject.project.settings.frameworks if subject.project else {}
    known = _snapshot_of(subject.project).listings
    for framework in FRAMEWORKS:
        if framework in chosen and framework not in known:
            message = f"There is no snapshot of {framework} {chosen[framework]} to check against."
            yield Hit(
                subject.source.offset(subject.mapping.record.api), f"{message} Run `mapdoc sync`."
            )
            return
