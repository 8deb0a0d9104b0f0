"""Rules that an example's code is valid Python, and calls the right APIs with real keywords."""

from collections.abc import Iterator

from mapdoc.calls.operators import is_operator
from mapdoc.calls.syntax import dotted_name
from mapdoc.catalogue.mapping import Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import snippets, tables
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import bare, has_word, offset_of
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.model import Example

_MOST_CANDIDATES = 100


def _examples_and_remedies(subject: Subject) -> list[Example]:
    record = subject.mapping.record
    return record.all_examples + [Example(paddle=c.remedy) for c in record.caveats if c.remedy]


@rule("example/invalid-python", "yaml", needs="examples")
def invalid_python(subject: Subject) -> Iterator[Hit]:
    """An example or a remedy is not valid Python.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x)), paddle: paddle.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    for example in _examples_and_remedies(subject):
        for code in filter(None, (example.setup, example.torch, example.paddle, example.code)):
            yield from syntax_faults(subject, code, code)


def syntax_faults(subject: Subject, code: str, whole: str) -> Iterator[Hit]:
    """A hit for the first syntax error in `whole`, which is `code` with any ending added."""
    if error := snippets.syntax_error(whole):
        cause = "leave out the `>>>` prompts" if code.startswith(">>> ") else error[1]
        if snippets.is_in_prose(code, error[0]):
            cause = "start a line of text with `#`"
        message = f"This is not valid Python: {cause.rstrip('.?')}."
        yield Hit(subject.source.offset(code, error[0]), message)


@rule("example/wrong-framework", "yaml", needs="examples")
def wrong_framework(subject: Subject) -> Iterator[Hit]:
    """The Paddle half uses torch, or the torch half or the setup uses Paddle.

    `setup` is written in torch; the Paddle half gets equal tensors.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x), paddle: torch.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    for example in _examples_and_remedies(subject):
        yield from other_frameworks(subject, example)


def other_frameworks(subject: Subject, example: Example) -> Iterator[Hit]:
    parts = [(example.paddle, name, "Paddle") for name in TORCH_FAMILY]
    parts += [(code, "paddle", "torch") for code in (example.torch, example.setup)]
    for code, module, own in parts:
        if code and (uses := snippets.names_under(code, module)):
            message = f"This code is {own}'s, but it uses `{module}`. Write it in {own}."
            yield Hit(subject.source.offset(code, offset_of(uses[0][1], code)), message)


@rule("example/api-unused", "record", needs="examples")
def api_unused(subject: Subject) -> Iterator[Hit]:
    """An example's torch half never uses the API that it is about.

    Operators such as `__add__`, APIs that torch no longer has, and caveats' examples are exempt.

    Sample:
          api: torch.Tensor.abs
        - examples: [{torch: x.abs_(), paddle: x.abs_()}]
        + examples: [{torch: x.abs(), paddle: x.abs()}]
    """
    api = subject.mapping.api
    leaf = api.rpartition(".")[2]
    record = subject.mapping.record
    is_gone = record.is_gone or subject.says(record.main.prose, "[Tt]orch 已移除")
    if leaf.startswith("__") or is_gone:
        return
    for section in subject.mapping.record.sections:
        for example in section.examples:
            code = example.torch or (example.code if "orch 写法" in (example.code or "") else None)
            if code and not has_word(bare(code), leaf) and not has_word(example.setup or "", leaf):
                message = f"This example never uses `{api}`. Call it, or move the example."
                yield Hit(subject.source.offset(code), message)


@rule("example/target-unused", "record", "warning", needs="examples")
def target_unused(subject: Subject) -> Iterator[Hit]:
    """No example uses the Paddle API, but one uses a name that is nearly the same.

    Sample:
          api: torch.nn.Conv2d
          paddle: {api: paddle.nn.Conv2D}
        - examples: [{paddle: "paddle.nn.Conv1D(3, 8, 3)"}]
        + examples: [{paddle: "paddle.nn.Conv2D(3, 8, 3)"}]
    """
    for section in subject.mapping.record.sections:
        if section.paddle is None or is_operator(section.paddle.api):
            continue
        halves = [example.paddle for example in section.examples if example.paddle]
        leaf = section.paddle.api.rpartition(".")[2]
        if not halves or any(has_word(code, leaf) for code in halves):
            continue
        for call in snippets.calls(halves[0]):
            callee = dotted_name(call.func) or f".{getattr(call.func, 'attr', '')}"
            if _letters(callee.rpartition(".")[2]) == _letters(leaf):
                message = f"This calls `{callee}`, but the target is `{leaf}`. Use the target."
                yield Hit(subject.source.offset(halves[0], offset_of(call, halves[0])), message)
                break


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower()))


@rule("example/parameter-unused", "record", "warning", needs="examples")
def parameter_unused(subject: Subject) -> Iterator[Hit]:
    """The examples for a parameter that Paddle lacks never pass it.

    Sample:
          api: torch.abs
          signature: (input, *, out=None)
          params: [{torch: out}]
        - examples: [{for: out, torch: torch.abs(x)}]
        + examples: [{for: out, torch: "torch.abs(x, out=y)"}]
    """
    api = subject.mapping.api
    for variant in subject.mapping.variants:
        own = {pair.name for pair in variant.pairs if pair.torch and not pair.row.paddle}
        examples = [one for one in variant.section.examples if len(one.for_) == 1 and one.torch]
        labelled = [one for one in examples if one.for_[0] in own]
        shown = {one.for_[0] for one in labelled if _may_pass(api, variant, one)}
        for name in dict.fromkeys(one.for_[0] for one in reversed(labelled)):
            if name not in shown and not name.startswith("*"):
                message = f"The example for `{name}` never passes it. Show a call that does."
                yield Hit(subject.source.offset(name), message, name)


def _may_pass(api: str, variant: Variant, example: Example) -> bool:
    """Whether the example passes its `for` parameter, or has no recognisable call of `api`."""
    code = example.torch
    passed = snippets.passes(api, variant.torch, code) | snippets.keywords_in(code)
    return example.for_[0] in passed or not snippets.calls_of(api, code)


def _unknown_keywords(subject: Subject, side: str, variant: Variant) -> Iterator[Hit]:
    """A hit for the first unknown keyword in each example's call of the torch or Paddle API."""
    target = subject.mapping.record if side == "torch" else variant.section.paddle
    if not (target and variant.section.examples):
        return
    api = target.api
    overloads = [
        one
        for one in subject.mapping.variants
        if side == "torch" or (one.section.paddle and one.section.paddle.api == api)
    ]
    signatures = [getattr(one, side) for one in overloads]
    if not all(one and tables.is_complete(one) for one in signatures):
        return
    real = subject.snapshot.usable(api) if subject.has_framework_rules else None
    allowed = set(real.aliases if real else ())
    for one in overloads:
        allowed |= subject.keyword_aliases(one)
        # A row's name that the signature lacks is the table's fault.
        allowed.update(name for row in one.section.params for name in getattr(row, side))
    for code in (getattr(example, side) or "" for example in variant.section.examples):
        for call in snippets.calls_of(api, code) if "=" in code else ():
            for keyword in call.keywords:
                name = keyword.arg
                if name and name not in allowed and not snippets.is_bound(keyword, signatures):
                    known = allowed.union(*(one.parameters for one in signatures)) - {name}
                    message = f"`{api}` has no `{name}`.{_hint(subject, name, known)}"
                    yield Hit(subject.source.offset(code, offset_of(keyword, code)), message, name)
                    break


def _hint(subject: Subject, name: str, accepted: set[str]) -> str:
    if len(accepted) < _MOST_CANDIDATES:
        for pair in subject.mapping.variants[0].pairs[:_MOST_CANDIDATES]:
            if pair.name == name and pair.paddle and pair.paddle.name in accepted:
                return f" Write `{pair.paddle.name}`."
        if hint := did_you_mean(name, accepted):
            return hint
    return " Correct the call or the signature."


@rule("example/unknown-keyword", "record", needs="examples")
def unknown_keyword(subject: Subject) -> Iterator[Hit]:
    """An example passes a keyword that the signature lacks.

    If Paddle takes the source's name as well, say so on the row with `keyword_alias: true`.

    Sample:
          api: torch.sum
          paddle: {api: paddle.sum, signature: "(x, axis=None)"}
        - examples: [{torch: "torch.sum(x, dim=0)", paddle: "paddle.sum(x, dim=0)"}]
        + examples: [{torch: "torch.sum(x, dim=0)", paddle: "paddle.sum(x, axis=0)"}]
    """
    for side in ("torch", "paddle"):
        first: dict[str | None, Hit] = {}
        for variant in subject.mapping.variants:
            for hit in _unknown_keywords(subject, side, variant):
                first.setdefault(hit.param, hit)
        yield from first.values()
