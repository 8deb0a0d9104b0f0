"""Whether every real way to call the source API fits one of a record's signatures."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.catalogue.drift import compare, is_open
from mapdoc.lint.real_apis import snapshot_of
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.signature import Signature, parse_signature


class _Call(NamedTuple):
    positional: list[str]
    keywords: list[str]

    def fits(self, signature: Signature) -> bool:
        keywords = [ast.keyword(name, ast.Name(name)) for name in self.keywords]
        try:
            bind(signature, [ast.Name(name) for name in self.positional], keywords)
        except Mismatch:
            return False
        return True

    def __str__(self) -> str:
        return f"({', '.join([*self.positional, *(f'{name}=...' for name in self.keywords)])})"


def _calls(real: Signature, by_name: bool) -> Iterator[_Call]:
    """The shortest call, the longest by position and, with `by_name`, the longest by keyword."""
    public = [one for one in real.parameters.values() if not one.name.startswith("_")]
    places = [one.name for one in public if one.kind == "positional"]
    required = [one.name for one in public if one.required]
    keywords = [name for name in required if name not in places]
    if any(one.kind == "args" for one in public):
        yield _Call([*places, "a", "b"], keywords)
        return
    yield _Call([name for name in required if name in places], keywords)
    yield _Call(places, keywords)
    if by_name:
        yield _Call([], [one.name for one in public if one.kind != "kwargs"])


@rule("framework/omitted-overload", "framework-yaml", "warning")
def omitted_overload(subject: Subject) -> Iterator[Hit]:
    """A valid call of the source API fits none of the record's signatures, so it cannot convert.

    Give a default to the parameter that may be left out, or add the signature under `overloads`.

    Sample:
          api: torch.sparse.mm
        - signature: (sparse, dense, reduce)
        + signature: (sparse, dense, reduce='sum')
    """
    mapping = subject.mapping
    api = snapshot_of(subject.project).usable(mapping.api)
    variants = [variant for variant in mapping.variants if variant.torch]
    written = [variant.torch for variant in variants if variant.torch]
    if not (api and written) or is_open(api) or any(one.problem for one in written):
        return
    unlisted = [text for text in api.signatures if parse_signature(text) not in written]
    # A signature that is wrong has its own findings.
    if not unlisted or any(compare(variant, "torch", api) for variant in variants):
        return
    # Beside `*args`, the other overloads only say what it may hold, and no call spells their names.
    by_name = not any(item.kind == "args" for one in written for item in one.items)
    for text in unlisted:
        for call in _calls(parse_signature(text), by_name):
            if not any(map(call.fits, written)):
                message = f"The valid call `{mapping.api}{call}` fits no signature here. "
                message += f"Allow for `{text}` with a default, or under `overloads`."
                yield Hit(subject.source.offset(variants[0].section.signature or ""), message)
                break
