"""Notes and examples from a record, for the uses that have no edit."""

from collections.abc import Iterable, Iterator

from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.remedies import remedy_of, shims_used
from mapdoc.records.model import Caveat, Example
from mapdoc.records.shims import Shim
from mapdoc.records.signature import bare_names
from mapdoc.scan.work import Hint
from mapdoc.views.calls import CallPair, call_passing, call_with_fix, row_call
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of
from mapdoc.views.releases import RELEASE_REASONS, release_remarks

# The wording of these reasons already says what to do.
_COMPLETE = ("too-long", "too-large", "inner", "shadowed", "needs-import", *RELEASE_REASONS)
_ABOUT_A_ROW = ("rewrite", "unsupported", "paddle-needs", "value", "unpacked")
_MOST_EXAMPLES = 2


class Hints:
    """Makes the hints for one API."""

    def __init__(self, resolved: Resolved, phrases: Phrases) -> None:
        self._resolved, self._real, self._t = resolved, resolved.real, phrases

    def for_reasons(self, reasons: Iterable[Why]) -> list[Hint]:
        if self._real.record.state:
            return []  # The record's `reason` is its advice.
        hints: list[Hint] = []
        for reason, name in dict.fromkeys(reasons):
            if reason not in _COMPLETE:
                subject = "returns" if reason == "returns" else name * (reason in _ABOUT_A_ROW)
                hints += self._about(subject) if subject else self._any_call()
        return [*dict.fromkeys(hints)]

    def for_caveat(self, caveat: Caveat) -> list[Hint]:
        """A hint on avoiding the caveat: a sample call with its fix, or else its `remedy` code."""
        lead = self._t("scan.remedy-lead")
        if (call := call_with_fix(self._resolved, caveat)) and call.paddle:
            return [self._call(lead, call)]
        if remedy := remedy_of(self._real, caveat):
            return [self._pair(lead, _torch_half(caveat.example), remedy.code, remedy.shims)]
        return []

    def _about(self, name: str) -> list[Hint]:
        """The hints for one parameter, or for the result if `name` is `returns`."""
        hints = [hint for variant in self._real.variants for hint in self._row(variant, name)]
        for caveat in self._real.caveats:
            if name in names_read(caveat.if_) and not any(hint.code for hint in hints):
                hints += [Hint(text_of(caveat.note, self._t)), *self.for_caveat(caveat)]
        return hints if any(hint.code for hint in hints) else [*hints, *self._any_call()]

    def _row(self, variant: Variant, name: str) -> Iterator[Hint]:
        section = variant.section
        if name == "returns" and section.returns and section.returns.note:
            yield Hint(text_of(section.returns.note, self._t))
        for pair in (*variant.pairs, *variant.unlisted):
            if name in bare_names((*pair.row.torch, *pair.row.paddle)):
                if note := text_of(pair.note, self._t):
                    yield Hint(f"`{name}`{self._t('mark.colon')}{note}")
                if (call := row_call(self._resolved, variant, pair)) and call.paddle:
                    yield self._call(self._t("markdown.for-example"), call)
        yield from self._examples(one for one in section.examples if name in bare_names(one.for_))

    def _any_call(self) -> Iterator[Hint]:
        """General hints: for each overload, a sample converted call, or else its examples."""
        for variant in self._real.variants:
            if variant.section.prose:
                yield Hint(text_of(variant.section.prose, self._t))
            paired = (pair for pair in variant.pairs if pair.row.paddle)
            changing = _names(p for p in paired if p.renamed or p.convert or p.moved)
            dropped = _names(pair for pair in variant.pairs if pair.action == "drop")
            choices = (changing + dropped, changing, ())
            calls = (call_passing(self._resolved, variant, one) for one in choices)
            call = next((call for call in calls if call.paddle), None)
            if call and call.paddle:
                yield self._call(self._t("markdown.for-example"), call)
            else:
                yield from self._examples(variant.section.examples)

    def _examples(self, examples: Iterable[Example]) -> Iterator[Hint]:
        for example in [*examples][:_MOST_EXAMPLES]:
            note = text_of(example.note or example.title, self._t)
            shims = shims_used(self._real.shims, example.paddle or example.code)
            if example.paddle:
                yield self._pair(note, _torch_half(example), example.paddle, shims)
            else:
                yield Hint(note, (example.code or "").strip("\n"), shims)

    def _call(self, lead: str, call: CallPair) -> Hint:
        """A hint that shows a torch call and its conversion, with any notes on the release."""
        text = self._t("mark.space").join([*release_remarks(call.spelt, self._t), lead])
        return self._pair(text, call.torch, call.paddle or "", call.shims, self._resolved.release)

    def _pair(
        self,
        text: str,
        torch: str,
        paddle: str,
        shims: tuple[Shim, ...],
        release: str | None = None,
    ) -> Hint:
        """A hint that shows torch code above its Paddle code, each under a comment that labels it.

        With `--paddle`, the label includes the version: `release`, or else the catalogue's.
        """
        label = f"Paddle {release or self._resolved.paddle}" if self._resolved.release else "Paddle"
        halves = (("PyTorch", torch), (label, paddle.strip("\n")))
        return Hint(text, "\n".join(f"# {name}\n{code}" for name, code in halves if code), shims)


def _names(pairs: Iterable[Pair]) -> list[str]:
    return [name for pair in pairs for name in bare_names(pair.row.torch)]


def _torch_half(example: Example | None) -> str:
    codes = (example.setup, example.torch) if example else ()
    return "\n".join(line for code in codes if code for line in code.split("\n") if line.strip())
