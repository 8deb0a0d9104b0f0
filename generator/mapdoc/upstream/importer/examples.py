"""An example as a record holds it: plain text, and code without trailing blanks."""

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.records.fields import Text
from mapdoc.records.model import Example, Section
from mapdoc.upstream.escaping import unescape
from mapdoc.upstream.example_choice import chosen_examples
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.page import Marker


def import_example(example: Example, markers: dict[str, Marker], report: ImportReport) -> Example:
    """`markers` holds the section's markers by their lines."""
    if example.code:
        message = "This block is not a PyTorch half and a Paddle half, so it is kept as `code`."
        report.add("unstructured", example.at, message)
    notes = [unescape(example.note.zh)] if example.note else []
    setup = example.setup
    lead = [line.strip() for line in (setup or "").splitlines() if line.strip()]
    if lead and all(line.startswith("#") for line in lead):
        notes.append("\n".join(line.lstrip("# ") for line in lead).strip())
        setup = None
    note = "\n\n".join(filter(None, notes))
    title = unescape(example.title.zh) if example.title else None
    return example._replace(
        title=Text(title) if title else None,
        note=Text(note) if note else None,
        setup=_tidy(setup),
        torch=_tidy(_less_marker(example.torch, markers)),
        paddle=_tidy(_less_marker(example.paddle, markers)),
        code=_tidy(example.code),
    )


def with_all_examples_shown(section: Section, variant: Variant, category: Category) -> Section:
    """Marks the examples that no row calls for, so that the rendered page keeps them."""
    if category is Category.RENAMED or not category.folder:
        return section
    shown = chosen_examples(variant._replace(section=section), category)
    examples = (
        example._replace(markdown=place not in shown)
        for place, example in enumerate(section.examples)
    )
    return section._replace(examples=tuple(examples))


def _less_marker(code: str | None, markers: dict[str, Marker]) -> str | None:
    first, _, rest = (code or "").partition("\n")
    marker = markers.get(first.strip())
    return f"# {marker.remark}\n{rest}" if marker and marker.remark else code


def _tidy(code: str | None) -> str | None:
    lines = [line.rstrip() for line in (code or "").rstrip().split("\n")]
    # With a final line break, YAML writes a block as `|`.
    return ("\n".join(lines) + "\n" if len(lines) > 1 else lines[0]) or None
