"""Resolving an API with manual links taken from the project's `objects.inv` files or page lists."""

from mapdoc.catalogue.link_lists import with_inventory_links
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.resolving import resolve_api
from mapdoc.records.project import Project


def resolve_with_links(project: Project, mapping: Mapping, real: Mapping | None) -> Resolved:
    """As `resolve_api`, with each link taken from the project's `link_lists` where they have it."""
    linked = with_inventory_links(project, mapping)
    # `Resolved` tells an alias by whether the two are one object.
    real = linked if real is mapping else real and with_inventory_links(project, real)
    return resolve_api(project, linked, real)
