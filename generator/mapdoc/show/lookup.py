"""From a name as it stands in code to its record."""

from difflib import get_close_matches

from mapdoc.catalogue.load import Catalogue, canonical_by_name, load_by_name, load_catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.project import Project


def look_up(project: Project, query: str) -> tuple[Mapping, Mapping | None, list[Finding]]:
    """The record asked for, the one that its aliases lead to, and its file's faults."""
    names = _full_names(query)
    for name in names:
        mapping, faults = load_by_name(project, name)
        if mapping is None and faults:
            raise Unreadable(*faults)
        if mapping:
            real = canonical_by_name(project, mapping) or load_catalogue(project).canonical(name)
            return mapping, real, faults
    catalogue = load_catalogue(project)
    mapping = _search(catalogue, query, names)
    faults = [problem for problem in catalogue.problems if problem.path == mapping.path]
    return mapping, catalogue.canonical(mapping.api), faults


def _full_names(query: str) -> list[str]:
    name = query.partition("(")[0].strip()
    head, dot, rest = name.partition(".")
    if head == "F":
        return [f"torch.nn.functional.{rest}"]
    names = [name, f"torch.{name}"]
    if dot and (len(head) <= 2 or head in ("self", "input", "tensor")) and head != "nn":
        names.append(f"torch.Tensor.{rest}")
    return names


def _search(catalogue: Catalogue, query: str, names: list[str]) -> Mapping:
    for name in names:
        if name in catalogue.mappings:
            return catalogue.mappings[name]
    number = query.lower().removeprefix("no.")
    for mapping in catalogue.mappings.values():
        if mapping.record.number is not None and number == str(mapping.record.number):
            return mapping
    message = f"there is no record for `{query}`."
    if near := _near(catalogue, names[0]):
        message += " Did you mean:" + "".join(f"\n  {api}" for api in near)
    if catalogue.problems:
        message += f"\nSome files have faults, such as {catalogue.problems[0]}"
    raise CannotRun(message)


def _near(catalogue: Catalogue, name: str) -> list[str]:
    wanted = name.lower()[:200]
    by_lower = {api.lower(): api for api in catalogue.mappings}
    by_target = [api for api, mapping in catalogue.mappings.items() if mapping.target == name]
    by_ending = [api for api in catalogue.mappings if f".{api.lower()}".endswith(f".{wanted}")]
    full = wanted if wanted.startswith("torch.") else f"torch.{wanted}"
    by_spelling = [by_lower[lower] for lower in get_close_matches(full, by_lower, 5, 0.75)]
    return list(dict.fromkeys([*by_target, *by_ending, *by_spelling]))[:6]
