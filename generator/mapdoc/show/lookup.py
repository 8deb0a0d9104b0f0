"""Finding the record for a name or a call, written as it would be in code."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import takewhile
from textwrap import shorten
from typing import NamedTuple

from mapdoc.calls.operators import Code, method_call
from mapdoc.calls.syntax import dotted_name, parse_expression, parse_statement
from mapdoc.catalogue.links import in_language, search_link
from mapdoc.catalogue.load import (
    Catalogue,
    canonical_by_name,
    load_by_name,
    load_catalogue,
    load_enclosing,
    load_real,
    load_records,
    may_mention,
)
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.names import is_own_attribute, possible_apis, typed_apis, typed_names
from mapdoc.catalogue.paddle_names import (
    Counterparts,
    paddle_readings,
    torch_by_paddle,
    torch_namesake,
)
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.observed.snapshot import Snapshot, load_snapshot
from mapdoc.reading.reference import Reference
from mapdoc.reading.typed_line import (
    assigned_name,
    calls_builtin,
    closed,
    code_in,
    gives_no_tensor,
    names_used,
    operator_gives_way,
    tidied,
    values_of,
)
from mapdoc.records.naming import api_of_file, is_method, library_of, namespace_of
from mapdoc.records.project import Project
from mapdoc.show.given_call import GivenCall, read_call
from mapdoc.views.linked import resolve_with_links
from mapdoc.views.prose import prose

_TOO_GENERAL = ("torch.Tensor", "torch.nn.Module")
_NAME_OR_NUMBER = re.compile(r"(no\.\s*)?[^\s(]{0,200}", re.IGNORECASE)
_BREAKS_OFF = "mapdoc show: the line breaks off, so its call is not converted."
_ELIDED_ARGUMENTS = re.compile(r"\(\s*(?:…|\.\.\.)\s*\)")


class Answer(NamedTuple):
    resolved: Resolved
    call: GivenCall | None
    """The call, if a whole one was given."""
    messages: list[str]
    """For stderr: why the name led to another API's record, and faults in the files read."""


def look_up(project: Project, query: str, language: str, release: str | None = None) -> Answer:
    """Find the record for a name, number or line of code. Raises `CannotRun` if there is none."""
    typed, elisions = _ELIDED_ARGUMENTS.subn("()", tidied(query))
    line = closed(typed)
    reference, text = Reference(project, release), code_in(line) or line
    tree = _parsed(text)
    if (name := assigned_name(line)) and (api := _api_named(reference, name)):
        call = _given_call(reference, line, line)
    else:
        call = _given_call(reference, text, line)
        name, api = _subject(reference, text, tree, call)
    mapping, real, faults = _find(project, api, language)
    if _is_member_of(name, mapping.api) and isinstance(tree, ast.Attribute):
        # Of `Binomial(3, p).mean`, the class's call can still be converted.
        call = _given_call(reference, ast.unparse(tree.value), "")
    elif call is None and isinstance(tree, ast.Call) and dotted_name(tree.func) == name == api:
        # Only the search found this name, so read the call again under the API's full name.
        call = _given_call(reference, mapping.api + text.removeprefix(name), "")
        call = call and call._replace(pair=call.pair._replace(torch=text))
    if call and api != call.outermost.api:
        call = call.headed_by(mapping.api)
    resolved = resolve_with_links(project, mapping, real).asked_for(release)
    notes = [_redirection(project, name, resolved), *faults, resolved.evidence.problem]
    if line != typed:
        call, notes = None, [_BREAKS_OFF, *notes]
    return Answer(resolved, None if elisions else call, [str(note) for note in notes if note])


def _subject(
    reference: Reference, text: str, tree: Code | None, call: GivenCall | None
) -> tuple[str, str]:
    """The name that the code asks about, and its API. If no API is found, both are the name."""
    written = "".join(text.partition("(")[0].split())
    used, first = (list(names_used(tree)), values_of(tree)[0]) if tree else ([], None)
    if calls_builtin(tree) and not (used or call):
        raise CannotRun(f"`{written}` is Python's own. For an API of torch's, give its full name.")
    if tree and not (used or call or isinstance(tree, ast.Name | ast.Constant)):
        raise CannotRun(f"found no use of torch in `{shorten(text, 200, placeholder=' …')}`.")
    names = used or [written]
    api = call.outermost.api if call else ""
    if api and reference.name(api).resolved and not _is_passed_over(first, names[0], api):
        # The converted call knows its receivers' types, so its API wins over earlier names,
        # except those that it could not recognise, such as a Paddle name.
        is_operator = first and method_call(first) and api.endswith("__")
        missed = () if is_operator else takewhile(partial(_is_missed, reference, api), names)
        return next(filter(None, (_name_with_api(reference, name) for name in missed)), (api, api))
    # An unknown name of torch's is what the line asks about, and not what stands inside its call.
    modules = ("paddle", *typed_names()["imports"])
    for name in names:
        if (found := _name_with_api(reference, name)) or library_of(name) in modules:
            return found or (name, name)
    name = api or names[0]
    return name, name


def _is_passed_over(code: Code | None, first_name: str, api: str) -> bool:
    """Whether the line asks about something other than `api`, its outermost use of torch.

    That is so for the indexing in `x.max(1)[0]`, or for an attribute of the user's own object.
    """
    match method_call(code) if code else None:
        case ast.Call(ast.Attribute(receiver)) if code:
            return api.endswith("__") and (gives_no_tensor(receiver) or operator_gives_way(code))
    return is_own_attribute(first_name, api)


def _is_missed(reference: Reference, outermost: str, name: str) -> bool:
    """Whether `name` is neither the outermost API nor any torch name: a Paddle name, say."""
    is_outermost = name.rpartition(".")[2] == outermost.rpartition(".")[2]
    return not is_outermost and not any(reference.name(api).resolved for api in possible_apis(name))


def _name_with_api(reference: Reference, name: str) -> tuple[str, str] | None:
    api = _api_named(reference, name)
    return (name, api) if api else None


def _api_named(reference: Reference, name: str) -> str | None:
    """The API of the record that a torch or Paddle name leads to, or None."""
    apis = [] if library_of(name) == "paddle" else typed_apis(name)
    for api in apis:
        # A name that has its own file needs no snapshot, which is slower to read.
        if load_by_name(reference.project, api)[0]:
            return api
        if (known := reference.name(api)).has_record:
            return known.api
    snapshot = load_snapshot(reference.project)
    readings = paddle_readings(name)
    # All the records are read only for what may be Paddle's.
    if library_of(name) == "paddle" or any(map(snapshot.usable, readings)):
        by_paddle = torch_by_paddle(_counterparts(load_catalogue(reference.project)), snapshot)
        if converted := next(filter(None, map(by_paddle.get, readings)), None):
            return converted
    if namesake := torch_namesake(name):
        return _api_named(reference, namesake)
    # A member without a record gets the page of its class.
    real = next((api for api in apis if is_method(api) and snapshot.usable(api)), "")
    owner = reference.name(namespace_of(real)) if real else None
    return owner.api if owner and owner.has_record and owner.api not in _TOO_GENERAL else None


def _counterparts(catalogue: Catalogue) -> Iterator[Counterparts]:
    for api, mapping in catalogue.mappings.items():
        if not mapping.record.alias_of:
            targets = (section.paddle for section in mapping.record.sections if mapping.has_page)
            alternatives = [str(other.api) for other in mapping.record.alternatives]
            yield Counterparts(api, [str(one.api) for one in targets if one], alternatives)


def _is_member_of(name: str, api: str) -> bool:
    """Whether `name` is a member of the class `api`, as `Binomial.mean` is."""
    return is_method(name) and f".{api}".endswith(f".{namespace_of(name).rpartition('.')[2]}")


def _redirection(project: Project, name: str, resolved: Resolved) -> str | None:
    """A message that says why the page is not that of the name asked for. None if it is."""
    api, targets, member = resolved.mapping.api, resolved.targets[:1], name.rpartition(".")[2]
    if library_of(name) == "paddle" and name not in targets:
        converts = "".join(f", which converts to `{target}`" for target in targets)
        return f"mapdoc show: for `{name}`, see `{api}`{converts}."
    if not _is_member_of(name, api):
        return None
    said = f"mapdoc show: `{member}` has no record of its own, so this is that of `{api}`."
    for target in targets:
        if found := load_snapshot(project).find(f"{target}.{member}"):
            said += f" `{target}` has {'a' if found.usable else 'no'} member of that name."
    return said


def _parsed(text: str) -> Code | None:
    """Parse a line of code. Returns None for a bare name or record number, such as `No.372`.

    Raises `CannotRun` for anything else that does not parse.
    """
    tree = parse_expression(text) or parse_statement(text)
    if tree or _NAME_OR_NUMBER.fullmatch(text):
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
    raise CannotRun(
        f"cannot read `{shorten(text, 200, placeholder=' …')}` as a line of code: {cause}.\n"
        "For an error message or for words, use the site's search."
    )


def _given_call(reference: Reference, text: str, line: str) -> GivenCall | None:
    try:
        return read_call(reference, text, line)
    except RecursionError:
        raise CannotRun("this call is nested too deeply.") from None


def _find(
    project: Project, name: str, language: str
) -> tuple[Mapping, Mapping | None, list[Finding]]:
    """The name's record, the record that its aliases lead to, and the faults of its file."""
    for api in possible_apis(name):
        mapping, faults = load_by_name(project, api)
        if mapping is None and faults:
            raise Unreadable(*faults)
        if mapping:
            return mapping, _real(project, mapping), faults
    for api in typed_apis(name):
        reason = prose(project.settings.reason_left_out(api), language)
        # A pattern also fits names that torch does not have.
        if reason and load_snapshot(project).usable(api):
            raise CannotRun(f"`{api}` is left out of the catalogue. {reason.text}")
    for api in possible_apis(name)[:1]:
        if enclosing := load_enclosing(partial(load_real, project), api):
            return enclosing, enclosing, []
    catalogue = _candidates(project, name)
    mapping = _search(catalogue, load_snapshot(project), name)
    faults = [problem for problem in catalogue.problems if problem.path == mapping.path]
    return mapping, _real(project, mapping), faults


def _real(project: Project, mapping: Mapping) -> Mapping | None:
    """The record that `mapping` leads to through any aliases, whatever its file is called."""
    return canonical_by_name(project, mapping) or load_catalogue(project).canonical(mapping.api)


def _candidates(project: Project, name: str) -> Catalogue:
    """Load the records that mention the last part of `name`, or whose files are named like it."""
    apis = {path: api_of_file(path) for path in project.record_paths()}
    near, word = _spelt_like(name, apis.values()), name.rpartition(".")[2]
    paths = (path for path, api in apis.items() if api in near or may_mention(project, path, word))
    return load_records(project, paths)


def _search(catalogue: Catalogue, snapshot: Snapshot, name: str) -> Mapping:
    """Find a name or number in `catalogue`, or raise `CannotRun` with suggestions."""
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
    if real := next((api for api in typed_apis(name) if snapshot.usable(api)), None):
        message = f"{snapshot.release(real)} has `{real}`, but there is no record for it."
    if near := _suggestions(catalogue, name):
        message += " Did you mean:" + "".join(f"\n  {api}" for api in near)
    if search := in_language(search_link(f"paddle.{name.rpartition('.')[2]}"), "en"):
        message += (
            f"\nPaddle may still have it. Search its manual at {search}"
            "\nor draft a record with `mapdoc new`."
        )
    if catalogue.problems:
        message += f"\nSome files have faults, such as {catalogue.problems[0]}"
    raise CannotRun(message)


def _suggestions(catalogue: Catalogue, name: str) -> list[str]:
    """Up to six APIs that the name may have meant: by target, by ending, or by spelling."""
    by_lower = {api.lower(): api for api in catalogue.mappings}
    by_target = [api for api, mapping in catalogue.mappings.items() if mapping.target == name]
    by_ending = [api for lower, api in by_lower.items() if f".{lower}".endswith(f".{name.lower()}")]
    return list(dict.fromkeys([*by_target, *by_ending, *_spelt_like(name, catalogue.mappings)]))[:6]


def _spelt_like(name: str, apis: Iterable[str]) -> list[str]:
    """Up to five of `apis` that are nearest in spelling to `name`, whatever the letter case."""
    by_lower = {api.lower(): api for api in sorted(apis)}
    full = next((api for api in possible_apis(name) if api.startswith("torch")), name)
    return [by_lower[lower] for lower in get_close_matches(full.lower()[:200], by_lower, 5, 0.75)]
