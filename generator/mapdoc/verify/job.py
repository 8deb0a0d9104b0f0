"""What the worker is asked to run for one record."""

from typing import NamedTuple

from mapdoc.catalogue.plan import RunPlan

_NEVER_CALLED = {
    "changes-process": "it changes the state of the whole process",
    "lazy-weights": "its weights do not exist until it is called",
    "uses-files": "it reads or writes files",
    "describes-process": "its result describes the process, not the API",
}


class Job(NamedTuple):
    plan: RunPlan
    traits: frozenset[str]
    calls: tuple[str, ...] = ()
    """The torch calls that probes start from."""
    remedies: tuple[tuple[int, str], ...] = ()
    """For a caveat's place: its written remedy, after the shims that it uses."""
    derived_remedies: tuple[tuple[int, str], ...] = ()
    """The same for its example's torch half, converted with its fix."""


def reason_not_to_call(traits: frozenset[str], has_inputs: bool) -> str | None:
    """A record vouches for an API of any other namespace by giving it calls or inputs."""
    for trait, reason in _NEVER_CALLED.items():
        if trait in traits:
            return reason
    if not (has_inputs or "no-side-effects" in traits):
        return "generic calls are made only in namespaces without side effects"
    return None
