"""What a record requires of a rule, found by converting each row with variables for arguments."""

import ast

from mapdoc.calls.binding import Binding
from mapdoc.calls.facts import no_hint
from mapdoc.calls.syntax import RESULT, parse_expression
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.rows import RowReader
from mapdoc.paconvert.matchers import EXTRA_CODE_REWRITES, Fate
from mapdoc.records.fields import NO_ENTRIES
from mapdoc.records.signature import bare_names


class Requirements:
    """Of one section. Offsets are those of the row, or else of the signature."""

    def __init__(self, mapping: Mapping, variant: Variant) -> None:
        self.start: int = getattr(variant.section.signature, "start", variant.section.at)
        self.fates: dict[str, tuple[Fate, int]] = {}
        """By source parameter."""
        self.defaults: dict[str, tuple[str | None, int]] = {}
        """What Paddle must get when the call passes nothing; None if the record does not say."""
        self.moved: list[str] = []
        """The parameters that would reach another if arguments were copied by position."""
        self.variant = variant
        self._torch = variant.torch.parameters if variant.torch else {}
        target = variant.section.paddle.api if variant.section.paddle else ""
        # PaConvert's extra code is written for a tensor, and not for a layer.
        self._makes_object = target.rpartition(".")[2][:1].isupper()
        hints = mapping.record.paconvert
        self._assumed = hints.assume if hints else NO_ENTRIES
        pairs = (*variant.pairs, *variant.unlisted)
        for pair in pairs:
            self._add(pair, pair.row.at or self.start)
        paddle = variant.paddle.parameters if variant.paddle else {}
        for name in self._torch:  # `self` and `**kwargs` have no implied row.
            fate = Fate("passed", (name,)) if name in paddle else Fate("unknown")
            self.fates.setdefault(name, (fate, self.start))
        taken = {*self._torch, *(name for pair in pairs for name in bare_names(pair.row.paddle))}
        for name, parameter in paddle.items():
            if parameter.required and name not in taken and parameter is not variant.receiver:
                self.defaults[name] = None, self.start

    def _add(self, pair: Pair, at: int) -> None:
        for name in bare_names(pair.row.torch):
            fate = self._fate(name, pair)
            if name in self.fates:  # It has two rows.
                kind, names = self.fates[name][0]
                both = tuple(sorted({*names, *fate.names}))
                fate = Fate(kind, both) if kind == fate.kind else Fate("rewritten")
            self.fates[name] = fate, at
            if pair.moved and fate.kind == "passed":
                self.moved.append(name)
        if pair.row.set is not None or _needs_value(pair):
            values = self._values_when_omitted(pair)
            self.defaults |= {name: (values.get(name), at) for name in bare_names(pair.row.paddle)}

    def _fate(self, name: str, pair: Pair) -> Fate:
        names = tuple(sorted(bare_names(pair.row.paddle)))
        variable, call = ast.Name(name), ast.Name(RESULT)
        try:
            row = self._reader(pair, {name: variable})
            arguments, result = row.arguments(), row.finished(call)
        except Refused as refusal:
            if refusal.why.reason == "unsupported":
                return Fate("unsupported")
            return Fate("rewritten", names) if pair.action else Fate("unknown")
        if pair.action == "drop":
            return Fate("dropped")
        if ast.unparse(result) in EXTRA_CODE_REWRITES and not self._makes_object:
            return Fate("extra-code")
        is_copied = {argument.value for argument in arguments.values()} == {variable}
        is_opposite = any(are_opposite(name, new) for new in names)
        return Fate("passed" if is_copied and not is_opposite else "rewritten", names)

    def _values_when_omitted(self, pair: Pair) -> dict[str, str]:
        """Other parameters stay variables, unless the record says what to assume of them."""
        others = {
            name: parse_expression(self._assumed.get(name, "")) or ast.Name(name)
            for name in self._torch
            if name not in bare_names(pair.row.torch)
        }
        try:
            arguments = self._reader(pair, others).arguments()
        except Refused:
            return {}
        return {name: ast.unparse(argument.value) for name, argument in arguments.items()}

    def _reader(self, pair: Pair, arguments: dict[str, ast.expr]) -> RowReader:
        """One row alone, since conversion stops at the first that a person must rewrite."""
        variant = self.variant._replace(pairs=(pair,), unlisted=())
        return RowReader(variant, Binding(self._torch, arguments, {}), no_hint)


def _needs_value(pair: Pair) -> bool:
    """Whether Paddle's own default will not do for a call that leaves the row out."""
    if pair.row.torch:
        return pair.default_differs and not are_opposite(pair.name, pair.row.paddle[0])
    return bool(pair.convert or pair.action == "rewrite" or (pair.paddle and pair.paddle.required))
