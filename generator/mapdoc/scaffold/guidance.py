"""The comments in a newly generated record, which tell its author what to do next."""

from collections.abc import Iterator

from mapdoc.catalogue.mapping import Pair, Variant, resolve
from mapdoc.catalogue.pairing import is_guess
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Record
from mapdoc.records.writer import to_yaml

_ROW_START = "  - "


def with_guidance(record: Record, glossary: Glossary) -> str:
    """The record as YAML, with a comment above each undecided row and the next steps below.

    Each comment starts with `TODO`, so that lint fails until it is deleted.
    """
    if record.alias_of:
        return to_yaml(record)
    variant = resolve(record, "", glossary).variants[0]
    head, key, table = to_yaml(record).partition("\nparams:\n")
    pairs = iter(variant.pairs)
    lines = []
    for line in table.splitlines(keepends=True):
        if line.startswith(_ROW_START) and (pair := next(pairs, None)):
            questions = enumerate(_questions(variant, pair))
            lines += [f"  # {'TODO: ' * (not place)}{text}\n" for place, text in questions]
        lines.append(line)
    steps = [f"# {number}. {step}\n" for number, step in enumerate(_next_steps(record), 1)]
    return "".join([head, key, *lines, "\n# TODO: take these steps.\n", *steps])


def _next_steps(record: Record) -> list[str]:
    if record.main.paddle:
        decide = "Check the rows, and answer any comment above one." if record.main.params else None
    else:
        decide = "Add `paddle` or a `recipe`, or else `state: missing` and a `reason`."
    steps = (
        "Fill in the placeholders: say in Chinese what the API and each parameter do.",
        "To add English to a text, write it as `{zh: …, en: …}`.",
        decide,
        "Delete the comments. Then run `lint-mappings` until it passes, and\n"
        f"#    `mapdoc verify {record.api}`, which needs torch and Paddle.",
    )
    return [step for step in steps if step]


def _questions(variant: Variant, pair: Pair) -> Iterator[str]:
    """The comments for a row that still needs a decision."""
    row = pair.row
    if is_guess(row):
        yield f"Paired by position. Check that `{row.paddle[0]}` does the job of `{pair.name}`."
    if pair.default_differs and row.set is None:
        yield "The defaults differ. Add `set: VALUE`, or `same_default: true` if they act alike."
    if not row.paddle and not pair.action:
        yield "Paddle lacks this. Add a `convert`, or `action: rewrite`, `drop` or `unsupported`."
        for name in _candidates(variant, pair):
            yield f"Or does `{name}` do its job? Then add `paddle: {name}`, and delete that row."
    if not (row.torch or row.set) and pair.paddle and pair.paddle.required:
        yield "Paddle requires this. Add `set: VALUE`, or pair it with the parameter that gives it."


def _candidates(variant: Variant, pair: Pair) -> list[str]:
    """Paddle's unpaired parameters that may match the torch one in `pair`, by name or position."""
    spare = [one.name for one in variant.pairs if not one.row.torch]
    torch, paddle = (one.positional if one else [] for one in (variant.torch, variant.paddle))
    by_place = dict(zip(torch, paddle[variant.receiver is not None :], strict=False))
    lacking = [one.name for one in variant.pairs if not (one.row.paddle or one.action)]
    if alike := [name for name in spare if _stems(name) & _stems(pair.name)]:
        return alike
    if len(spare) == len(lacking) == 1:
        return spare
    unclaimed = [name for name in spare if not any(_stems(name) & _stems(one) for one in lacking)]
    return [name for name in unclaimed if name == by_place.get(pair.name)]


def _stems(name: str) -> set[str]:
    return {word[:3] for word in name.lower().split("_")}
