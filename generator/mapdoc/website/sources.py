"""What Sphinx is given: the manual's MyST files, and the generated pages that are out of date."""

from pathlib import Path

from mapdoc.core.resources import bundled
from mapdoc.views.addresses import source_copy
from mapdoc.website.language_site import Document


def manual_files() -> dict[str, bytes]:
    docs = bundled("site/docs")
    files = sorted(file for file in docs.rglob("[!.]*") if file.is_file())
    return {f"manual/{file.relative_to(docs).as_posix()}": file.read_bytes() for file in files}


def write_manual(folder: Path) -> None:
    for path, content in manual_files().items():
        file = folder / "source" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def remove_outdated(
    folder: Path, documents: dict[str, Document], versions: dict[str, str]
) -> list[Document]:
    """`versions` are those of the pages in `folder`. Returns the documents to write."""
    outdated = [page for name, page in documents.items() if versions.get(name) != page.version]
    for name, version in versions.items():
        if name not in documents or documents[name].version != version:
            for path in (f"{name}.html", source_copy(name)):
                (folder / "html" / path).unlink(missing_ok=True)
    return outdated
