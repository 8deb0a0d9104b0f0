"""Short pages for the APIs that have no mapping of their own, so that each keeps its address.

They bypass Sphinx, which takes as long over a short page as over a whole one.
"""

from mapdoc.website.frame import LANGUAGE_TAGS
from mapdoc.website.language_site import LanguageSite


def forwarding_pages(site: LanguageSite) -> dict[str, str]:
    catalogue = site.records.catalogue
    frame = {"title": site.title, "language": LANGUAGE_TAGS[site.language]}
    return {
        f"{site.addresses.page(api)}.html": site.fragments.render("forwarding", row=row, **frame)
        for api, row in site.rows.items()
        if not catalogue.mappings[api].has_page
    }
