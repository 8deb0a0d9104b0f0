"""Recipes and rewrites: the code that takes the place of a call, in a record or the glossary."""

from collections.abc import Iterator

from mapdoc.calls.syntax import RESULT, names_read
from mapdoc.catalogue.decisions import shared_conversion
from mapdoc.lint import tables
from mapdoc.lint.expressions import expression_faults, parameters_of, shim_names
from mapdoc.lint.rule import Hit, SharedFile, Subject, rule
from mapdoc.records.glossary import GlossaryFile
from mapdoc.records.signature import bare_names


@rule("recipe/invalid", "yaml")
def invalid_recipe(subject: Subject) -> Iterator[Hit]:
    """A `recipe` is not a Paddle expression over the source's parameters, or loses a required one.

    Give a parameter that does not matter a row with `action: drop`.

    Bad:
        api: torch.relu
        signature: (input)
        recipe: torch.where(input > 0, input, 0)

    Good:
        api: torch.relu
        signature: (input)
        recipe: paddle.where(input > 0, input, 0)
    """
    for variant in subject.mapping.variants:
        if not (recipe := variant.section.recipe):
            continue
        known = parameters_of(subject.mapping.api, variant) | shim_names(subject.mapping)
        if faults := list(expression_faults(subject.source, recipe, known)):
            yield from faults
            continue
        decided = (pair.row.torch for pair in variant.pairs if pair.action)
        used = names_read(recipe).union(*map(bare_names, decided))
        for parameter in tables.needing_rows(variant, "torch") if used else ():
            if parameter.required and used.isdisjoint((parameter.name, f"{parameter.name}_")):
                message = f"The recipe never uses `{parameter.name}`, which every call passes."
                yield Hit(subject.source.offset(recipe), message, parameter.name)


@rule("recipe/invalid-older", "yaml")
def invalid_older(subject: Subject) -> Iterator[Hit]:
    """An entry of `older` changes nothing, or its code is no Paddle expression over the parameters.

    Bad:
        api: torch.Tensor.long
        signature: ()
        older: [{recipe: x.astype('int64')}]

    Good:
        api: torch.Tensor.long
        signature: ()
        older: [{recipe: self.astype('int64')}]
    """
    for variant in subject.mapping.variants:
        for older in variant.section.older:
            if not (older.paddle or older.recipe or older.params):
                yield Hit(older.at, "An older spelling needs `paddle`, `recipe` or `params`.")
            known = parameters_of(subject.mapping.api, variant) | shim_names(subject.mapping)
            if older.recipe:
                yield from expression_faults(subject.source, older.recipe, known)
            row_codes = (code for row in older.params for code in (row.set, row.convert))
            for code in filter(None, row_codes):
                yield from expression_faults(subject.source, code, known | {RESULT})


@rule("recipe/unconverted", "yaml", needs="rows")
def unconverted(subject: Subject) -> Iterator[Hit]:
    """A row passes an argument on as it is, and the glossary says that Paddle reads it otherwise.

    Bad:
        api: torch.nn.BatchNorm2d
        params: [{torch: momentum, paddle: momentum, set: '0.1'}]

    Good:
        api: torch.nn.BatchNorm2d
        params: [{torch: momentum, paddle: momentum, convert: 1 - momentum}]
    """
    for pair in tables.pairs(subject):
        code = shared_conversion(subject.glossary, subject.mapping.api, pair.row)
        if code and not pair.action:
            message = f"Paddle reads `{pair.name}` in another way. Add `convert: {code}`."
            yield Hit(pair.row.at, message, pair.name)


@rule("recipe/invalid-term", "glossary")
def invalid_term(file: SharedFile[GlossaryFile]) -> Iterator[Hit]:
    """A term's `convert` is not a Paddle expression that rewrites `result`, or else its `into`.

    Bad (mappings/_glossary.yaml):
        terms: [{torch: dtype, convert: input.astype(dtype)}]

    Good (mappings/_glossary.yaml):
        terms: [{torch: dtype, convert: input.astype(dtype), into: input}]
    """
    source, glossary = file
    for term in glossary.terms:
        if not (term.convert and term.torch):
            if term.convert or term.into:
                yield Hit(term.at, "A rewrite needs both `torch` and `convert`.")
        elif faults := list(expression_faults(source, term.convert, None)):
            yield from faults
        elif term.convert != "..." and (RESULT in names_read(term.convert)) == bool(term.into):
            message = "Either rewrite `result`, or name the parameter that takes this in `into`."
            yield Hit(source.offset(term.convert), message)
