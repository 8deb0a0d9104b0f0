"""What the rules for both formats must allow for when the file is a Markdown page.

A page says in words what a record says with keys, and its format has no place for some facts.
"""

from functools import cached_property

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.drift import Comparison, Drift
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.core.source import Source
from mapdoc.lint import tables
from mapdoc.lint.claims import DIFFERENCES, mentions
from mapdoc.lint.rule import Link, Subject
from mapdoc.lint.snippets import has_word
from mapdoc.observed.listing import Api
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Row
from mapdoc.records.project import Project
from mapdoc.upstream.claims import Claim
from mapdoc.upstream.read.page import Page

_FOLDERS = {category.folder: category for category in Category}
_COMPARES = r"[Pp]addle|[Tt]orch|转写"


class PageSubject(Subject):
    """A Markdown page to check. Its `mapping` is resolved with an empty glossary."""

    def __init__(
        self,
        page: Page,
        source: Source,
        mapping: Mapping,
        project: Project | None,
        glossary: Glossary,
        has_framework_rules: bool,
    ) -> None:
        super().__init__(source, mapping, project, glossary, has_framework_rules)
        self.page = page

    @property
    def folder_category(self) -> Category | None:
        """The category whose folder the page lies in."""
        return _FOLDERS.get(self.mapping.path.rpartition("/")[0].rpartition("/")[2])

    def advice(self, for_record: str, for_page: str) -> str:
        return for_page

    def says(self, text: Text | None, pattern: str) -> bool:
        return mentions(text, pattern)

    def claims_in(self, row: Row) -> tuple[Claim, ...]:
        return self._claims_by_offset.get(row.at, ())

    @cached_property
    def _claims_by_offset(self) -> dict[int, tuple[Claim, ...]]:
        return {row.line.start: row.claims for one in self.page.sections for row in one.rows}

    def links(self) -> list[Link]:
        links = []
        for section in self.page.sections:
            if section.torch and section.torch.url:
                links.append(Link(self.mapping.api, section.torch.url))
            if (block := section.paddle) and block.url:
                links.append(Link(block.name, block.url, block.call.name if block.call else None))
        return links

    def keyword_aliases(self, variant: Variant) -> set[str]:
        """Without a table, a page cannot say which keywords Paddle accepts, so all may be."""
        if variant.torch and not variant.section.params:
            return set(variant.torch.parameters)
        return super().keyword_aliases(variant)

    def rejected_targets(self, candidates: list[str]) -> set[str]:
        """A page names them in its text, or the API's packaged record has them as `namesake`."""
        from mapdoc.lint.packaged import packaged_record

        packaged = packaged_record(self.mapping.api)
        namesakes = {one.namesake for one in packaged.caveats} if packaged else set()
        in_text = {api for api in candidates if has_word(self.source.text, api)}
        return in_text.union(filter(None, namesakes))

    def signature_faults(
        self, variant: Variant, side: str, api: Api, comparison: Comparison
    ) -> list[Drift]:
        from mapdoc.lint.page_signatures import faulty_drifts

        return faulty_drifts(self, variant, side, api, comparison)

    def compares_signature(self, variant: Variant, target: str) -> bool:
        # Pages often put a call, such as `to(dtype='bool')`, in the signature's place.
        paddle_only = (pair for pair in variant.pairs if not pair.row.torch)
        if any(pair.action or not mentions(pair.row.note, "默认即可") for pair in paddle_only):
            return False
        # Framework rules tell which page is out of date. Comparing pages could blame the wrong one.
        return not (self.has_framework_rules and self.snapshot.usable(target))

    def category_floor(self, variant: Variant) -> Category:
        return Category.IDENTICAL

    def mildest_label(self, needed: Category) -> Category:
        """Pages do not say reliably whether it is the type or the usage that differs."""
        return Category.USAGE_DIFFERS if needed is Category.TYPE_DIFFERS else needed

    def has_other_grounds(self, variant: Variant, category: Category, needed: Category) -> bool:
        if category in DIFFERENCES:
            return _describes_difference(variant, category)
        if category is Category.RENAMED:
            return any(pair.renamed for pair in variant.pairs) or not variant.pairs
        return category <= Category.CALL_DIFFERS


def _describes_difference(variant: Variant, category: Category) -> bool:
    """Whether a page shows a difference of usage, type or result, in any words or rows."""
    section = variant.section
    if category is Category.RETURN_DIFFERS:
        return bool(section.returns) or mentions(section.prose, "返回|输出")
    own = {pair.name for pair in variant.pairs if tables.is_torch_only(pair)}
    return (
        any(tables.is_paired(pair) and mentions(pair.row.note, _COMPARES) for pair in variant.pairs)
        or any(pair.name and not pair.row.torch for pair in variant.pairs if own or pair.action)
        or any(own.isdisjoint(example.for_) for example in section.examples)
    )
