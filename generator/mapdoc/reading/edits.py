"""Whether a converted use can safely replace the original in its file, and with what text."""

import ast
import re
import sys
from collections.abc import Sequence
from functools import cache
from typing import Literal

from mapdoc.calls.syntax import MODULES, dotted_name, name_node, names_in, nodes_added, own_names
from mapdoc.conversion.call import repeated_parts, shims_in
from mapdoc.conversion.nested import Use
from mapdoc.conversion.overload import takes_other_arguments
from mapdoc.conversion.refusal import Reason, Why
from mapdoc.reading.changes import changes_only_prefix
from mapdoc.reading.guesses import is_peculiar_to_torch
from mapdoc.reading.names import Found, Names
from mapdoc.reading.results import is_among, table
from mapdoc.reading.values import TENSOR_CLASS, Scope
from mapdoc.records.shims import Shim

Role = Literal["several", "assigned", "generic", "type", "compared", "value"]
"""How a name is used where it stands.

`several`: it may stand for several things. `assigned`: it is stored to. `generic`: it is
subscripted. `type`: it names a type. `compared`: it is only compared. `value`: any other use.
"""

_NEEDS_NO_BRACKETS = (
    ast.Name,
    ast.Attribute,
    ast.Call,
    ast.Subscript,
    ast.Tuple,
    ast.List,
    ast.ListComp,
    ast.GeneratorExp,
    ast.stmt,
)


class Edits:
    def __init__(self, lines: Sequence[str], names: Names) -> None:
        self._lines, self._names = lines, names
        self._surely_torch: set[ast.AST] = set()

    def role(self, node: ast.AST, found: Found) -> Role:
        """How the name is used at `node`, as far as that matters to an edit."""
        names, through = self._names, found.through
        if through and (
            through.is_several or any(len(names.variables[name]) > 1 for name in through.variables)
        ):
            return "several"
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            return "assigned"
        if node in names.subscripted:
            return "generic"
        return "type" if found.as_type else "compared" if node in names.not_handed_on else "value"

    def reviewed(self, use: Use, found: Found) -> Use:
        """The use, with its edit refused, withheld or adjusted if that is unsafe in this file."""
        node, paddle, role = use.node, use.conversion.paddle, self.role(use.node, found)
        if paddle is None:
            return use
        if (doubt := self._doubt(node, found, role)) and not self._stays_as_it_is(use, found):
            return use._replace(withheld=Why(doubt, use.api))
        if _loses_assignment(use, role):
            return use.refused("assigned")
        if why := self._changed_effect(use, paddle):
            return use.refused(*why)
        if why := self._name_clash(use, found, paddle):
            return use.refused(*why)
        codes = [code for fix in use.conversion.fixes for code in fix.codes]
        if use.mapping and ":=" in " ".join([use.mapping.record.main.recipe or "", *codes]):
            self._rename_walrus_targets(node, paddle)
        is_value = found.known.is_attribute and not (found.as_type and found.known.is_class)
        if isinstance(node, ast.Name | ast.Attribute) and not is_value:
            return self._reviewed_name(use, found, role)
        return use

    def text(self, use: Use) -> str | None:
        """The text that replaces the use, bracketed and quoted for its place.

        None if there is none.
        """
        paddle = use.conversion.paddle
        try:
            text = use.conversion.code or ""
        except ValueError:  # Such as an integer of 5,000 digits.
            return None
        if not isinstance(paddle, _NEEDS_NO_BRACKETS) and self._needs_brackets(use):
            text = f"({text})"
        if sys.version_info < (3, 12) and (string := self._names.in_f_string.get(use.node)):
            return self._quoted_for_f_string(string, text)
        return text

    def _doubt(self, node: ast.AST, found: Found, role: Role) -> Reason | None:
        """Why the node may not be the torch API that it was matched to. None if it surely is."""
        if role == "several":
            return "several"
        if found.certain:
            return None
        # What `y.unsqueeze(0)` gives is as surely a tensor as `y` is.
        receiver = getattr(getattr(node, "func", node), "value", None)
        continues = receiver in self._surely_torch and found.through and found.through.is_tensor
        if continues or is_peculiar_to_torch(self._names.reference, node, self._names.methods):
            self._surely_torch.add(node)
            return None
        return "guess"

    def _stays_as_it_is(self, use: Use, found: Found) -> bool:
        is_member = found.through is None or found.through.sort != "api"
        return is_member and changes_only_prefix(use, found.known.api)

    def _name_clash(self, use: Use, found: Found, paddle: ast.AST) -> Why | None:
        """Why a name that the edit introduces, such as `max` or `np`, cannot be used here."""
        for name in sorted(found.known.recipe_names):
            why = self._unavailable(name, found.scope)
            if why and _introduces(name, use.node, paddle):
                return why
        for shim in use.mapping.shims if use.mapping and use.conversion.is_rewritten else ():
            # A shim is pasted at the top of the file, so its names are looked up in that scope.
            taken = [name for name in _globals_of(shim) if self._is_taken(name, self._names.scope)]
            taken += [shim.name] * self._names.is_bound(shim.name, found.scope)
            if taken and use.mapping and shim in shims_in(use.mapping, use.conversion):
                return Why("shadowed", taken[-1])
        return None

    def _is_taken(self, name: str, scope: Scope) -> bool:
        """Whether the file binds `name` to anything but the module that the name usually means."""
        names = self._names
        is_module = names.imported.get(name) == MODULES.get(name, name)
        return names.is_bound(name, scope) and not (is_module and name not in names.variables)

    def _unavailable(self, name: str, scope: Scope) -> Why | None:
        if self._is_taken(name, scope):
            return Why("shadowed", name)
        module = MODULES.get(name)
        if module in (None, "paddle") or self._names.is_bound(name, scope):
            return None
        return Why("needs-import", f"import {module}" + f" as {name}" * (name != module))

    def _changed_effect(self, use: Use, paddle: ast.AST) -> Why | None:
        """Why the edit would repeat or lose a side effect, or None if it would not."""
        conversion = use.conversion
        if "inplace" in conversion.dropped and use.node in self._names.discarded:
            return Why("rewrite", "inplace")
        if conversion.repeated:
            for part, name in repeated_parts(conversion.bindings[0], paddle).items():
                if not self._is_pure(part):
                    return Why("too-long", name)
        if isinstance(paddle, ast.Constant) and conversion.bindings:
            receiver = conversion.bindings[0].arguments.get("self")
            return Why("no-recipe") if receiver and not self._is_pure(receiver) else None
        return None

    def _is_pure(self, paddle: ast.AST) -> bool:
        return all(map(self._can_run_twice, ast.walk(paddle)))

    def _can_run_twice(self, node: ast.AST) -> bool:
        """Whether one node of Paddle code is free of side effects.

        An unknown function may have any.
        """
        if not isinstance(node, ast.Call):
            return not isinstance(node, ast.NamedExpr | ast.Await | ast.Yield | ast.YieldFrom)
        library, _, name = dotted_name(node.func).partition(".")
        if isinstance(node.func, ast.Attribute):
            name, reference = node.func.attr, self._names.reference
            if library in ("np", "numpy") and name in table()["numpy"]["scalars"]:
                return True
            is_known = (
                library in ("paddle", "math") or reference.name(f"{TENSOR_CLASS}.{name}").exists
            )
            return is_known and not is_among(name, "effects")
        return library in table()["pure_builtins"]

    def _rename_walrus_targets(self, call: ast.AST, paddle: ast.AST) -> None:
        """Rename the targets of a recipe's `:=` that would overwrite the file's variables."""
        given = names_in(call)
        walruses = (node for node in ast.walk(paddle) if isinstance(node, ast.NamedExpr))
        bound = {walrus.target.id for walrus in walruses} - given
        for node in ast.walk(paddle):
            if isinstance(node, ast.Name) and node.id in bound:
                while node.id in self._names.variables or node.id in given:
                    node.id += "_"

    def _reviewed_name(self, use: Use, found: Found, role: Role) -> Use:
        """Review the edit of a function or class that is named here but not called."""
        target, reference = use.conversion.code or "", self._names.reference
        if found.known.is_class and not dotted_name(use.conversion.paddle or use.node):
            return use.refused("no-recipe")  # Its recipe makes an object, and is not the class.
        if found.known.is_class and (real := reference.name(target).real) and real.kind != "class":
            # `paddle.device` is a callable module, and `paddle.device.Device` the class.
            inner = reference.name(f"{target}.{target.rpartition('.')[2].title()}")
            if inner.exists and inner.is_class:
                use = use._replace(conversion=use.conversion._replace(paddle=name_node(inner.api)))
            elif role != "value":
                return use.refused("not-a-type", target)
        if role == "generic" and target in table()["not_generic"]:
            return use.refused("not-a-type", f"{target}[…]")
        if role == "value" and _arguments_change_on_release(use, found):
            return use.refused("handed-on", target)
        return use.handed_on() if role == "value" else use

    def _needs_brackets(self, use: Use) -> bool:
        """Whether the surrounding code binds more tightly: `2 * x.add(y)` is not `2 * x + y`."""
        node, paddle = use.node, use.conversion.paddle
        if len({(type(each), type(getattr(each, "op", None))) for each in (node, paddle)}) == 1:
            return False
        match self._names.enclosing.get(node):
            case None | ast.List() | ast.Tuple():
                return False
            case (
                ast.Call(ast.Attribute(operand) | operand)
                | ast.Attribute(operand)
                | ast.Subscript(operand)
            ):
                return operand is node
        return not isinstance(paddle, ast.Constant)

    def _quoted_for_f_string(self, string: ast.JoinedStr, text: str) -> str | None:
        """The text with quotes that can stand in this f-string before Python 3.12, or None."""
        line = self._lines[string.lineno - 1].encode(errors="replace")
        if "'" in text and re.match(rb"[a-zA-Z]*'", line[string.col_offset :]):
            return None if '"' in text else text.replace("'", '"')
        return text


def _arguments_change_on_release(use: Use, found: Found) -> bool:
    """Whether, on the release asked for, calls through this name need other arguments."""
    spelt, variant, resolved = use.conversion.spelt, use.conversion.variant, found.known.resolved
    if not (spelt and variant and variant.torch and resolved):
        return False
    spellings = (one for each in resolved.spellings for one in each if one.variant == variant)
    failing = {name for one in spellings for name in one.failing_parameters(spelt.release)}
    # As in `takes_other_arguments`: callers seldom name the first parameter or pass `out`.
    failing -= {next(iter(variant.torch.parameters), ""), "out"}
    return bool(failing) or takes_other_arguments(variant)


def _loses_assignment(use: Use, role: Role) -> bool:
    """Whether the edit would break an assignment, so that its target no longer gets the value."""
    paddle, fixes = use.conversion.paddle, use.conversion.fixes
    if role == "assigned":
        return bool(fixes) or not isinstance(paddle, ast.Attribute)
    if not (fixes and isinstance(use.node, ast.stmt)):
        return False
    if isinstance(paddle, ast.Assign):
        return bool({"self", "input"} & {name for fix in fixes for name in fix.arguments})
    # Only a shim that takes the operator's place can change the target as it does.
    is_shim = any(fix.call for fix in fixes) and not any(fix.result for fix in fixes)
    return not (isinstance(paddle, ast.AugAssign) or is_shim)


@cache
def _globals_of(shim: Shim) -> list[str]:
    return sorted(shim.reads - own_names(ast.parse(shim.source)))


def _introduces(name: str, use: ast.AST, paddle: ast.AST) -> bool:
    """Whether the edit uses `name` outside the arguments that it took from the original."""
    return any(isinstance(n, ast.Name) and n.id == name for n in nodes_added(paddle, [use]))
