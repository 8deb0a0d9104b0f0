"""Examples converted for older releases of Paddle, to test calls that cannot be probed."""

import ast
from collections.abc import Iterator

from mapdoc.calls.facts import Circumstances
from mapdoc.calls.syntax import nodes_added, parse_module
from mapdoc.catalogue.load import packaged_mapping, packaged_project
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import Halves
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.catalogue.traits import traits_of
from mapdoc.conversion.call import Conversion
from mapdoc.conversion.features import features_of
from mapdoc.conversion.usual import convert_usual_code
from mapdoc.records.shims import source_of
from mapdoc.verify.job import ConvertedExample


def converted_examples(real: Mapping, place: int, variant: Variant) -> Iterator[ConvertedExample]:
    """Convert the section's examples, with `variant` standing in for section number `place`.

    Every other API in them is written in the form for its oldest release.
    """
    own = real._replace(variants=(*real.variants[:place], variant, *real.variants[place + 1 :]))

    def newest(api: str) -> Mapping | None:
        return real if api == real.api else packaged_mapping(api)

    def oldest(api: str) -> Mapping | None:
        if (found := newest(api)) is None:
            return None
        if found.api == real.api:
            return own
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
        # A spelling that is a call cannot be assigned to, and `scan` refuses such a use.
        if used and not code.why and parse_module(ast.unparse(code.tree)):
            paddle = f"{source_of(code.shims)}\n{ast.unparse(code.tree)}".strip()
            written = parse_module(example.paddle or "")
            yield ConvertedExample(
                Halves(example.setup or "", example.torch, paddle),
                {feature for one in used for feature in features_of(real, one)},
                {word for one in used for word in _words(one)},
                written is not None and ast.unparse(written) == ast.unparse(for_catalogue.tree),
                example.decisive,
            )


def _words(conversion: Conversion) -> set[str]:
    """The attributes and keywords in a converted call, apart from those inside its arguments."""
    assert conversion.paddle
    nodes = nodes_added(conversion.paddle, conversion.bindings[0].arguments.values())
    return {word for node in nodes if (word := getattr(node, "attr", getattr(node, "arg", "")))}
