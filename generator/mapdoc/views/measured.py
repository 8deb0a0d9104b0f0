"""Evidence in words: what was compared, and what the runs gave."""

from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.remedies import shims_used
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import DtypeSupport, Evidence
from mapdoc.records.project import packaged_glossary
from mapdoc.records.shims import Shim
from mapdoc.records.signature import bare_names
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, prose


class DifferenceView(NamedTuple):
    kind: str
    label: str
    inputs: str
    torch_code: str
    paddle_code: str
    torch_result: str
    paddle_result: str
    shims: tuple[Shim, ...] = ()


class RunView(NamedTuple):
    """The result of running an example, as a page shows it.

    `tone` is `good` or `bad`, `shown` if a caveat's example differs as the caveat says, or `none`
    if it was not run.
    """

    tone: str
    label: str
    torch_result: str
    paddle_result: str


class EvidenceView(NamedTuple):
    statement: str
    """What was compared on which versions and device, or why nothing was."""
    detail: Prose | None
    differences: tuple[DifferenceView, ...]
    dtypes: tuple[DtypeSupport, ...]


def evidence_view(resolved: Resolved, phrases: Phrases) -> EvidenceView:
    evidence = resolved.evidence
    return EvidenceView(
        _statement(evidence, _untried(resolved), phrases),
        prose(evidence.detail, phrases.language),
        tuple(
            difference_view(found, phrases)._replace(shims=difference_shims(resolved, found))
            for found in resolved.differences
        ),
        evidence.dtypes,
    )


def difference_view(difference: Difference, phrases: Phrases) -> DifferenceView:
    # "Ordinary input" would seem to deny that the usual calls agreed.
    is_narrow = difference.inputs == "ordinary" and difference.explained and not difference.everyday
    inputs = "evidence.arguments" if is_narrow else f"inputs.{difference.inputs}"
    return DifferenceView(
        difference.kind,
        phrases(f"difference.{_outcome(difference)}"),
        phrases.get(inputs) or difference.inputs,
        difference.torch_code,
        difference.paddle_code,
        difference.torch_result,
        difference.paddle_result,
    )


def difference_shims(resolved: Resolved, difference: Difference) -> tuple[Shim, ...]:
    """The shims that a difference's Paddle code uses.

    Evidence that was inherited from another record may use any packaged shim.
    """
    others = packaged_glossary().shims if resolved.evidence.inherited else {}
    shims = {**others, **{shim.name: shim for shim in resolved.real.shims}}
    return shims_used([*shims.values()], difference.paddle_code)


def run_view(run: ExampleRun | None, phrases: Phrases, *, of_caveat: bool) -> RunView:
    """The outcome of an example. The frameworks should agree, except in a caveat's example."""
    if run is None or run.outcome == "skipped":
        return RunView("none", phrases("run.skipped"), "", "")
    if of_caveat and run.outcome == "differs":
        tone, label = "shown", phrases(f"shown.{_outcome(run)}" if run.kind else "run.reproduced")
    else:
        tone = "good" if run.outcome == "agrees" and not of_caveat else "bad"
        label = phrases(f"run.{run.outcome}")
    return RunView(tone, label, run.torch_result, run.paddle_result)


def _outcome(found: Difference | ExampleRun) -> str | None:
    return "crash" if found.effect == "crash" else found.kind


def _untried(resolved: Resolved) -> list[str]:
    """The parameters that no probe or example has passed.

    An example that agreed counts as passing the required parameters and those in its `for` key.
    `resolved.untried` misses these if the call is made through a subclass or a variable.
    """
    runs, passed = iter(resolved.evidence.examples), set[str]()
    for variant in resolved.variants:
        for example, run in zip(variant.section.examples, runs, strict=False):
            if run.outcome == "agrees":
                passed.update(bare_names(example.for_))
                passed.update(p.name for p in variant.pairs if p.torch and p.torch.required)
    return [name for name in resolved.untried if name not in passed]


def _statement(evidence: Evidence, untried: list[str], phrases: Phrases) -> str:
    if not evidence.was_run:
        return phrases(f"reason.{evidence.reason}")
    sentences = [
        phrases(
            "evidence.ran",
            torch=evidence.torch_version,
            paddle=evidence.paddle_version,
            device=evidence.device.upper(),
        )
    ]
    if evidence.calls:
        sentences.append(phrases("evidence.calls", count=evidence.calls))
    gaps = {
        "inherited": ", ".join(evidence.inherited),
        "examples-only": not evidence.calls,
        "untried": ", ".join(untried),
        "no-gradients": evidence.gradients == "untried",
        "caveat-not-run": evidence.has_unrun_caveats,
        "older": evidence.is_older,
    }
    sentences += [phrases(f"evidence.{gap}", names=names) for gap, names in gaps.items() if names]
    if evidence.device.lower() == "cpu":
        sentences.append(phrases("evidence.cpu-only"))
    return phrases("mark.space").join(sentences)
