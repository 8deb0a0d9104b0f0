"""Rules on whether a record maps to the right Paddle API.

They consult the snapshot, and the catalogue that comes with mapdoc.
"""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.load import packaged_mapping, packaged_project
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.targets import propose_target
from mapdoc.lint.claims import label_claims
from mapdoc.lint.packaged import packaged_record
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import TORCH, library_for
from mapdoc.records.naming import namespace_of


def _candidates(snapshot: Snapshot, mapping: Mapping) -> list[Api]:
    """The Paddle APIs that could replace the source API, the likeliest last."""
    library, path = library_for(mapping.api), mapping.api.partition(".")[2]
    homes = [library.counterpart, "paddle.compat" if library is TORCH else None]
    candidates = [snapshot.usable(f"{home}.{path}") for home in homes if home]
    if mapping.category is Category.MISSING:
        candidates.append(propose_target(snapshot, mapping.api))
    return [candidate for candidate in candidates if candidate and candidate.kind != "module"]


def _is_among(snapshot: Snapshot, candidate: Api, names: set[str]) -> bool:
    """Whether `names` has the API, even under another name of its class (`Module` for `Layer`)."""
    namespace, _, member = candidate.api.rpartition(".")
    owner = snapshot.find(namespace)
    return candidate.api in names or f"{owner and owner.same_as}.{member}" in names


@rule("framework/now-exists", "framework")
def now_exists(subject: Subject) -> Iterator[Hit]:
    """A mapping is a recipe or says that Paddle lacks the API, but Paddle has one for the job.

    A recipe is held against the API of the same name, and `state: missing` also against what
    `mapdoc new` would propose. If that does another job, list it under `alternatives` with a note
    that says so. A page says so in its text.

    Sample:
          api: torch.optim.AdamW
        - state: missing
        - reason: 没有对应的接口。
        + paddle:
        +   api: paddle.optimizer.AdamW
    """
    mapping, record = subject.mapping, subject.mapping.record
    if mapping.category not in (Category.COMPOSITE, Category.MISSING):
        return
    snapshot = subject.snapshot
    candidates = _candidates(snapshot, mapping)
    named = subject.rejected_targets([one.api for one in candidates])
    named |= {section.paddle.api for section in record.sections if section.paddle}
    if candidates and not any(_is_among(snapshot, one, named) for one in candidates):
        candidate = candidates[-1].api
        advice = subject.advice("list it as an alternative", "say why it does not fit")
        message = f"{snapshot.release(candidate)} has `{candidate}`. Map to it, or {advice}."
        yield Hit(subject.source.offset(record.state or record.api), message)


def _usual_name(snapshot: Snapshot, name: str) -> str:
    """One name for all spellings of an API, so that they compare equal.

    An alias gives the usual name, and `paddle.Tensor.abs` gives that of `paddle.abs`.
    """
    found = snapshot.find(name.replace(".Tensor.", ".")) or snapshot.find(name)
    return (found.same_as or found.api) if found else name


def _claims_same_result(variant: Variant) -> bool:
    section = variant.section
    # An attribute that becomes a method is a rewrite too.
    changes_kind = (variant.torch is None) != (variant.paddle is None)
    adds_argument = any(row.set and not row.torch for row in section.params)
    is_rewritten = section.recipe or section.returns or changes_kind or adds_argument
    return variant.category <= Category.TORCH_MORE and not is_rewritten


@rule("framework/wrong-target", "framework")
def wrong_target(subject: Subject) -> Iterator[Hit]:
    """A mapping passes its arguments on to a Paddle API that is known to do something else.

    What is known is the catalogue that comes with mapdoc: the target is a `namesake` there, or it
    is the counterpart of another source API. A caveat or a rewritten row ends the finding.

    Sample:
          api: torch.fmod
        - paddle: {api: paddle.mod}
        + recipe: input.sign() * (input.abs() % abs(other))
    """
    mapping, snapshot = subject.mapping, subject.snapshot
    if mapping.caveats or (subject.project and subject.project.root == packaged_project().root):
        return
    if label_claims(subject) == (Category.RETURN_DIFFERS,):
        return
    for variant in filter(_claims_same_result, mapping.variants):
        target = variant.section.paddle
        if target is None or _is_packaged_target(mapping.api, target.api):
            continue
        known = packaged_mapping(mapping.api)
        if known and (fact := _why_target_is_wrong(snapshot, known, target.api)):
            message = f"{fact} See `mapdoc show {mapping.api}`."
            yield Hit(subject.source.offset(target.api), message)


def _is_packaged_target(api: str, target: str) -> bool:
    """Whether the API's record in mapdoc's own catalogue also maps to `target`."""
    record = packaged_record(api)
    sections = record.sections if record else ()
    return any(section.paddle and section.paddle.api == target for section in sections)


def _why_target_is_wrong(snapshot: Snapshot, known: Mapping, target: str) -> str | None:
    """A sentence that says why `target` does not fit the `known` mapping's API, or None."""
    fitting = [one.paddle.api for one in known.record.sections if one.paddle]
    if target in fitting:
        return None
    usual = _usual_name(snapshot, target)
    for caveat in known.caveats:
        if caveat.namesake and _usual_name(snapshot, caveat.namesake) == usual:
            note = " ".join((caveat.note.en or caveat.note.zh).split())
            return f"`{target}` does not do what `{known.api}` does. {note}"
    fitting += [known.api, *(one.api for one in known.record.alternatives)]
    leaves = {_leaf(name) for one in fitting for name in (one, _usual_name(snapshot, one))}
    if not known.target or leaves & {_leaf(target), _leaf(usual)}:
        return None
    for sibling in snapshot.members(namespace_of(known.api)):
        if _leaf(sibling) == _leaf(target) and _could_be_mixed_up(snapshot, known.api, sibling):
            other = packaged_mapping(sibling)
            if other and other.target and _usual_name(snapshot, other.target) == usual:
                return f"`{target}` stands for `{sibling}`, and `{known.target}` for this API."
    return None


def _could_be_mixed_up(snapshot: Snapshot, api: str, sibling: str) -> bool:
    """Whether two APIs take the same arguments and neither is an alias of the other.

    An API with other parameters may do both jobs, as `flatten` does the job of `ravel`.
    """
    ours, theirs = (snapshot.find(name) for name in (api, sibling))
    if not (ours and theirs and ours.signatures[:1] == theirs.signatures[:1]):
        return False
    meanings = []
    for name in (api, sibling):
        function = _usual_name(snapshot, name.removesuffix("_"))
        found = snapshot.find(function)
        meanings.append(_leaf((found and found.alias_for) or function))
    return meanings[0] != meanings[1]


def _leaf(name: str) -> str:
    return name.rpartition(".")[2].lower()
