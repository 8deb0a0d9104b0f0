"""What a rule is: a decorated generator whose docstring explains it and holds its samples.

Every module in `mapdoc.lint.rules` is loaded, so adding a rule touches one file:

    @rule("family/defect", "record")
    def defect(subject: Subject) -> Iterator[Hit]:
        '''One sentence that names the defect.

        Why it matters and what to write instead, if that needs saying.

        Sample:
              api: torch.abs
            - description: TODO
            + description: 绝对值。
        '''

A sample is a diff from a bad file to a good one. Where the two share nothing, write a `Bad:` and
a `Good:` block instead. A test lints each in a project of its own: the bad one must give this
rule's finding, and the good one must not. A block is a record or, if it starts with `#`, a page,
in the file that its API calls for. `Sample (PATH):` names the file. Several blocks are several
files of one project.

Results are cached, so a rule may depend only on its subject, the settings, the glossary, the
signature snapshot, the link lists and what comes with mapdoc.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import SEARCH, linked_sides
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.core.source import Located, Source
from mapdoc.findings.finding import Edit, Finding, Severity
from mapdoc.findings.registry import Fixes, Rule, register
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot, load_snapshot, packaged_snapshot
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Row
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.upstream.claims import Claim, note_claims

if TYPE_CHECKING:
    from mapdoc.catalogue.drift import Comparison, Drift

Scope = Literal[
    "prose",
    "record",
    "yaml",
    "page",
    "framework",
    "framework-yaml",
    "catalogue",
    "glossary",
    "settings",
]
Part = Literal["rows", "examples"]
Item = TypeVar("Item")
File = TypeVar("File", bound="Subject")
Function = TypeVar("Function", bound="Callable[[Any], Iterable[Hit | FactHit]]")

_WHERE = {
    "page": "Markdown pages only",
    "framework": "only with chosen framework versions or `--frameworks`",
    "framework-yaml": "records only, with chosen framework versions or `--frameworks`",
    "catalogue": "spans records",
    "glossary": "the glossary only",
    "settings": "the settings only",
}


@lru_cache(maxsize=2)
def snapshot_of(project: Project | None) -> Snapshot:
    """The signatures of the versions that the project has chosen, or else the packaged ones."""
    if project and project.settings.frameworks:
        return load_snapshot(project)
    return packaged_snapshot()


class Link(NamedTuple):
    api: str
    url: str
    name_in_signature: str | None = None
    """The API's name in the signature below a page's link, which may differ from `api`."""


class Subject:
    """The file that a rule checks, with all that the rule may consult.

    Rules of scope `yaml` get only YAML records, and those of scope `page` only Markdown pages.
    `record` rules get both, a page as the record that it is read into. So do `framework` rules,
    where the project has chosen framework versions or `--frameworks` is given.

    A rule for both formats never asks which one it has. The methods here answer for a record, and
    `mapdoc.lint.page_subject` overrides them for a page.
    """

    def __init__(
        self,
        source: Source,
        mapping: Mapping,
        project: Project | None,
        glossary: Glossary,
        has_framework_rules: bool,
    ) -> None:
        self.source = source
        self.mapping = mapping
        """The resolved record. For a file outside a project's `mappings`, its path is absolute."""
        self.project = project
        self.glossary = glossary
        """The project's glossary, or else the one that comes with mapdoc."""
        self.has_framework_rules = has_framework_rules
        self.answers: dict[object, list[Any]] = {}
        """The cached results of `once_per_file` functions."""

    @property
    def snapshot(self) -> Snapshot:
        return snapshot_of(self.project)

    @property
    def is_in_catalogue(self) -> bool:
        """Whether the file is a record in a project's `mappings` folder."""
        return self.project is not None and self.mapping.path.startswith(f"{MAPPINGS}/")

    def advice(self, for_record: str, for_page: str) -> str:
        """The one of the two texts that fits the file's format."""
        return for_record

    def says(self, text: Text | None, pattern: str) -> bool:
        """Whether words that match `pattern` stand in for a key. In a record they never do."""
        return False

    def claims_in(self, row: Row) -> tuple[Claim, ...]:
        """The fixed phrases in the row's note, such as `仅参数名不一致`."""
        return note_claims(row.note.zh) if row.note and isinstance(row.note.zh, Located) else ()

    def links(self) -> list[Link]:
        """The links to manuals that the file spells out."""
        sides = linked_sides(self.mapping.record)
        return [Link(side.api, side.url) for side in sides if side.url and side.url != SEARCH]

    def keyword_aliases(self, variant: Variant) -> set[str]:
        """The source's keywords that the section says Paddle accepts too."""
        return {name for row in variant.section.params if row.keyword_alias for name in row.torch}

    def rejected_targets(self, candidates: list[str]) -> set[str]:
        """The Paddle APIs that the author knows of and did not map to.

        `candidates` are those in question. The answer may have others too.
        """
        record = self.mapping.record
        namesakes = (caveat.namesake for caveat in record.caveats if caveat.namesake)
        return {one.api for one in record.alternatives}.union(namesakes)

    def signature_faults(
        self, variant: Variant, side: str, api: Api, comparison: "Comparison"
    ) -> "list[Drift]":
        """The differences from the real signature that are faults. In a record, all of them are."""
        return list(comparison.drifts)

    def compares_signature(self, variant: Variant, target: str) -> bool:
        """Whether the section's signature of `target` should agree with those in other files."""
        return True

    def category_floor(self, variant: Variant) -> Category:
        """The category that the section needs at least, whatever its rows say."""
        return min(variant.category, Category.CALL_DIFFERS)

    def mildest_label(self, needed: Category) -> Category:
        """The mildest category that the file may claim if its table needs `needed`."""
        return needed

    def has_other_grounds(self, variant: Variant, category: Category, needed: Category) -> bool:
        """Whether the section may claim a category that no row has. Its table needs `needed`."""
        return category is needed


class ProseFix(NamedTuple):
    """A fix with the text around it, from which `mapdoc.lint.safety` decides whether it is safe."""

    text: str
    """The passage, with its code, maths and URLs masked."""
    edit: Edit
    """The fix, with offsets counted from the start of `text`."""
    is_english: bool


class Hit(NamedTuple):
    """A fault that a rule has found. The engine adds the rule's name, the file and the API."""

    offset: int
    message: str
    param: str | None = None
    fix: Edit | None = None
    source: Source | None = None
    """The file that has the fault. Only `prose` rules set it, as they check many files at once."""
    in_prose: ProseFix | None = None


class Fact(NamedTuple):
    """A small piece of a record, for a rule that compares records (scope `catalogue`).

    Facts with the same `key` are compared. They are cached, so the record need not be read again.
    `key` and `value` are plain strings, numbers, None, or tuples of them. Keep them few and small.
    """

    key: Any
    value: Any = None
    offset: int = 0
    param: str | None = None
    api: str = ""
    """The API of the fact's record. The engine fills in this and `path`."""
    path: str = ""


class FactGroup(NamedTuple):
    """What a `catalogue` rule is given: all the facts that share one key, sorted by path."""

    facts: list[Fact]
    lookup: Callable[[Any], list[Fact]]
    """Returns the facts of any other key."""


FactHit = tuple[Fact, str]
"""What a `catalogue` rule yields: the fact at fault, and the message."""


class SharedFile(NamedTuple, Generic[Item]):
    """What a `glossary` or `settings` rule is given: that file's text and its parsed content."""

    source: Source
    content: Item


class Check(NamedTuple):
    """A rule's function, with the options that say which files it runs on."""

    name: str
    scope: Scope
    severity: Severity
    run: Callable[[Any], Iterable[Any]]
    facts: Callable[[Subject], Iterable[Fact]]
    least_facts: int
    needs: Part | None

    def finding(self, source: Source, hit: Hit) -> Finding:
        place = (source.path, *source.position(hit.offset), None, hit.param and str(hit.param))
        finding = Finding(self.name, self.severity, *place, hit.message)
        if hit.fix is None:
            return finding
        # The patterns in `safety` are slow to compile, and clean text never needs them.
        from mapdoc.lint import safety

        if hit.in_prose:
            is_safe = safety.is_safe_in_prose(*hit.in_prose)
        else:
            is_safe = safety.is_safe_in_layout(self.name, source.text, hit.fix)
        return finding._replace(fix=hit.fix) if is_safe else finding._replace(unsafe_fix=hit.fix)


CHECKS: list[Check] = []


def rule(
    name: str,
    scope: Scope,
    severity: Severity = "error",
    *,
    fixes: Fixes | None = None,
    needs: Part | None = None,
    facts: Callable[[Subject], Iterable[Fact]] = lambda subject: (),
    least_facts: int = 2,
) -> Callable[[Function], Function]:
    """Register a check. `fixes` describes its fixes; `mapdoc.lint.safety` decides which are safe.

    With `needs`, it is not called for files without that part. A remedy counts as an example.

    Every check takes one subject and yields hits. The scope says what the subject is: `Prose`, a
    `SharedFile`, a `FactGroup`, a `PageSubject` or, for all others, a `Subject`.

    A `catalogue` rule names its `facts`. It gets a group for each key that a linted file has, if
    there are `least_facts` or more, and reports every fact at fault.
    """

    def add(run: Function) -> Function:
        entry = Rule(name, run.__doc__ or "", severity, fixes)
        register(entry, ignorable=True, where=_WHERE.get(scope, ""))
        CHECKS.append(Check(name, scope, severity, run, facts, least_facts, needs))
        return run

    return add


def on_pages(name: str, needs: Part | None = None) -> Callable[[Function], Function]:
    """Give an existing rule for YAML records a second function, which checks Markdown pages.

    A page says in words what a record says with keys, so some rules need a check for each.
    """

    def add(run: Function) -> Function:
        declared = next(check for check in CHECKS if check.name == name)
        CHECKS.append(declared._replace(scope="page", run=run, needs=needs))
        return run

    return add


def once_per_file(find: Callable[[File], Iterable[Item]]) -> Callable[[File], list[Item]]:
    """Decorate a function so that it runs once for each file, and rules share its list of items."""

    def remembered(subject: File) -> list[Item]:
        if find not in subject.answers:
            subject.answers[find] = list(find(subject))
        return subject.answers[find]

    return remembered
