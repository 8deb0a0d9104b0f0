"""Rules that find a signature that is malformed, or that is missing where the table needs it."""

from collections.abc import Iterator

from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.signature import Signature

_CONSTANTS = {
    "true": "True",
    "ture": "True",
    "false": "False",
    "flase": "False",
    "fasle": "False",
    "none": "None",
    "null": "None",
}


def _signatures(subject: Subject) -> Iterator[tuple[str, Signature]]:
    for variant in subject.mapping.variants:
        section = variant.section
        if variant.torch and section.signature is not None:
            yield section.signature, variant.torch
        if variant.paddle and section.paddle and section.paddle.signature is not None:
            yield section.paddle.signature, variant.paddle


@rule("signature/unparsable", "record")
def unparsable(subject: Subject) -> Iterator[Hit]:
    """A signature does not parse.

    Write the parameters in brackets, as `def` would. What manuals write and Python does not, such
    as `*size, *` or `from=0`, is accepted.

    Sample:
          api: torch.softmax
        - signature: (input, dim=None dtype=None)
        + signature: (input, dim=None, dtype=None)
    """
    for text, signature in _signatures(subject):
        if signature.problem:
            offset, cause = signature.problem
            yield Hit(subject.source.offset(text, offset), cause)


@rule("signature/invalid-default", "record")
def invalid_default(subject: Subject) -> Iterator[Hit]:
    """A default is misspelled, or has typographic quotes.

    Sample:
          api: torch.sum
        - signature: (input, keepdim=false)
        + signature: (input, keepdim=False)
    """
    for text, signature in _signatures(subject):
        for item in signature.parameters.values():
            default = item.default or ""
            meant = _CONSTANTS.get(default.lower(), default)
            if default.startswith(("‘", "’", "“", "”")):
                meant = f"'{default.strip('‘’“”')}'"
            if meant != default:
                message = f"`{default}` is not a Python value. Write `{meant}`."
                yield Hit(subject.source.offset(text, item.offset), message, item.name)


@rule("signature/missing", "record")
def missing(subject: Subject) -> Iterator[Hit]:
    """The table pairs parameters, but a side has no signature to hold them against.

    Only an attribute goes without a signature.

    Sample:
          api: torch.abs
        + signature: (input)
          paddle: {api: paddle.abs, signature: (x)}
          params: [{torch: input, paddle: x, note: 输入。}]
    """
    for section in subject.mapping.record.sections:
        row = next((row for row in section.params if row.torch and row.paddle), None)
        if row and section.signature is None:
            message = f"Give the source API's signature, which must list `{row.torch[0]}`."
            yield Hit(row.at, message)
        if row and section.paddle and section.paddle.signature is None:
            message = f"Give the signature of `{section.paddle.api}`, with `{row.paddle[0]}` in it."
            yield Hit(section.paddle.at, message)
