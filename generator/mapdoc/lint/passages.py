"""Collecting the prose of a record, a glossary or a page, for the rules that check wording."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from mapdoc.core.source import Located, Source, located
from mapdoc.lint.prose import Passage, PassageKind
from mapdoc.records.fields import Text
from mapdoc.records.glossary import GlossaryFile
from mapdoc.records.model import Example, Record
from mapdoc.records.yaml_tree import Items, Node, Table, parse_tree

if TYPE_CHECKING:
    from mapdoc.upstream.read.page import Page

_Entry = tuple[Text | None, PassageKind, str | None]
"""A text, its kind, and the parameter that it is about."""

# An example's marker has a rule of its own.
_COMMENT = re.compile(r"#(?<![^\s]#)(?: *[A-Za-z]+ *写法)?([^\r\n]*)")


def code_of(examples: Iterable[Example]) -> Iterator[Located]:
    for example in examples:
        for code in (example.setup, example.torch, example.paddle, example.code):
            if isinstance(code, Located):
                yield code


def record_passages(record: Record, source: Source) -> list[Passage]:
    texts: list[_Entry] = [(record.description, "note", None), (record.reason, "note", None)]
    for section in record.sections:
        texts.append((section.prose, "paragraph", None))
        texts += [(row.note, "note", _first(row.torch or row.paddle)) for row in section.params]
        texts += [(older.note, "note", None) for older in section.older]
        texts.append((section.returns and section.returns.note, "note", None))
        texts.append((section.probe and section.probe.skip, "note", None))
    examples = record.all_examples
    for example in examples:
        texts += (example.title, "title", None), (example.note, "paragraph", None)
        texts.append((example.skip, "note", None))
    texts += [(caveat.note, "note", None) for caveat in record.caveats if caveat.note.zh]
    texts += [(alternative.note, "note", None) for alternative in record.alternatives]
    return _passages(texts, source) + _comments(code_of(examples), source)


def glossary_passages(glossary: GlossaryFile, source: Source) -> list[Passage]:
    texts: list[_Entry]
    texts = [(term.note, "note", _first(term.torch or term.paddle)) for term in glossary.terms]
    return _passages(texts + [(c.note, "note", None) for c in glossary.caveats.values()], source)


def page_passages(page: "Page") -> list[Passage]:
    examples = [example for section in page.sections for example in section.examples]
    # A phrase above a code block labels it, as a heading would.
    labels = {text.start for example in examples for text in example.prose if "，" not in text}
    passages = []
    for text in page.paragraphs:
        kind: PassageKind = "title" if text.start in labels else "paragraph"
        is_indented_code = page.source.text.endswith(("    ", "\t"), 0, text.start)
        passages.append(Passage(text, kind, fixable=not is_indented_code))
    linked = [page.title and page.title.heading]
    for section in page.sections:
        linked += [block.heading for block in (section.torch, section.paddle) if block]
        for row in section.rows:
            # A `|` inside the note cuts it in two, which the reader has reported.
            kind = "note" if len(row.cells) == 3 else "title"
            passages.append(Passage(row.note, kind, _first(row.torch or row.paddle)))
            if row.is_returns:
                passages += [Passage(cell, "title") for cell in row.cells[:2]]
    skipped = {heading.line.start for heading in linked if heading}
    passages += [Passage(h.text, "title") for h in page.headings if h.line.start not in skipped]
    return passages + _comments((fence.code for fence in page.fences), page.source)


def _first(names: tuple[str, ...]) -> str | None:
    return names[0] if names else None


def _passages(texts: Iterable[_Entry], source: Source) -> list[Passage]:
    passages = []
    for text, kind, param in texts:
        if text:
            passages.append(Passage(text.zh, kind, param))
            if text.en:
                passages.append(Passage(text.en, kind, param, english=True))
    if "&" not in source.text:
        return passages
    # Through an alias, a note may also be code or a name, which a fix would change with it.
    uses = Counter(scalar.start for scalar in scalars(parse_tree(source, [])))
    roles = [(getattr(p.text, "start", -1), p.kind, p.english) for p in passages]
    alike = Counter(roles)
    return [
        passage._replace(fixable=alike[role] >= uses[role[0]])
        for passage, role in zip(passages, roles, strict=True)
    ]


def scalars(node: Node) -> Iterator[Located]:
    """Each key and value below `node`. An aliased scalar is yielded once for each use."""
    if isinstance(node, (Table, Items)):
        for child in [*node, *node.values()] if isinstance(node, Table) else node:
            yield from scalars(child)
    elif node is not None:
        yield node


def _comments(blocks: Iterable[Located], source: Source) -> list[Passage]:
    return [
        Passage(located(comment[1], comment.start(1)), "comment", fixable=False)
        for code in blocks
        if "#" in code and not code.isascii()
        for comment in _COMMENT.finditer(source.text, code.start, code.end)
        if not comment[1].isascii()
    ]
