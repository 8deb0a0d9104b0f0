"""The Markdown pages that mapdoc made from records. A review reads the records instead."""

from contextlib import suppress

from mapdoc.core.outputs import MAX_BYTES, Digests, content_digest, manifest_name, parse_manifest
from mapdoc.findings.finding import Unreadable
from mapdoc.records.project import MAPPINGS, Project, is_record_path
from mapdoc.upstream.recognition import is_site_copy

_RENDER_MANIFEST = manifest_name("render")


class GeneratedPages:
    def __init__(self, project: Project, paths: set[str]) -> None:
        """`paths` are all the files of the revision."""
        self._paths = paths
        self._rendered: Digests = {}
        manifests = [path for path in paths if path.rpartition("/")[2] == _RENDER_MANIFEST]
        # Where the records are kept elsewhere, the pages are all that there is to review.
        if manifests and any(map(_is_record_of_any_project, paths)):
            for manifest in manifests:
                self._rendered |= _listed_files(project, manifest)

    def has(self, path: str, text: str) -> bool:
        """A rendered page that has been edited is the user's."""
        if is_site_copy(path, self._paths.__contains__):
            return True
        return path in self._rendered and content_digest(text) in self._rendered[path]


def _is_record_of_any_project(path: str) -> bool:
    return is_record_path(f"{MAPPINGS}/" + f"/{path}".partition(f"/{MAPPINGS}/")[2])


def _listed_files(project: Project, manifest: str) -> Digests:
    """Nothing for a damaged manifest, so that its pages are reviewed."""
    with suppress(Unreadable):
        if (source := project.read(manifest, MAX_BYTES)) and (stored := parse_manifest(source)):
            folder = manifest.removesuffix(_RENDER_MANIFEST)
            return {folder + path: digests for path, digests in stored.files.items()}
    return {}
