"""Rules on what a page must say where torch and Paddle have different defaults for a parameter."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.pairing import are_alike_defaults
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, on_pages, rule
from mapdoc.lint.rules.record.default import unset_defaults
from mapdoc.lint.snippets import has_word

# A page speaks of its defaults in any words.
_STATES_DEFAULTS = "默认值?(?:不一致|不同)|(?:[Pp]addle|[Tt]orch).{0,80}默认"
_ADVISES = (
    "转写|即可|无需|等[价效同]|效果(?:相同|一致)|保持"
    "|(?:[Pp]addle|[需应]).{0,60}(?:设[置为成]|必[选须]|传入|指定)"
)
_MENTIONS_DEFAULTS = f"{_STATES_DEFAULTS}|{_ADVISES}|[Pp]addle.{{0,60}}为空|[Tt]orch.{{0,80}}Paddle"
_PLAIN_VALUE = r"""True|False|None|[-+\d.e, ()\[\]]+|['"].*|(?:torch|paddle)\.\w+"""
_EMPTY = ("False", "''", '""', "[]", "()", "{}")
_NEUTRAL = ("0", "0.0", "1", "1.0")
# Left at None, these mean all axes or the kernel's size, which no number does.
_NEVER_NEUTRAL = ("dim", "stride")
_LONGEST_SUMMARY = 2000


def _text_about_default(variant: Variant, pair: Pair) -> str:
    """The row's note, and the summary if that speaks of this default."""
    summary = variant.section.prose.zh[:_LONGEST_SUMMARY] if variant.section.prose else ""
    note = pair.row.note.zh if pair.row.note else ""
    is_about = "默认" in summary and has_word(summary, pair.name)
    return f"{note}\n{summary}" if is_about else note


def _may_act_alike(pair: Pair) -> bool:
    """Whether two different defaults may act alike, as when one is `None` or a named constant.

    A record says so with `same_default`. Older pages have no phrase for it.
    """
    defaults = [side.default for side in (pair.torch, pair.paddle) if side and side.default]
    if len(defaults) < 2:
        return False
    if not all(re.fullmatch(_PLAIN_VALUE, default) for default in defaults):
        return True
    if "None" not in defaults:
        return False
    other = defaults[defaults[0] == "None"]
    if other == "True":
        return pair.row.paddle[0].endswith("_attr")
    torch, paddle = defaults
    if are_alike_defaults(pair.name, torch, pair.row.paddle[0], paddle.replace('"', "'")):
        return True
    return other in _EMPTY or (other in _NEUTRAL and pair.name not in _NEVER_NEUTRAL)


@on_pages("default/unmentioned", needs="rows")
def unmentioned(subject: PageSubject) -> Iterator[Hit]:
    advice = "Say `参数默认值不一致，Paddle 需设置为` and the value."
    for variant, pair, fact in unset_defaults(subject):
        if not (
            re.search(_MENTIONS_DEFAULTS, _text_about_default(variant, pair))
            or _may_act_alike(pair)
        ):
            yield Hit(pair.row.at, f"{fact} {advice}", pair.name)


@rule("default/no-advice", "page", needs="rows")
def no_advice(subject: PageSubject) -> Iterator[Hit]:
    """A page says that the defaults differ, but not what to pass.

    Sample:
          ## [ 参数默认值不一致 ]torch.diagonal
          ### [torch.diagonal](https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html)
          ```python
          torch.diagonal(dim1=-2)
          ```
          ### [paddle.diagonal]()
          ```python
          paddle.diagonal(axis1=0)
          ```
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | dim1 | axis1 | 第一个轴，参数默认值不一致。 |
        + | dim1 | axis1 | 第一个轴，参数默认值不一致，Paddle 需设置为 -2。 |
    """
    for variant, pair, fact in unset_defaults(subject):
        words = _text_about_default(variant, pair)
        if re.search(_STATES_DEFAULTS, words) and not re.search(_ADVISES, words):
            advice = "Add `Paddle 需设置为` and the value, or say that the two act alike."
            yield Hit(pair.row.at, f"{fact} {advice}", pair.name)
