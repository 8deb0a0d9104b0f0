"""The MyST files that Sphinx reads: the manual, and one for each generated document."""

import re
from pathlib import Path

from mapdoc.core.resources import bundled
from mapdoc.views.addresses import source_copy
from mapdoc.website.language_site import Document

_ASCII_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def manual_files() -> dict[str, bytes]:
    docs = bundled("site/docs")
    files = sorted(file for file in docs.rglob("[!.]*") if file.is_file())
    return {f"manual/{file.relative_to(docs).as_posix()}": file.read_bytes() for file in files}


def update_sources(folder: Path, documents: dict[str, Document], versions: dict[str, str]) -> bool:
    """Bring `folder`, which holds documents in these `versions`, up to date. Was it behind?

    Sphinx then rebuilds the documents whose files are new, as it does in any project.
    """
    files = {} if versions else manual_files()
    for name, document in documents.items():
        if versions.get(name) != document.version and not document.is_short:
            files[f"{name}.md"] = _myst(document).encode(errors="replace")
    short = changed_short_pages(documents, versions)
    gone = versions.keys() - documents.keys()
    for name in gone | (versions.keys() & short):
        for path in (f"source/{name}.md", f"html/{name}.html", f"html/{source_copy(name)}"):
            (folder / path).unlink(missing_ok=True)
    for parent in {path.rpartition("/")[0] for path in files}:
        (folder / "source" / parent).mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / "source" / path).write_bytes(content)
    return bool(files or gone or short)


def changed_short_pages(documents: dict[str, Document], versions: dict[str, str]) -> list[str]:
    pages = documents.items()
    return [name for name, page in pages if page.is_short and versions.get(name) != page.version]


def _myst(document: Document) -> str:
    """A record's text is never in it, so MyST cannot take any of that for markup."""
    title = _ASCII_PUNCTUATION.sub(r"\\\g<0>", document.title)
    return f"# {title}\n\n```{{mapdoc-body}} {document.version}\n```\n"
