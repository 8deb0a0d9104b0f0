"""Whether a stock phrase in a row's note only repeats the row's derived verdict."""

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair
from mapdoc.upstream.claims import Claim
from mapdoc.upstream.escaping import with_bars
from mapdoc.views.phrases import Phrases
from mapdoc.views.verdicts import verdict

_QUOTES = "'\"‘’"


def repeats_verdict(claim: Claim, pair: Pair, phrases: Phrases) -> bool:
    row = pair.row
    if claim.kind == "same":
        return pair.category <= Category.CALL_DIFFERS and not pair.renamed
    if claim.kind == "same-default":
        return row.same_default
    if claim.kind == "set-like-torch":
        return row.set is not None and pair.torch is not None and row.set == pair.torch.default
    value = with_bars(claim.value or "")
    if claim.kind == "set":
        return row.set is not None and row.set.strip(_QUOTES) == value.strip(_QUOTES)
    clause = phrases(f"verdict.{claim.kind}", value=value, name=value.lstrip("*"))
    return clause in verdict(pair, phrases)
