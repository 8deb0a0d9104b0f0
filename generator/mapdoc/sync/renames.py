"""Finding a parameter's new name, and carrying it into a record."""

import ast
from collections.abc import Mapping

from mapdoc.calls.syntax import names_read, own_names, parse_expression
from mapdoc.catalogue.defaults import same_default
from mapdoc.observed.listing import Api
from mapdoc.records.signature import Signature


def find_renames(old: Signature, new: Signature, api: Api) -> dict[str, str]:
    """A name that is gone, where an alias or the same place and default point to a new one."""
    renames = {name: api.aliases[name] for name in old.parameters if name in api.aliases}
    for was, now in zip(old.parameters.values(), new.parameters.values(), strict=False):
        alike = was.default == now.default or same_default(was.default or "", now.default or "?")
        if alike and was.kind == now.kind != "keyword" and "name" not in (was.name, now.name):
            renames.setdefault(was.bare_name, now.bare_name)
    return {was: now for was, now in renames.items() if not (new.get(was) or old.get(now))}


def renamed_names(names: tuple[str, ...], renames: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(renames.get(name, name) for name in names)


def renamed_code(code: str | None, renames: Mapping[str, str]) -> str | None:
    """Only variables change, and none to a name that the code already has for another thing."""
    if code is None or not renames or (tree := parse_expression(code)) is None:
        return code
    read = names_read(code)
    taken = read | own_names(tree)
    renames = {old: new for old, new in renames.items() if old in read and new not in taken}
    variables = [n for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id in renames]
    # A node's columns count bytes.
    lines = code.strip().encode().split(b"\n")
    for node in sorted(variables, key=lambda node: -node.col_offset):
        line, new = lines[node.lineno - 1], renames[node.id].encode()
        lines[node.lineno - 1] = line[: node.col_offset] + new + line[node.end_col_offset :]
    return code.replace(code.strip(), b"\n".join(lines).decode()) if variables else code
