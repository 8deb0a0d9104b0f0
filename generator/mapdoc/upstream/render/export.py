"""A page's entry in `api_difference_info.json`."""

from typing import Any

from mapdoc.catalogue.links import link_of
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.markdown import one_line
from mapdoc.records.model import Record, Target
from mapdoc.records.signature import Signature
from mapdoc.upstream.render.table import MarkdownRow


def export_entry(mapping: Mapping, path: str, rows: list[MarkdownRow]) -> dict[str, Any]:
    """The JSON entry of a page's first section. A key is omitted if the page lacks that part."""
    variant = mapping.variants[0]
    entry = {
        "source_file": path,
        "src_api": mapping.api,
        "mapping_type": mapping.category.label,
        **_side("src", mapping.record, variant.torch),
    }
    if target := variant.section.paddle:
        entry |= _side("dst", target, variant.paddle)
    if rows:
        entry["args_mapping"] = [
            {"src_arg": row.torch, "dst_arg": row.paddle, "note": row.description + row.verdict}
            for row in rows
        ]
    return entry


def _side(prefix: str, side: Record | Target, signature: Signature | None) -> dict[str, Any]:
    call: dict[str, Any] = {"api_name": side.api}
    if signature:
        call["args"] = [
            {
                "arg_name": item.name,
                "arg_type": item.annotation and one_line(item.annotation),
                "arg_default": item.default and one_line(item.default),
            }
            for item in signature.items
        ]
    return {
        f"{prefix}_api": side.api,
        f"{prefix}_api_url": link_of(side) or "",
        f"{prefix}_signature": [call],
    }
