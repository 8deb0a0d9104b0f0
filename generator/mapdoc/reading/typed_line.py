"""Finding the API that a typed or pasted line asks about.

`code.js` does the same in the browser.
"""

import ast
import builtins
import re
import unicodedata
from collections.abc import Iterator
from fnmatch import fnmatchcase

from mapdoc.calls.operators import Code, method_call
from mapdoc.calls.syntax import dotted_name, parse_statement
from mapdoc.catalogue.names import usual_names
from mapdoc.conversion.usual import usual_name
from mapdoc.reading.results import table
from mapdoc.records.naming import library_of

_BEFORE_THE_VALUE = re.compile(r"\s*(return |@|[^(（=]*(?<![!<>])=(?!=))?")
_STRING_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*'|#.*)""")
_CHINESE_MARKS = str.maketrans("。“”‘’【】", ".\"\"''[]")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


def tidied(typed: str) -> str:
    """The line with a prompt such as `>>>` removed, and full-width punctuation made ASCII."""
    line = re.sub(usual_names()["around_code"], "", typed.strip()).strip()
    if statement_of(line):
        return line
    parts = _STRING_OR_COMMENT.split(line)
    parts[::2] = (unicodedata.normalize("NFKC", p).translate(_CHINESE_MARKS) for p in parts[::2])
    return "".join(parts)


def closed(line: str) -> str:
    """The line with its open brackets closed, since it may be the first line of a long call."""
    closing = ""
    for character in _STRING_OR_COMMENT.sub("", line):
        closing = _CLOSING.get(character, "") + closing.removeprefix(character)
    completed = (f"{line}\n{closing}", f"{line}\n...{closing}") if closing else ()
    return next(filter(statement_of, completed), line)


def statement_of(line: str) -> ast.stmt | None:
    """Parse the line, completing a block's header or a decorator if need be."""
    completed = (line, f"{line}\n pass", f"{line}:\n pass", f"{line}\ndef f(): pass")
    return next(filter(None, map(parse_statement, completed)), None)


def code_in(line: str) -> str:
    """The part of the line to look up, such as the value of an assignment. `x += 1` stays whole."""
    statement = statement_of(line)
    if statement is None:
        return _BEFORE_THE_VALUE.sub("", line, count=1).strip()
    if method_call(statement):
        return line
    match statement:
        case ast.ImportFrom(str(module), [first, *_]):
            return f"{module}.{first.name}"
        case ast.Import([first, *_]):
            return first.name
        case ast.FunctionDef(name, decorator_list=[]):
            return f"self.{name}"
        case (
            ast.Assign(value=part)
            | ast.AnnAssign(value=ast.expr() as part)
            | ast.AnnAssign(annotation=part)
            | ast.Return(ast.expr() as part)
            | ast.Expr(part)
            | ast.If(part)
            | ast.While(part)
            | ast.Assert(part)
            | ast.For(iter=part)
            | ast.With([ast.withitem(part), *_])
            | ast.ClassDef(bases=[part, *_])
            | ast.FunctionDef(decorator_list=[part, *_])
        ):
            return ast.get_source_segment(line, part) or line
    return line


def assigned_name(line: str) -> str | None:
    """The attribute that the line assigns, which may be torch's: `p.grad` in `p.grad = None`."""
    match statement_of(line):
        case ast.Assign([ast.Attribute(owner) as target]):
            is_own = dotted_name(owner) in usual_names()["own_objects"]
            return None if is_own else usual_name(target)
    return None


def names_used(node: ast.AST) -> Iterator[str]:
    """The functions and members in the code: the outermost first, and then from the left."""
    match node:
        case ast.Call(ast.Name(name)) if not calls_builtin(node):
            yield name
        case ast.Attribute(ast.Call(ast.Name("super")), member):
            yield f"self.{member}"
        case ast.Attribute(ast.Call(callee), member) if _is_class(dotted_name(callee)):
            yield from (f"{dotted_name(callee)}.{member}", f"x.{member}")
        case ast.Attribute():
            name = usual_name(node)
            yield from filter(None, [name])
            # `paddle.nn` is no use of anything in `paddle.nn.Linear`.
            if library_of(name) in ("paddle", "torch", "torchvision") and dotted_name(node):
                return
    for child in ast.iter_child_nodes(node):
        yield from names_used(child)


def values_of(code: Code) -> list[Code]:
    """The items of a tuple, such as `x[:, 0], x[:, 1]`, or else the code itself."""
    return [*code.elts] if isinstance(code, ast.Tuple) and code.elts else [code]


def operator_gives_way(node: ast.AST) -> bool:
    """Whether the line asks about the operand and not the operator: `sum` in `-x.sum()`.

    Never true of binary arithmetic or comparisons, which have caveats of their own.
    """
    match method_call(node):
        # Few containers are tensors.
        case ast.Call(ast.Attribute(_, "__contains__")):
            return True
        case ast.Call(ast.Attribute(only, "__getitem__")) | ast.Call(ast.Attribute(only), []):
            return isinstance(only, ast.Call) or operator_gives_way(only)
    return False


def names_of_no_tensor() -> list[str]:
    """Patterns for the last part of the names of APIs whose result is not a tensor."""
    kinds = ("unknown", "int", "sequence", "dtype", "device", "other", "tensors")
    return [*usual_names()["no_tensor"], *(n for kind in kinds for n in table()["results"][kind])]


def gives_no_tensor(node: ast.expr) -> bool:
    """Whether the node is known not to be a tensor, as the pair from `x.max(1)` is not."""
    if isinstance(node, ast.Name):
        return node.id in usual_names()["generics"]
    member = node.func if isinstance(node, ast.Call) else node
    if not isinstance(member, ast.Attribute):
        return False
    if isinstance(node, ast.Call) and member.attr in usual_names()["with_indices"]:
        return len(node.args) + len(node.keywords) > (dotted_name(member.value) == "torch")
    return any(fnmatchcase(member.attr, pattern) for pattern in names_of_no_tensor())


def calls_builtin(node: ast.AST | None) -> bool:
    """Whether the node calls one of Python's built-ins, such as `max(a, b)`."""
    return isinstance(node, ast.Call) and hasattr(builtins, dotted_name(node.func))


def _is_class(name: str) -> bool:
    """Whether the name is that of a class. `LongTensor` and `Variable` only make plain tensors."""
    return name.rpartition(".")[2][:1].isupper() and not name.endswith(("Tensor", "Variable"))
