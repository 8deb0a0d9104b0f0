"""The sentences derived from a table: each row's verdict, and a section's summary."""

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.records.model import Returns
from mapdoc.views.phrases import Phrases


def verdict(pair: Pair, phrases: Phrases) -> str:
    """One sentence with its stop, code in backticks; or nothing where nothing is to be said."""
    return _sentence(_clauses(pair, phrases), phrases)


def returns_verdict(returns: Returns, phrases: Phrases) -> str:
    return _sentence([phrases(f"verdict.{returns.action}")] if returns.action else [], phrases)


def summary(variant: Variant, phrases: Phrases) -> str:
    """What differs, in one sentence with its stop."""
    key = variant.category.key
    if variant.category is Category.COMPOSITE and variant.section.paddle:
        key = "composite-with-target"
    pairs = [pair for pair in variant.pairs if pair.category is variant.category]
    causes = [f"`{name}`" for pair in pairs for name in pair.row.torch or pair.row.paddle]
    return phrases(f"summary.{key}", names=phrases("mark.list").join(causes))


def _clauses(pair: Pair, phrases: Phrases) -> list[str]:
    row, clauses = pair.row, []
    if pair.category is Category.TORCH_MORE:
        clauses.append(phrases("verdict.torch-only"))
    elif pair.category is Category.PADDLE_MORE:
        clauses.append(phrases("verdict.paddle-only"))
        required = pair.paddle is not None and pair.paddle.required
        if not (row.set or row.convert or pair.action or required):
            clauses.append(phrases("verdict.keep-default"))
    elif pair.category in (Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RENAMED):
        clauses.append(phrases(f"verdict.{pair.category.key}"))
    elif pair.default_differs and not _defaults_read_alike(pair):
        clauses.append(phrases("verdict.default-differs"))
    if pair.renamed and row.keyword_alias:
        clauses.append(phrases("verdict.keyword-alias", name=pair.name))
    if pair.action:
        clauses.append(phrases(f"verdict.{pair.action}"))
    if row.convert:
        clauses.append(phrases("verdict.convert", value=row.convert))
    if row.set:
        key = "set-if-left-out" if row.convert else "set"
        clauses.append(phrases(f"verdict.{key}", value=row.set))
    if pair.moved:
        clauses.append(phrases("verdict.moved"))
    return clauses


def _defaults_read_alike(pair: Pair) -> bool:
    """Then only `set` is worth saying. A `None` stands for a value, which may well differ."""
    torch, paddle = (side.default if side else None for side in (pair.torch, pair.paddle))
    return torch == paddle and torch not in (None, "None")


def _sentence(clauses: list[str], phrases: Phrases) -> str:
    text = phrases("mark.clause").join(clauses)
    return text[0].upper() + text[1:] + phrases("mark.stop") if text else ""
