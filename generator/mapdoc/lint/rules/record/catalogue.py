"""Rules that compare records with one another, or with the glossary."""

import re
from collections import Counter
from collections.abc import Iterator

from mapdoc.catalogue.defaults import default_value
from mapdoc.lint import tables
from mapdoc.lint.rule import Fact, FactGroup, FactHit, Hit, Subject, rule
from mapdoc.records.naming import UPPER, family_of

_MAX_ALIAS_STEPS = 20


def _with_another(group: list[Fact]) -> Iterator[tuple[Fact, Fact]]:
    """Pair each fact with some other fact of the group, to name in the message."""
    return ((fact, group[fact is group[0]]) for fact in group)


def _in_minority(group: list[Fact]) -> Iterator[tuple[Fact, Fact]]:
    """Pair each fact that differs from the commonest value with a fact that has that value.

    If two values tie for commonest, the facts of both are yielded, each with one that differs.
    """
    counts = Counter(fact.value for fact in group).most_common(2)
    if len(counts) == 2:
        usual, next_usual = (next(f for f in group if f.value == value) for value, _ in counts)
        for fact in group:
            if fact.value != usual.value:
                yield fact, usual
            elif counts[0][1] == counts[1][1]:
                yield fact, next_usual


def _api_facts(subject: Subject) -> Iterator[Fact]:
    api = subject.mapping.record.api
    yield Fact(api, offset=subject.source.offset(api))


@rule("catalogue/repeated-api", "catalogue", facts=_api_facts)
def repeated_api(group: FactGroup) -> Iterator[FactHit]:
    """Two files are about one API.

    Bad (mappings/torch/torch.abs.yaml):
        api: torch.abs

    Bad (mappings/torch/torch.abs.yml):
        api: torch.abs

    Good:
        api: torch.abs
    """
    for fact, other in _with_another(group.facts):
        yield fact, f"{other.path} is also about `{fact.api}`. Merge the two."


def _number_facts(subject: Subject) -> Iterator[Fact]:
    if (number := subject.mapping.record.number) is not None:
        key = re.search(r"(?m)^\W*number\b", subject.source.text[:4096])
        yield Fact(number, offset=key.end() - len("number") if key else 0)


@rule("catalogue/repeated-number", "catalogue", facts=_number_facts)
def repeated_number(group: FactGroup) -> Iterator[FactHit]:
    """Two records have one tracking number.

    Sample:
          api: torch.abs
          number: 7

    Sample:
          api: torch.neg
        - number: 7
        + number: 8
    """
    for fact, other in _with_another(group.facts):
        yield fact, f"`{other.api}` also has number {fact.key}. Give one of them another."


def _path_facts(subject: Subject) -> Iterator[Fact]:
    mapping = subject.mapping
    yield Fact(mapping.path.lower(), offset=subject.source.offset(mapping.record.api))


@rule("catalogue/case-collision", "catalogue", facts=_path_facts)
def case_collision(group: FactGroup) -> Iterator[FactHit]:
    """Two files' names differ only in letter case, so macOS and Windows can hold only one.

    Bad (mappings/torch/torch.Tensor.t.yaml):
        api: torch.Tensor.t

    Bad (mappings/torch/torch.Tensor.T.yaml):
        api: torch.Tensor.T

    Good (mappings/torch/torch.Tensor.t.yaml):
        api: torch.Tensor.t

    Good (mappings/torch/torch.Tensor.T__upper.yaml):
        api: torch.Tensor.T
    """
    for fact, other in _with_another(group.facts):
        stem = min(fact.api, other.api) + UPPER
        yield fact, f"This name and {other.path} differ only in case. Name one file `{stem}`."


def _alias_facts(subject: Subject) -> Iterator[Fact]:
    if subject.is_in_catalogue:
        record = subject.mapping.record
        yield Fact(record.api, record.alias_of, subject.source.offset(record.alias_of or ""))


@rule("catalogue/broken-alias", "catalogue", facts=_alias_facts, least_facts=1)
def broken_alias(group: FactGroup) -> Iterator[FactHit]:
    """An alias names an API that has no record, or aliases lead round in a circle.

    Bad:
        api: torch.absolute
        alias_of: torch.abs

    Good:
        api: torch.absolute
        alias_of: torch.abs

    Good:
        api: torch.abs
        paddle: {api: paddle.abs}
    """
    for fact in (fact for fact in group.facts if fact.value):
        if not group.lookup(fact.value):
            yield fact, f"`{fact.value}` has no record. Add it, or correct the name."
            continue
        step = fact
        for _ in range(_MAX_ALIAS_STEPS):
            if not step.value or not (following := group.lookup(step.value)):
                break
            step = following[0]
        else:
            yield fact, "These aliases never reach a mapping. Name the API that has one."


def _signature_facts(subject: Subject) -> Iterator[Fact]:
    for variant in subject.mapping.variants:
        target, signature = variant.section.paddle, variant.paddle
        if not (target and signature and tables.is_complete(signature)):
            continue
        if subject.mapping.record.overloads or not subject.compares_signature(variant, target.api):
            continue
        items = [
            item for item in signature.parameters.values() if item.name not in ("name", "self")
        ]
        # Real overloads differ in what they require, so only signatures alike in that are compared.
        required = tuple(item.name for item in items if item.default is None)
        optional = tuple(
            (item.name, str(default_value(item.default)))
            for item in items
            if item.default is not None
        )
        yield Fact((target.api, required), optional, subject.source.offset(target.signature or ""))


@rule("catalogue/two-signatures", "catalogue", "warning", facts=_signature_facts)
def two_signatures(group: FactGroup) -> Iterator[FactHit]:
    """Records give one Paddle API different optional parameters or defaults.

    One of them is out of date. Signatures that require different parameters count as overloads.

    Sample:
          api: torch.trace
          paddle: {api: paddle.trace, signature: "(x, offset=0)"}

    Sample:
          api: torch.Tensor.trace
        - paddle: {api: paddle.trace, signature: "(x, offset=1)"}
        + paddle: {api: paddle.trace, signature: "(x, offset=0)"}
    """
    for fact, other in _in_minority(group.facts):
        names = sorted({name for name, _ in {*fact.value} ^ {*other.value}})
        place = f"at `{names[0]}`" if names else "in its order"
        message = f"`{other.api}` gives `{fact.key[0]}` another signature: it differs {place}."
        yield fact, f"{message} Update the older one."


def _decision_facts(subject: Subject) -> Iterator[Fact]:
    variant = subject.mapping.variants[0]
    for pair in variant.pairs:
        is_listed = variant.paddle and variant.paddle.get(pair.name)
        if pair.action and tables.is_torch_only(pair) and not is_listed:
            family = family_of(subject.mapping.api)
            yield Fact((family, pair.name), pair.action, pair.row.at, pair.name)


@rule("catalogue/siblings-disagree", "catalogue", "warning", facts=_decision_facts)
def siblings_disagree(group: FactGroup) -> Iterator[FactHit]:
    """Sibling APIs decide differently about a parameter that Paddle lacks in all of them.

    Siblings are a function, its `Tensor` method and their in-place twins; the `1d`, `2d` and `3d`
    forms of a layer; and the forms of an `amp` API for each device.

    Sample:
          api: torch.nn.MaxPool1d
        - params: [{torch: dilation, action: drop}]
        + params: [{torch: dilation, action: unsupported}]

    Sample:
          api: torch.nn.MaxPool2d
          params: [{torch: dilation, action: unsupported}]
    """
    for fact, other in _in_minority(group.facts):
        message = f"`{fact.param}` is `{fact.value}` here, but `{other.value}` in `{other.api}`."
        yield fact, f"{message} Decide alike, or ignore this rule with the reason."


@rule("catalogue/against-glossary", "record", "warning", needs="rows")
def against_glossary(subject: Subject) -> Iterator[Hit]:
    """A row gives up on a parameter that the glossary can drop, or drops one that matters.

    A rewrite is never reported, since its example is its proof. A row with a note of its own is
    reported only for `unsupported` against `drop`: its parameter may mean something else.

    Sample:
          api: torch.autocast
        - params: [{torch: device_type, action: unsupported}]
        + params: [{torch: device_type}]
    """
    for pair in tables.pairs(subject):
        own = pair.row.action
        if own in ("drop", "unsupported") and tables.is_torch_only(pair):
            usual = subject.glossary.action(subject.mapping.api, pair.row)
            if usual not in (None, own) and (usual == "drop" or not pair.row.note):
                advice = subject.advice(
                    "Leave `action` out, or ignore this rule with the reason", "Say `可直接删除`"
                )
                message = f"`{pair.name}` is `{own}` here, but `{usual}` in the glossary. {advice}."
                yield Hit(pair.row.at, message, pair.name)
