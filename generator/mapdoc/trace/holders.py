"""Which of a running program's names hold a tensor, and whether its text reads them again."""

import ast
import inspect
import linecache
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from mapdoc.calls.syntax import names_in

_MOST_FRAMES, _MOST_ITEMS = 40, 200


class Word(NamedTuple):
    """A variable, attribute or key, as it is written in the program."""

    text: str
    scope: CodeType | None
    """A local variable's function. None for a global, an attribute or a key."""


class Holders(NamedTuple):
    """The other names for a tensor that is changed in place.

    If Paddle's `x += 1` makes a new tensor, these names still have the old value.
    """

    words: set[Word]
    running: set[tuple[int, int]]
    """The frame ids and lines on the stack at the change. Their reads came before it."""

    def are_read(self, frame: FrameType) -> bool:
        """Whether a line now on the stack, and started after the change, reads one of the names."""
        later = (one for one in _stack(frame) if (id(one), one.f_lineno) not in self.running)
        return bool(self.words) and any(
            self.words & _words(one.f_code, one.f_lineno).read for one in later
        )


def holders_of(tensor: Any, frame: FrameType) -> Holders:
    """The names on the stack that hold `tensor`, except those about to be reassigned."""
    # `items[at] += 1` stores into some container, so no container is known to keep the old value.
    in_containers = not isinstance(_target(frame), ast.Subscript)
    words = {
        word
        for one in _stack(frame)
        for word in _holding(one, tensor, in_containers)
        if word not in _words(one.f_code, one.f_lineno).replaced
        and _next_use(one, word) != "replaced"
    }
    words -= _words(frame.f_code, frame.f_lineno).replaced
    return Holders(words, {(id(one), one.f_lineno) for one in _stack(frame)})


def rebound_name(frame: FrameType) -> Word | None:
    """The `x` of the running statement, if that is of the form `x += y`."""
    target = _target(frame)
    return _variable(frame.f_code, target.id) if isinstance(target, ast.Name) else None


def _target(frame: FrameType) -> ast.expr | None:
    statements = _statements(frame.f_code.co_filename)[frame.f_lineno]
    return next((one.target for one in statements if isinstance(one, ast.AugAssign)), None)


def is_read_twice(tensor: Any, frame: FrameType) -> bool:
    """Whether the running line reads the tensor twice, as `relu(x, inplace=True) + x` does."""
    variables = _variables(frame)
    return sum(variables.get(name) is tensor for name in _operands(frame)) > 1


def _operands(frame: FrameType) -> list[str]:
    """The variables that the running line reads, not counting `x` in the likes of `x.shape`."""
    statements = _statements(frame.f_code.co_filename)[frame.f_lineno]
    nodes = [node for statement in statements for node in ast.walk(statement)]
    described = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    read = (one for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Load))
    return [one.id for one in read if one.lineno == frame.f_lineno and one not in described]


def is_left_unread(frame: FrameType, name: Word) -> bool:
    """Whether the name that `+=` rebinds is not read again, here or in its loop's next turn."""
    line, statements = frame.f_lineno, _statements(frame.f_code.co_filename)
    heads = (one for at in range(line, 0, -1) for one in statements[at])
    loops = (one for one in heads if isinstance(one, ast.For | ast.While))
    loop = next((one for one in loops if (one.end_lineno or 0) >= line), None)
    if _next_use(frame, name) == "read":
        return False
    if isinstance(loop, ast.For) and name.text in names_in(loop.target):
        return True
    if loop:
        return _first_use(frame.f_code, range(loop.lineno, line), name) == "replaced"
    # Other functions may read a global.
    return name.scope is not None and len(statements[line]) == 1


def _next_use(frame: FrameType, word: Word) -> str | None:
    """What the next statement that mentions `word` does with it: `read` or `replaced`."""
    code, statements = frame.f_code, _statements(frame.f_code.co_filename)
    lines = sorted({line for *_, line in code.co_lines() if line and line > frame.f_lineno})
    return _first_use(code, (n for n in lines if statements[n] != statements[frame.f_lineno]), word)


def _first_use(code: CodeType, lines: Iterable[int], word: Word) -> str | None:
    for line in lines:
        if word in (words := _words(code, line)).read | words.replaced:
            return "read" if word in words.read else "replaced"
    return None


def _stack(frame: FrameType | None) -> Iterator[FrameType]:
    for _ in range(_MOST_FRAMES):
        if frame and not str(frame.f_globals.get("__name__")).startswith(("torch.", "mapdoc.")):
            yield frame
        frame = frame and frame.f_back


def _holding(frame: FrameType, tensor: Any, in_containers: bool) -> Iterator[Word]:
    """The frame's variables, attributes and keys that hold the tensor, or a list with it."""

    def holds(value: Any) -> bool:
        items = value[-_MOST_ITEMS:] if in_containers and type(value) in (list, tuple) else [value]
        return any(item is tensor for item in items)

    for name, value in _variables(frame).items():
        word = _variable(frame.f_code, name)
        if holds(value):
            yield word
        members = value if in_containers and type(value) is dict else {}
        if type(value).__dictoffset__ and not issubclass(type(value), type | ModuleType):
            members = object.__getattribute__(value, "__dict__")
            members = {**members, **members.get("_buffers", {}), **members.get("_parameters", {})}
        some = islice(members.items(), _MOST_ITEMS)
        yield from (Word(key, None) for key, member in some if holds(member))


def _variables(frame: FrameType) -> dict[str, Any]:
    """A copy of the frame's variables.

    Before Python 3.13, reading `f_locals` leaves a snapshot on the frame that would keep deleted
    tensors alive, so the snapshot is cleared where that is safe.
    """
    variables, code = dict(snapshot := frame.f_locals), frame.f_code
    is_copy = type(snapshot) is dict and code.co_flags & inspect.CO_OPTIMIZED
    if is_copy and not {"locals", "vars", "exec"} & {*code.co_names} and not frame.f_trace:
        snapshot.clear()
    return variables


def _variable(code: CodeType, name: str) -> Word:
    return Word(name, code if name in code.co_varnames else None)


@cache
def _statements(path: str) -> dict[int, list[ast.stmt]]:
    """The file's statements by line. A compound statement covers only the lines of its header."""
    found = defaultdict(list)
    for node in ast.walk(ast.parse("".join(linecache.getlines(path)))):
        if isinstance(node, ast.stmt):
            body = getattr(node, "body", None)
            last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno or 0
            for line in range(node.lineno, last + 1):
                found[line].append(node)
    return found


class _Words(NamedTuple):
    read: set[Word]
    replaced: set[Word]


@cache
def _words(code: CodeType, line: int) -> _Words:
    """The variables, attributes and keys that a line reads, and those that it assigns to.

    In `a.b[c] = …`, all of `a`, `b` and `c` count as assigned to.
    """
    words = _Words(set(), set())
    pending: list[tuple[ast.AST, bool]] = [(s, False) for s in _statements(code.co_filename)[line]]
    for node, is_target in pending:
        is_target |= isinstance(getattr(node, "ctx", None), ast.Store)
        text = node.value if isinstance(node, ast.Constant) else getattr(node, "attr", None)
        word = _variable(code, node.id) if isinstance(node, ast.Name) else Word(str(text), None)
        (words.replaced if is_target else words.read).add(word)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            words.read.add(_variable(code, node.target.id))
        parts = ast.iter_child_nodes(node)
        pending += [(part, is_target) for part in parts if not isinstance(part, ast.stmt)]
    return words
