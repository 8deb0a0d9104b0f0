"""A call's argument list on either side, by the record's table alone."""

import ast
import keyword
import math
import re
from typing import Any

import numpy as np

from mapdoc.catalogue.plan import Rule, Slot, Table
from mapdoc.verify.worker.arguments import source, to_paddle
from mapdoc.verify.worker.edges import Call


class NoConversion(Exception):
    """The table does not say how to write this call in Paddle."""


def is_required(slot: Slot) -> bool:
    return slot.default is None


class Translator:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.slots = {slot.name: slot for slot in table.torch or ()}
        self._targets = {slot.name: slot for slot in table.paddle or ()}
        self.rules = [*table.rules, *self._unwritten_rules()]
        carried = {name for rule in self.rules if not rule.by_hand for name in rule.torch}
        carried.update(name for rule in self.rules for name in _names_in(rule.convert))
        self.carried = [slot for name, slot in self.slots.items() if name in carried]

    def _unwritten_rules(self) -> list[Rule]:
        """A parameter without a row keeps its name, or else, if required, its place."""
        written = {name for rule in self.table.rules for name in rule.torch}
        taken = {name for rule in self.table.rules for name in rule.paddle} | {self.table.receiver}
        free = [name for name in self._targets if name not in taken]
        places = [
            name for name in free if name not in self.slots and is_required(self._targets[name])
        ]
        rules = []
        for name, slot in self.slots.items():
            if name not in written and (name in free or (is_required(slot) and places)):
                rules.append(Rule((name,), (name if name in free else places.pop(0),)))
        return rules

    def torch_arguments(self, call: Call, by_keyword: bool = False) -> str:
        given = {name: call[name] for name in self.slots if name in call}
        sources = {name: source(value, "torch") for name, value in given.items()}
        return _argument_list(list(self.slots.values()), sources, by_keyword)

    def paddle_arguments(self, call: Call, by_keyword: bool = False) -> str:
        """With `by_keyword`, torch's keywords are used wherever the table allows them."""
        for name in call:
            if name in self.slots and self.slots[name] not in self.carried:
                raise NoConversion(f"the table gives no `convert` for `{name}`")
        sources, aliases = {}, {}
        if self.table.receiver:
            sources[self.table.receiver] = source(call["self"], "paddle")
        for rule in self.rules:
            sources.update(self._carry(rule, call))
            if by_keyword and rule.keyword_alias and rule.torch and rule.paddle:
                aliases[rule.paddle[0]] = rule.torch[0]
        slots = list(self._targets.values())
        for slot in slots:
            unmentioned = not any(slot.name in rule.paddle and rule.torch for rule in self.rules)
            if (
                is_required(slot)
                and slot.kind != "args"
                and slot.name not in sources
                and unmentioned
            ):
                raise NoConversion(f"the table does not say what Paddle's `{slot.name}` is")
        slots += [Slot(name, "keyword", "", False) for name in sources if name not in self._targets]
        if self.table.receiver:
            slots[0] = slots[0]._replace(by_position_only=True)
        return _argument_list(slots, sources, by_keyword, aliases)

    def _carry(self, rule: Rule, call: Call) -> dict[str, str]:
        if not rule.paddle:
            return {}
        used = [name for name in (*rule.torch, *_names_in(rule.convert)) if name in call]
        needed = any(is_required(self._targets[n]) for n in rule.paddle if n in self._targets)
        expression = rule.set
        if rule.convert and (used or (not rule.set and (needed or not rule.torch))):
            expression = rule.convert
        elif used and not rule.by_hand:
            return {rule.paddle[0]: source(call[used[0]], "paddle")}
        if expression is None:
            return {}
        tree = self._filled_in(expression, call)
        if len(rule.paddle) == 1:
            return {rule.paddle[0]: ast.unparse(tree)}
        if not isinstance(tree, ast.Tuple | ast.List) or len(tree.elts) != len(rule.paddle):
            raise NoConversion(f"`{expression}` must give one value for each of {rule.paddle}")
        return dict(zip(rule.paddle, map(ast.unparse, tree.elts), strict=True))

    def _filled_in(self, expression: str, call: Call) -> ast.expr:
        """The expression with the arguments in place, and worked out if it holds no tensor."""
        values = {name: to_paddle(slot.default or "None") for name, slot in self.slots.items()}
        if "self" in call:
            values.setdefault("input", source(call["self"], "paddle"))
        values |= {name: source(value, "paddle") for name, value in call.items()}
        try:
            tree: ast.expr = (
                _Substitution(values).visit(ast.parse(expression.strip(), mode="eval")).body
            )
            text = ast.unparse(tree)
            # A tensor that is written to, or differentiated by, is passed as the variable `x`.
            if "paddle." not in text and "x" not in _names_in(text):
                value = eval(text, {"math": math, "np": np})
                value = value.item() if isinstance(value, np.generic) else value
                if isinstance(value, bool | int | float | str | list | tuple | None):
                    plain = round(value, 12) if isinstance(value, float) else value
                    return ast.parse(source(plain, "paddle"), mode="eval").body
        except Exception as error:
            raise NoConversion(f"`{expression}` raises {type(error).__name__}: {error}") from None
        return tree


class _Substitution(ast.NodeTransformer):
    def __init__(self, values: dict[str, str]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> Any:
        if node.id in self._values and isinstance(node.ctx, ast.Load):
            return ast.parse(self._values[node.id], mode="eval").body
        return node

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        """The branch that is taken, where the arguments settle it."""
        self.generic_visit(node)
        test = re.fullmatch(r"paddle\.to_tensor\([^()]*\)( is (not )?None)", ast.unparse(node.test))
        text = f"...{test[1]}" if test else ast.unparse(node.test)
        # A name may be a comprehension's own.
        return node if _names_in(text) else node.body if eval(text, {}) else node.orelse


def _names_in(expression: str | None) -> list[str]:
    try:
        nodes = ast.walk(ast.parse((expression or "").strip()))
    except (SyntaxError, ValueError):
        return []
    return [node.id for node in nodes if isinstance(node, ast.Name)]


def _spread(text: str) -> str:
    """The arguments that a value makes when it is given for `*args`."""
    value = ast.parse(text, mode="eval").body
    if isinstance(value, ast.List | ast.Tuple):
        return ", ".join(map(ast.unparse, value.elts))
    return f"*{text}" if text.startswith(("list(", "tuple(")) else text


def _argument_list(
    slots: list[Slot],
    sources: dict[str, str],
    by_keyword: bool,
    aliases: dict[str, str] | None = None,
) -> str:
    """Required arguments by position, as people write them, and the rest by keyword."""
    given = [place for place, slot in enumerate(slots) if slot.name in sources]
    forced = [
        place
        for place in given
        if slots[place].by_position_only
        or slots[place].kind == "args"
        or keyword.iskeyword(slots[place].name)
    ]
    parts = []
    in_order = True
    for place, slot in enumerate(slots):
        must = place <= max(forced, default=-1) and slot.kind != "keyword"
        text = sources.get(slot.name, slot.default if must else None)
        wanted = slot.kind == "positional" and (is_required(slot) or not place) and not by_keyword
        in_order = in_order and text is not None and (must or wanted)
        if text is None:
            continue
        if slot.kind == "args":
            parts.append(_spread(text))
        elif in_order:
            parts.append(text)
        else:
            name = (aliases or {}).get(slot.name, slot.name)
            parts.append(f"**{{{name!r}: {text}}}" if keyword.iskeyword(name) else f"{name}={text}")
    return ", ".join(filter(None, parts))
