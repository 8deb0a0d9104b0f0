"""What a PaConvert rule must do to match a record."""

import ast

from mapdoc.calls.binding import Binding
from mapdoc.calls.facts import no_hint
from mapdoc.calls.syntax import RESULT, parse_expression
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.rows import RowReader
from mapdoc.paconvert.matchers import EXTRA_CODE_REWRITES, Handling
from mapdoc.records.fields import NO_ENTRIES
from mapdoc.records.signature import bare_names


class Requirements:
    """How one section of a record handles each argument, and which defaults it sets.

    This is found by converting each row with variables for its arguments. Each result comes with
    the offset of its row in the record, or of the signature if it has no row.
    """

    def __init__(self, mapping: Mapping, variant: Variant) -> None:
        self.start: int = getattr(variant.section.signature, "start", variant.section.at)
        self.handlings: dict[str, tuple[Handling, int]] = {}
        """What becomes of each torch argument, by the parameter's name."""
        self.defaults: dict[str, tuple[str | None, int]] = {}
        """The value to pass to each Paddle parameter that needs one when the call gives none.

        It is None if the record does not say which value.
        """
        self.moved: list[str] = []
        """The torch parameters whose counterparts have another position in Paddle."""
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
            handling = Handling("passed", (name,)) if name in paddle else Handling("unknown")
            self.handlings.setdefault(name, (handling, self.start))
        taken = {*self._torch, *(name for pair in pairs for name in bare_names(pair.row.paddle))}
        for name, parameter in paddle.items():
            if parameter.required and name not in taken and parameter is not variant.receiver:
                self.defaults[name] = None, self.start

    def _add(self, pair: Pair, at: int) -> None:
        for name in bare_names(pair.row.torch):
            handling = self._handling(name, pair)
            if name in self.handlings:  # It has two rows.
                kind, names = self.handlings[name][0]
                both = tuple(sorted({*names, *handling.names}))
                handling = Handling(kind, both) if kind == handling.kind else Handling("rewritten")
            self.handlings[name] = handling, at
            if pair.moved and handling.kind == "passed":
                self.moved.append(name)
        if pair.row.set is not None or _needs_value(pair):
            values = self._values_when_omitted(pair)
            self.defaults |= {name: (values.get(name), at) for name in bare_names(pair.row.paddle)}

    def _handling(self, name: str, pair: Pair) -> Handling:
        names = tuple(sorted(bare_names(pair.row.paddle)))
        variable, call = ast.Name(name), ast.Name(RESULT)
        try:
            row = self._reader(pair, {name: variable})
            arguments, result = row.arguments(), row.finished(call)
        except Refused as refusal:
            if refusal.why.reason == "unsupported":
                return Handling("unsupported")
            return Handling("rewritten", names) if pair.action else Handling("unknown")
        if pair.action == "drop":
            return Handling("dropped")
        if ast.unparse(result) in EXTRA_CODE_REWRITES and not self._makes_object:
            return Handling("extra-code")
        is_copied = {argument.value for argument in arguments.values()} == {variable}
        is_opposite = any(are_opposite(name, new) for new in names)
        return Handling("passed" if is_copied and not is_opposite else "rewritten", names)

    def _values_when_omitted(self, pair: Pair) -> dict[str, str]:
        """The Paddle arguments that the row gives when the call omits its torch parameter.

        Other parameters stay variables, unless the record's `paconvert.assume` has their values.
        """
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
        """A converter for this row alone, so that another row's refusal cannot stop it."""
        variant = self.variant._replace(pairs=(pair,), unlisted=())
        return RowReader(variant, Binding(self._torch, arguments, {}), no_hint)


def _needs_value(pair: Pair) -> bool:
    """Whether the row's Paddle parameter needs a value even if the torch call passes none."""
    if pair.row.torch:
        return pair.default_differs and not are_opposite(pair.name, pair.row.paddle[0])
    return bool(pair.convert or pair.action == "rewrite" or (pair.paddle and pair.paddle.required))
