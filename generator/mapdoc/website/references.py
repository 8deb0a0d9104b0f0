"""Code in the manual that is an API's name leads to its page, as `{py:obj}` does.

A guide can so stay plain Markdown, which reads well where roles are not understood.
"""

import re

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from mapdoc.catalogue.names import usual_names

_DOTTED_NAME = re.compile(r"(\w+)((?:\.\w+)+)")
_NOT_FOR_LINKS = (nodes.title, nodes.reference, addnodes.pending_xref)


def refer_to_apis(app: Sphinx, doctree: nodes.document) -> None:
    """Sphinx leaves the code as it is where no such API has a record."""
    imports = usual_names()["imports"]
    for code in list(doctree.findall(nodes.literal)):
        name = _DOTTED_NAME.fullmatch(code.astext())
        if name and name[1] in imports and _may_link(code):
            reference = addnodes.pending_xref(
                "", refdomain="py", reftype="obj", reftarget=imports[name[1]] + name[2]
            )
            code.parent.replace(code, reference)
            reference.append(code)


def _may_link(node: nodes.Element) -> bool:
    return not isinstance(node, _NOT_FOR_LINKS) and (node.parent is None or _may_link(node.parent))
