"""Examples that show a spelling where no probe can be made, written for older releases."""

import ast
from collections.abc import Iterator

from mapdoc.calls.facts import Circumstances
from mapdoc.calls.syntax import nodes_of, parse_module
from mapdoc.catalogue.load import packaged_mapping, packaged_project
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import Halves
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.catalogue.traits import traits_of
from mapdoc.conversion.features import features_of
from mapdoc.conversion.usual import convert_usual_code
from mapdoc.records.shims import source_of
from mapdoc.verify.job import ConvertedExample


def converted_examples(real: Mapping, place: int, variant: Variant) -> Iterator[ConvertedExample]:
    """Each torch half, converted with this spelling and the oldest of every other API."""
    own = real._replace(variants=(*real.variants[:place], variant, *real.variants[place + 1 :]))

    def newest(api: str) -> Mapping | None:
        return real if api == real.api else packaged_mapping(api)

    def oldest(api: str) -> Mapping | None:
        if (found := newest(api)) is None or found.api == real.api:
            return found and own
        last = (spellings_of(packaged_project(), found, one)[-1] for one in found.variants)
        return found._replace(variants=tuple(spelling.variant for spelling in last))

    for example in variant.section.examples:
        if example.skip or not (example.torch and (tree := parse_module(example.torch))):
            continue
        code, for_catalogue = (
            convert_usual_code(
                tree, load, lambda _, one: Circumstances(traits_of(one.api)), real.api
            )
            for load in (oldest, newest)
        )
        used = [use.conversion for use in code.uses if use.conversion.variant is variant]
        if used and not code.why:
            paddle = f"{source_of(code.shims)}\n{ast.unparse(code.tree)}".strip()
            nodes = nodes_of(*(conversion.code or "" for conversion in used))
            written = parse_module(example.paddle or "")
            yield ConvertedExample(
                Halves(example.setup or "", example.torch, paddle),
                {feature for one in used for feature in features_of(real, one)},
                {getattr(node, "attr", None) or getattr(node, "arg", "") for node in nodes},
                written is not None and ast.unparse(written) == ast.unparse(for_catalogue.tree),
            )
