"""The one label of an API, and the sentences that say why it has it.

It answers "can I use the Paddle call that is shown, and what must I watch?".
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from mapdoc.catalogue.resolved import Resolved
from mapdoc.views.conditions import condition_of, input_kinds
from mapdoc.views.hazards import Hazard, Reach, hazards
from mapdoc.views.phrases import Phrases

Label = Literal["agrees", "raises", "cases", "differs", "unverified"]
"""How well an API's Paddle call matches torch's. site/docs/site.md defines each value."""
LABELS: tuple[Label, ...] = get_args(Label)


class Grade(NamedTuple):
    """A label in one language."""

    key: Label
    label: str
    meaning: str


def grade(label: Label, phrases: Phrases) -> Grade:
    return Grade(label, phrases(f"label.{label}"), phrases(f"label-meaning.{label}"))


def label_of(resolved: Resolved) -> Label | None:
    return label_from(resolved, hazards(resolved))


def label_from(resolved: Resolved, found: Sequence[Hazard]) -> Label | None:
    """The label for these hazards. None for an API with no mapping, and so nothing to compare."""
    evidence = resolved.evidence
    if not resolved.real.has_page:
        return None
    if not evidence.was_run:
        return "unverified"
    faults = _faults(found)
    if _plain_faults(resolved, faults):
        return "differs"
    # Nobody knows which calls an unexplained difference reaches.
    if evidence.unexplained or any(fault.effect != "error" for fault in faults):
        return "cases"
    if evidence.status == "unchecked" or (evidence.is_older and not faults):
        return "unverified"
    return "raises" if faults else "agrees"


def why_unverified(resolved: Resolved) -> str:
    """Why the label is `unverified`, as a key of the phrases under `reason` and `why`."""
    return resolved.evidence.reason or "older"


def finding(resolved: Resolved, found: Sequence[Hazard], phrases: Phrases) -> str:
    """Sentences that say why the API has its label. Code is in backticks."""
    label = label_from(resolved, found)
    if label is None:
        return ""
    sentences = [*_label_sentences(resolved, label, _faults(found), phrases)]
    if label in ("agrees", "raises") and any(hazard.trap for hazard in found):
        sentences.append(phrases("finding.trap"))
    return phrases("mark.space").join(sentences)


def _faults(found: Sequence[Hazard]) -> list[Hazard]:
    """The hazards that affect the Paddle call shown on the page.

    Caveats about tempting wrong rewrites, or about torch's version, are left out.
    """
    return [
        hazard
        for hazard in found
        if not hazard.trap and not (hazard.caveat and "torch" in hazard.caveat.when)
    ]


def _plain_faults(resolved: Resolved, faults: list[Hazard]) -> list[Hazard]:
    """The faults of the plain call on ordinary input.

    An example whose halves differ is not one if the probes saw that call agree.
    """
    has_agreed = resolved.evidence.everyday == "agrees" and resolved.everyday != "differs"
    return [one for one in faults if one.reach is Reach.PLAIN and (one.caveat or not has_agreed)]


def _label_sentences(
    resolved: Resolved, label: Label, faults: list[Hazard], phrases: Phrases
) -> Iterator[str]:
    """Yield the sentences that explain a label: what was found, and then how much was tested."""
    evidence = resolved.evidence
    if label == "unverified":
        yield phrases(f"reason.{why_unverified(resolved)}")
        return
    if label == "differs":
        gravest_fault = _plain_faults(resolved, faults)[0]
        yield phrases(f"finding.differs.{gravest_fault.effect}")
        if scope := _scope(gravest_fault, phrases):
            yield phrases("finding.scope", scope=scope)
        return
    if label == "cases":
        effects = {fault.effect for fault in faults}
        gravest = next((one for one in ("silent", "crash", "form") if one in effects), "not-run")
        yield phrases(f"finding.cases.{'unexplained' if evidence.unexplained else gravest}")
    else:
        yield phrases(f"finding.{label}")
    lacking = [row.dtype for row in evidence.dtypes if row.torch and not row.paddle]
    if label == "agrees" and lacking:
        yield phrases("finding.lacking", dtypes=phrases("mark.list").join(lacking))
    elif not evidence.calls:
        yield phrases("evidence.examples-only")
    elif evidence.is_older:
        yield phrases("evidence.older")
    elif label != "agrees" and resolved.everyday == "agrees":
        yield phrases("finding.rest")


def _scope(fault: Hazard, phrases: Phrases) -> str:
    """Words for the cases in which the page's own call differs, or "" if it always does."""
    if fault.caveat:
        return condition_of(fault.caveat, phrases).words
    kinds = [kind for kind in fault.inputs if kind != "ordinary"]
    return phrases("condition.inputs", value=input_kinds(kinds, phrases)) if kinds else ""
