"""The sentences derived from a parameter table.

A row's verdict says how its two parameters differ and what to do about it. A section's instruction
says what to write in Paddle.
"""

import re
from collections.abc import Container

from mapdoc.calls.operators import is_operator
from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.core.source import located
from mapdoc.records.model import Returns
from mapdoc.records.naming import is_method
from mapdoc.upstream.claims import note_claims
from mapdoc.views.phrases import Phrases

_FRAMEWORK = re.compile("Paddle|PyTorch|torchvision")


def verdict(pair: Pair, phrases: Phrases) -> str:
    """Sentences in upstream's fixed wording on how a row's parameters differ, or "" if alike."""
    return _sentences([*_clauses(pair, phrases), _moved(pair, phrases)], phrases)


def markdown_verdict(pair: Pair, phrases: Phrases) -> str:
    """A row's verdict for a Markdown page. It omits changes of position, stated above the table."""
    decision, *rest = _clauses(pair, phrases)
    if _differs_in_more_than_name(pair) or (
        pair.category is Category.RENAMED and pair.row.same_default
    ):
        decision = [phrases("verdict.name-differs")]
    return _sentences([_unless_limited(decision, pair, phrases), *rest], phrases)


def _unless_limited(decision: list[str], pair: Pair, phrases: Phrases) -> list[str]:
    """Remove the clauses "drop it" and "keep the default" if the row's note has a qualified one."""
    note = pair.note.zh if pair.note else ""
    limited = {
        phrases(f"verdict.{claim.kind}")
        for claim in note_claims(located(note, 0))
        if claim.kind in ("drop", "keep-default") and not claim.whole
    }
    return [clause for clause in decision if clause not in limited]


def page_verdict(pair: Pair, variant: Variant, phrases: Phrases) -> str:
    """A row's verdict for the site and `show`. It omits any fixed wording that would be untrue."""
    if not pair.row.paddle:
        # Such a `convert` rewrites the whole call, which the row's example or call shows.
        pair = pair._replace(row=pair.row._replace(convert=None))
    # Only the record can say that keywords are needed. Paddle may know torch's order too.
    moved = phrases("verdict.moved" if variant.section.by_keyword else "verdict.position-differs")
    clauses = [*_clauses(pair, phrases), [moved] * pair.moved]
    if _differs_in_more_than_name(pair):
        clauses[0] = [phrases("verdict.name-differs")]
    clauses[0] = _unless_limited(clauses[0], pair, phrases)
    if not any(clauses) and any(name.startswith("**") for name in pair.row.torch):
        # Both sides take further keywords, which need not be the same ones.
        clauses.append([phrases("verdict.passed-on")])
    return _sentences(clauses, phrases)


def _differs_in_more_than_name(pair: Pair) -> bool:
    return pair.category is Category.RENAMED and (pair.moved or compares_frameworks(pair))


def compares_frameworks(pair: Pair) -> bool:
    """Whether the row's note names a framework, and so probably tells of a difference."""
    return pair.note is not None and _FRAMEWORK.search(pair.note.zh) is not None


def returns_verdict(returns: Returns, phrases: Phrases) -> str:
    return _sentence([phrases(f"verdict.{returns.action}")] if returns.action else [], phrases)


def instruction(
    api: str,
    variant: Variant,
    phrases: Phrases,
    *,
    is_fixed: bool = False,
    with_caveats: Container[str] = (),
) -> str:
    """Sentences that say what to write in Paddle for `api`, and which arguments need care.

    `is_fixed` says that the call shown includes a caveat's fix, so renaming the API is not enough.
    `with_caveats` has the parameters on which a caveat depends.
    """
    section = variant.section
    if section.paddle and is_operator(section.paddle.api) and not (section.recipe or is_fixed):
        return phrases("summary.identical-method")
    if variant.category is Category.COMPOSITE:
        # The category's own sentence denies a counterpart, which a recipe may simply name.
        if section.recipe:
            return phrases("instruction.recipe")
        if section.examples and not section.paddle:
            return phrases("instruction.example")
        return phrases("summary.composite" + "-with-target" * bool(section.paddle))
    sentences = [
        phrases("instruction.recipe") if is_fixed else _what_to_call(api, variant, phrases)
    ]
    if section.recipe:
        return sentences[0]
    if variant.receiver:
        sentences.append(phrases("page.receiver", name=variant.receiver.name))
    clauses = [
        phrases(
            f"instruction.{key}",
            names=_new_names(pairs, phrases) if key == "renamed" else names_of(pairs, phrases),
        )
        for key, pairs in _needing_care(variant, with_caveats).items()
        if pairs
    ]
    if section.by_keyword:
        clauses.append(phrases("instruction.by-keyword"))
    elif any(pair.moved for pair in variant.pairs):
        # The record's prose says what follows from that. Paddle may know torch's order too.
        clauses.append(phrases("instruction.order"))
    if section.returns and section.returns.action:
        clauses.append(phrases("instruction.returns"))
    return phrases("mark.space").join(filter(None, [*sentences, _sentence(clauses, phrases)]))


def _what_to_call(api: str, variant: Variant, phrases: Phrases) -> str:
    target = variant.section.paddle
    if target is None or variant.section.recipe or is_operator(api):
        return phrases("instruction.recipe")
    if (variant.torch is None) != (variant.paddle is None):
        key = "attribute" if variant.paddle is None else "call"
    elif is_method(api) and is_method(target.api):
        key = "method" if api.rpartition(".")[2] == target.api.rpartition(".")[2] else "use"
    else:
        key = "prefix" if target.api == f"paddle.{api.removeprefix('torch.')}" else "use"
    return phrases(f"instruction.{key}", api=target.api)


def _needing_care(variant: Variant, with_caveats: Container[str]) -> dict[str, list[Pair]]:
    """The rows that need the reader's attention, grouped by the key of the phrase that says why.

    A dropped parameter is left out if another row's expression reads it.
    """
    pairs = variant.pairs
    rewritten = [pair for pair in pairs if pair.action == "rewrite"]
    required = [pair for pair in rewritten if pair.torch and pair.torch.required]
    dropped = [pair for pair in pairs if pair.action == "drop" and pair.name not in variant.reads]
    return {
        "rewrite-required": required,
        "rewrite": [pair for pair in rewritten if pair not in required],
        "defaults": [p for p in pairs if p.default_differs],
        "added": [p for p in pairs if p.row.set and not p.row.torch],
        "renamed": [p for p in pairs if p.category is Category.RENAMED and _has_keyword(p)],
        "drop": [p for p in dropped if p.name not in with_caveats],
        "drop-with-care": [p for p in dropped if p.name in with_caveats],
        "lacks": [p for p in pairs if not p.row.paddle and p.action in (None, "unsupported")],
    }


def _has_keyword(pair: Pair) -> bool:
    return not any(name.startswith("*") for name in pair.row.torch)


def _new_names(pairs: list[Pair], phrases: Phrases) -> str:
    return phrases("mark.list").join(
        phrases("instruction.new-name", torch=pair.name, paddle=pair.row.paddle[0])
        for pair in pairs
    )


def names_of(pairs: list[Pair], phrases: Phrases) -> str:
    names = (name for pair in pairs for name in pair.row.torch or pair.row.paddle)
    return phrases("mark.list").join(f"`{name}`" for name in names)


def _clauses(pair: Pair, phrases: Phrases) -> list[list[str]]:
    """A row's verdict as three lists of clauses, one list for each sentence.

    They say how the parameters differ, what value to pass, and that torch's keyword works too.
    """
    row, decision, value = pair.row, [], []
    if pair.category is Category.TORCH_MORE:
        decision.append(phrases("verdict.torch-only"))
    elif pair.category is Category.PADDLE_MORE:
        decision.append(phrases("verdict.paddle-only"))
        required = pair.paddle is not None and pair.paddle.required
        if not (row.set or row.convert or pair.action or required):
            decision.append(phrases("verdict.keep-default"))
    elif pair.category in (Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RENAMED):
        decision.append(phrases(f"verdict.{pair.category.key}"))
    elif pair.default_differs and not _defaults_read_alike(pair):
        decision.append(phrases("verdict.default-differs"))
    if pair.action:
        decision.append(phrases(f"verdict.{pair.action}"))
    if row.convert:
        value.append(phrases("verdict.convert", value=row.convert))
    if row.set:
        # Where the defaults differ, that is said already, and with it when `set` applies.
        is_implied = not row.torch or (decision and not pair.action and " if " not in row.set)
        key = "set" if is_implied and not row.convert else "set-if-left-out"
        (value if pair.action or value else decision).append(
            phrases(f"verdict.{key}", value=row.set)
        )
    has_alias = pair.renamed and row.keyword_alias
    return [
        decision,
        value,
        [phrases("verdict.keyword-alias", name=pair.name.lstrip("*"))] * has_alias,
    ]


def _moved(pair: Pair, phrases: Phrases) -> list[str]:
    return [phrases("verdict.moved")] * pair.moved


def _defaults_read_alike(pair: Pair) -> bool:
    """Whether both defaults are written the same. `None` does not count, as its meaning varies."""
    torch, paddle = (side.default if side else None for side in (pair.torch, pair.paddle))
    return torch == paddle and torch not in (None, "None")


def _sentences(clauses: list[list[str]], phrases: Phrases) -> str:
    return phrases("mark.space").join(_sentence(some, phrases) for some in clauses if some)


def _sentence(clauses: list[str], phrases: Phrases) -> str:
    text = phrases("mark.clause").join(clauses)
    return text[0].upper() + text[1:] + phrases("mark.stop") if text else ""
