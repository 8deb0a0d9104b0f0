"""What is inside an example: Python that uses the right APIs in the right way."""

from collections.abc import Iterator

from mapdoc.calls.operators import is_operator
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.claims import mentions
from mapdoc.lint.real_apis import snapshot_of
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import bare, calls, find_module, has_word, is_in_prose, syntax_error
from mapdoc.lint.usage import calls_of, passes
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.model import Example, Section

_MOST_CANDIDATES = 100


def _examples_and_remedies(subject: Subject) -> list[Example]:
    record = subject.mapping.record
    return record.all_examples + [Example(paddle=c.remedy) for c in record.caveats if c.remedy]


@rule("example/invalid-python", "record", needs="examples")
def invalid_python(subject: Subject) -> Iterator[Hit]:
    """An example or a remedy is not valid Python.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x)), paddle: paddle.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    for example in _examples_and_remedies(subject):
        for code in (example.setup, example.torch, example.paddle, example.code):
            # A page may show a decorator without the function below it.
            is_decorator = subject.page and code and code.rpartition("\n")[2].startswith("@")
            if code and (error := syntax_error(f"{code}\ndef f(): ..." if is_decorator else code)):
                cause = "leave out the `>>>` prompts" if code.startswith(">>> ") else error[1]
                if is_in_prose(code, error[0]):
                    cause = "start a line of text with `#`"
                message = f"This is not valid Python: {cause.rstrip('.?')}."
                yield Hit(subject.source.offset(code, error[0]), message)


@rule("example/wrong-framework", "record", needs="examples")
def wrong_framework(subject: Subject) -> Iterator[Hit]:
    """The Paddle half uses torch, or the torch half or the setup uses Paddle.

    `setup` is written in torch; the Paddle half gets equal tensors.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x), paddle: torch.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    for example in _examples_and_remedies(subject):
        parts = [(example.paddle, name, "Paddle") for name in TORCH_FAMILY]
        parts += [(example.torch, "paddle", "torch")]
        parts += [] if subject.page else [(example.setup, "paddle", "torch")]
        for code, module, own in parts:
            if code and (offset := find_module(code, module)) is not None:
                message = f"This code is {own}'s, but it uses `{module}`. Write it in {own}."
                yield Hit(subject.source.offset(code, offset), message)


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
    is_gone = record.is_gone or (subject.page and mentions(record.main.prose, "[Tt]orch 已移除"))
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
        halves = [example.paddle for example in section.examples if example.paddle]
        leaf = section.paddle.api.rpartition(".")[2] if section.paddle else ""
        if not (leaf and halves) or any(has_word(code, leaf) for code in halves):
            continue
        if section.paddle and is_operator(section.paddle.api):
            continue
        for call in calls(halves[0]):
            if _outline(call.callee.rpartition(".")[2]) == _outline(leaf):
                message = f"This calls `{call.callee}`, but the target is `{leaf}`. Use the target."
                yield Hit(subject.source.offset(halves[0], call.offset), message)
                break


def _outline(name: str) -> str:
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
        unshown = {}
        shown: set[str] = set()
        for example in variant.section.examples if own else ():
            if len(example.for_) == 1 and example.for_[0] in own and example.torch:
                name = example.for_[0]
                if f"{name}=" in example.torch or not calls_of(api, example.torch):
                    shown.add(name)
                elif name not in passes(api, variant.torch, example.torch):
                    unshown[str(name)] = name
                else:
                    shown.add(name)
        for name in unshown.values():
            if name not in shown and not name.startswith("*"):
                message = f"The example for `{name}` never passes it. Show a call that does."
                yield Hit(subject.source.offset(name), message, name)


def _api(subject: Subject, section: Section, side: str) -> str:
    if side == "torch":
        return subject.mapping.api
    return section.paddle.api if section.paddle else ""


def _accepted(subject: Subject, side: str) -> dict[str, set[str]]:
    """The keywords of each API on one side, over all overloads, where all of them are known."""
    keywords: dict[str, set[str]] = {}
    unknown = set()
    for variant in subject.mapping.variants:
        api, signature = _api(subject, variant.section, side), getattr(variant, side)
        if signature is None or not tables.is_whole(signature):
            unknown.add(api)
            continue
        names = keywords.setdefault(api, set())
        names.update(signature.parameters)
        if subject.has_framework_rules and (real := snapshot_of(subject.project).usable(api)):
            names.update(real.aliases)
        if subject.page and variant.torch and not variant.section.params:
            # A page without a table has nowhere to say that Paddle accepts torch's keywords.
            names.update(variant.torch.parameters)
        for row in variant.section.params:
            # A row's name that the signature lacks is the table's fault.
            names.update(getattr(row, side), row.torch if row.keyword_alias else ())
    return {api: names for api, names in keywords.items() if api not in unknown}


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
    sections = [section for section in subject.mapping.record.sections if section.examples]
    for side in ("torch", "paddle") if sections else ():
        accepted, reported = _accepted(subject, side), set()
        for section in sections:
            api = _api(subject, section, side)
            for example in section.examples if api in accepted else ():
                code = getattr(example, side) or ""
                for call in calls_of(api, code) if "=" in code else ():
                    name = next((k for k in call.keywords if k not in accepted[api]), None)
                    if name and name not in reported:
                        reported.add(name)
                        message = f"`{api}` has no `{name}`.{_hint(subject, name, accepted[api])}"
                        yield Hit(subject.source.offset(code, call.keywords[name]), message, name)
