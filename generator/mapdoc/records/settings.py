"""A project's `mappings/_config.yaml`."""

from fnmatch import fnmatchcase
from typing import Annotated as Key
from typing import Literal, NamedTuple

from mapdoc.records.fields import NO_ENTRIES, Entries, Text

FORMAT = 1

Language = Literal["zh", "en"]


class LeftOut(NamedTuple):
    """Public names that users do not call. Without a record, they do not count in the coverage."""

    names: Key[tuple[str, ...], "Full names, or patterns with `*`."]
    reason: Key[Text, "What they are, and what to use instead."]


class Settings(NamedTuple):
    """A project's settings. Paths start at the project's root and stay inside it."""

    format: Key[int, "The version of the record, glossary and settings formats."] = FORMAT
    title: Key[Text | None, "The site's name."] = None
    languages: Key[tuple[Language, ...], "The site's languages, the main one first."] = ("zh",)
    frameworks: Key[
        Entries, "The versions of `torch`, `paddle` and `torchvision` that records describe."
    ] = NO_ENTRIES
    site_url: Key[str | None, "Where the site is published. Markdown pages link to it."] = None
    source_url: Key[str | None, "Where the project's files can be read on the web."] = None
    templates: Key[str | None, "A folder whose templates replace the packaged ones."] = None
    theme: Key[str | None, "A folder whose files replace those of the packaged theme."] = None
    manual: Key[str | None, "A folder whose pages replace the manual on the site."] = None
    link_lists: Key[tuple[str, ...], "`objects.inv` files that give links, or lists of pages."] = ()
    guides: Key[tuple[str, ...], "Markdown guides whose code `mapdoc verify` runs."] = ()
    left_out: Key[tuple[LeftOut, ...], "Public names that need no record, with the reason."] = ()

    def reason_left_out(self, api: str) -> Text | None:
        """The reason of the first `left_out` group that matches the name, or None."""
        for group in self.left_out:
            if any(fnmatchcase(api, pattern) for pattern in group.names):
                return group.reason
        return None
