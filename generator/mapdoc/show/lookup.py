"""From a name or a call, as it stands in code, to its record."""

import ast
import re
import warnings
from difflib import get_close_matches
from functools import partial
from textwrap import shorten

from mapdoc.calls.operators import Code, method_call
from mapdoc.calls.syntax import parse_expression, parse_statement
from mapdoc.catalogue.links import in_language, search_link
from mapdoc.catalogue.load import (
    Catalogue,
    canonical_by_name,
    load_by_name,
    load_catalogue,
    load_enclosing,
    load_real,
)
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.names import possible_apis
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.reading.reference import Reference
from mapdoc.records.project import Project
from mapdoc.show.given_call import GivenCall, read_call
from mapdoc.views.linked import resolve_with_links
from mapdoc.views.prose import prose

_BEFORE_THE_VALUE = re.compile(r"\s*(return |@|[^(（=]*=(?!=))?")
_BLOCK_HEADER = re.compile(r"\s*(?:if|elif|while|with|for .+? in) (.+?)(?: as \w+)?:\s*", re.DOTALL)
_HAS_ARGUMENTS = re.compile(r"[(（]\s*\S")


def look_up(
    project: Project, query: str, language: str
) -> tuple[Resolved, GivenCall | None, list[Finding]]:
    """What is asked for, the call if it is a whole one, and the faults of the files read."""
    line, reference = query.strip().removeprefix(">>> "), Reference(project)
    text = _code_in(line)
    tree = _parsed(text)
    if call := _given_call(reference, text, line):
        name = call.outermost.api
    elif imported := re.match(r"from ([\w.]+) import (\w+)", text):
        name = ".".join(imported.groups())
    else:
        name = "".join(text.partition("(")[0].split()[-1:])
    mapping, real, faults = _find(project, name, language)
    if call is None and isinstance(tree, ast.Call) and isinstance(tree.func, ast.Name):
        # A bare name, as in `cat([a, b])`, is the API that was found for it.
        call = _given_call(reference, mapping.api + text.removeprefix(name), "")
        call = call and call._replace(pair=call.pair._replace(torch=text))
    resolved = resolve_with_links(project, mapping, real)
    return resolved, call, [*faults, *filter(None, [resolved.evidence.problem])]


def _code_in(line: str) -> str:
    """Without what stands around it in a pasted line. All of `x += 1` is a use of an operator."""
    if header := _BLOCK_HEADER.fullmatch(line):
        return header[1]
    if (statement := parse_statement(line)) and method_call(statement):
        return line
    return _BEFORE_THE_VALUE.sub("", line, count=1).strip()


def _parsed(text: str) -> Code | None:
    """None for a name, or for a call that breaks off before its arguments, such as `x.view(`."""
    tree = parse_expression(text) or parse_statement(text)
    if tree or not _HAS_ARGUMENTS.search(text):
        return tree
    try:
        with warnings.catch_warnings(action="ignore"):
            is_several = len(ast.parse(text).body) > 1
        cause = "it is more than one statement" if is_several else "it is nested too deeply"
    except SyntaxError as error:
        cause = error.msg + (f", at column {error.offset}" if error.offset else "")
    except ValueError as error:
        cause = str(error)
    except (RecursionError, MemoryError):
        cause = "it is nested too deeply"
    raise CannotRun(f"cannot read the call `{shorten(text, 200, placeholder=' …')}`: {cause}.")


def _given_call(reference: Reference, text: str, line: str) -> GivenCall | None:
    try:
        return read_call(reference, text, line)
    except RecursionError:
        raise CannotRun("this call is nested too deeply.") from None


def _find(
    project: Project, name: str, language: str
) -> tuple[Mapping, Mapping | None, list[Finding]]:
    """The record, the one that its aliases lead to, and its file's faults."""
    for api in possible_apis(name):
        mapping, faults = load_by_name(project, api)
        if mapping is None and faults:
            raise Unreadable(*faults)
        if mapping:
            real = canonical_by_name(project, mapping) or load_catalogue(project).canonical(api)
            return mapping, real, faults
    for api in possible_apis(name):
        reason = prose(project.settings.reason_left_out(api), language)
        # A pattern also fits names that torch does not have.
        if reason and api in load_snapshot(project).public_names:
            raise CannotRun(f"`{api}` is left out of the catalogue. {reason.text}")
    for api in possible_apis(name)[:1]:
        if enclosing := load_enclosing(partial(load_real, project), api):
            return enclosing, enclosing, []
    catalogue = load_catalogue(project)
    mapping = _search(catalogue, name)
    faults = [problem for problem in catalogue.problems if problem.path == mapping.path]
    return mapping, catalogue.canonical(mapping.api), faults


def _search(catalogue: Catalogue, name: str) -> Mapping:
    apis = possible_apis(name)
    for mapping in filter(None, map(catalogue.mappings.get, (name, *apis))):
        return mapping
    number = name.lower().removeprefix("no.")
    for mapping in catalogue.mappings.values():
        if mapping.record.number is not None and number == str(mapping.record.number):
            return mapping
    if not apis:
        raise CannotRun(f"`{name}` belongs to another library, not to torch.")
    message = f"there is no record for `{name}`."
    if near := _near(catalogue, name, apis):
        message += " Did you mean:" + "".join(f"\n  {api}" for api in near)
    if search := in_language(search_link(f"paddle.{name.rpartition('.')[2]}"), "en"):
        message += (
            f"\nPaddle may still have it. Search its manual at {search}"
            "\nor draft a record with `mapdoc new`."
        )
    if catalogue.problems:
        message += f"\nSome files have faults, such as {catalogue.problems[0]}"
    raise CannotRun(message)


def _near(catalogue: Catalogue, name: str, apis: list[str]) -> list[str]:
    by_lower = {api.lower(): api for api in catalogue.mappings}
    by_target = [api for api, mapping in catalogue.mappings.items() if mapping.target == name]
    by_ending = [api for lower, api in by_lower.items() if f".{lower}".endswith(f".{name.lower()}")]
    full = next((api for api in apis if api.startswith("torch")), name).lower()[:200]
    by_spelling = [by_lower[lower] for lower in get_close_matches(full, by_lower, 5, 0.75)]
    return list(dict.fromkeys([*by_target, *by_ending, *by_spelling]))[:6]
