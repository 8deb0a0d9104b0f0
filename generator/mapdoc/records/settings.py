"""A project's `mappings/_config.yaml`."""

from typing import Annotated as Key
from typing import Literal, NamedTuple

from mapdoc.records.fields import NO_ENTRIES, Entries, Text

FORMAT = 1

Language = Literal["zh", "en"]


class Settings(NamedTuple):
    """A project's settings. Paths start at the project's root and stay inside it."""

    format: Key[int, "The version of the record, glossary and settings formats."] = FORMAT
    title: Key[Text | None, "The site's name."] = None
    languages: Key[tuple[Language, ...], "The site's languages, the main one first."] = ("zh",)
    frameworks: Key[
        Entries, "The versions of `torch`, `paddle` and `torchvision` that records describe."
    ] = NO_ENTRIES
    source_url: Key[str | None, "Where the project's files can be read on the web."] = None
    templates: Key[str | None, "A folder whose templates replace the packaged ones."] = None
    theme: Key[str | None, "A folder whose files replace those of the packaged theme."] = None
    link_lists: Key[tuple[str, ...], "`objects.inv` files or page lists to check links by."] = ()
    guides: Key[tuple[str, ...], "Markdown guides whose code `mapdoc verify` runs."] = ()
