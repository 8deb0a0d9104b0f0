"""Rules that each name which an example reads is defined."""

import builtins
import re
import sys
from collections.abc import Iterator
from functools import lru_cache

from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import bare, dotted_names, find_word, has_word, names_in, offset_of
from mapdoc.observed.snapshot import packaged_snapshot
from mapdoc.records.libraries import LIBRARIES
from mapdoc.records.model import Example
from mapdoc.records.naming import library_of

_MODULES = ("np", "numpy", "nn", "F", "dist", "paddlenlp", "paddleformers")
_GIVEN = frozenset({"self", *LIBRARIES, *_MODULES, *sys.stdlib_module_names, *dir(builtins)})
# A quick test, so that most code need not be parsed.
_CAPITALS = re.compile(r"\.[A-Z][A-Z0-9_]")
_MEMBER = re.compile(r"(?:[a-zT]\w*\.)*([A-Z]\w+)\.[A-Z][A-Z0-9_]+")


@lru_cache
def _is_torch_only_name(last_name: str) -> bool:
    listings = packaged_snapshot().listings
    owners = {name for name, one in listings.items() if f'.{last_name}"' in one.source.text}
    return "paddle" not in owners and not owners.isdisjoint(("torch", "torchvision"))


@rule("example/torch-enumeration", "record", needs="examples")
def torch_enumeration(subject: Subject) -> Iterator[Hit]:
    """The Paddle half uses a member of an enumeration that only torch or torchvision has.

    Bad:
        api: torchvision.transforms.Resize
        examples: [{paddle: "paddle.vision.Resize(8, InterpolationMode.NEAREST)"}]

    Good:
        api: torchvision.transforms.Resize
        examples: [{paddle: "paddle.vision.Resize(8, 'nearest')"}]
    """
    record = subject.mapping.record
    halves = [example.paddle for example in record.examples]
    for code in filter(None, (*halves, *(caveat.remedy for caveat in record.caveats))):
        for dotted, node in dotted_names(code) if _CAPITALS.search(code) else ():
            # A full name is checked as any other.
            member = None if library_of(dotted) in LIBRARIES else _MEMBER.fullmatch(dotted)
            if member and _is_torch_only_name(name := member[1]):
                message = f"`{name}` is torch's. Write the value that Paddle takes."
                yield Hit(subject.source.offset(code, offset_of(node, code)), message)


def _is_input_of(half: str, name: str) -> bool:
    """Whether the code `half` reads the variable before it assigns to it."""
    line = next((line for line in bare(half).split("\n") if has_word(line, name)), None)
    assigned = re.match(r"[\w, ]+=(?!=)", line or "")
    return line is not None and has_word(line[assigned.end() if assigned else 0 :], name)


def _undefined(example: Example, placeholders: set[str]) -> Iterator[tuple[str, str]]:
    setup = names_in(example.setup or "")
    if setup is None:
        return
    yield from ((example.setup or "", name) for name in sorted(setup.free - _GIVEN))
    for code in (example.torch, example.paddle):
        names = names_in(code) if code else None
        for name in sorted(names.free - setup.bound - _GIVEN) if names else ():
            if code and (
                setup.bound or _is_undefined_without_setup(example, code, name, placeholders)
            ):
                yield code, name


def _is_undefined_without_setup(
    example: Example, code: str, name: str, placeholders: set[str]
) -> bool:
    """Whether it is a fault that `code` reads `name`, in an example with no setup to define it.

    The torch half may read any name. The Paddle half may read the torch half's inputs, and
    placeholders such as parameter names, but not what the torch half assigns.
    """
    torch = names_in(example.torch) if example.torch else None
    if code is example.torch or torch is None or _is_input_of(example.torch or "", name):
        return False
    return name not in placeholders or name in torch.bound


@rule("example/undefined-name", "record", needs="examples")
def undefined_name(subject: Subject) -> Iterator[Hit]:
    """An example reads a name that nothing defines.

    A `setup` must define all that it and the halves read. Without one, the Paddle half may read
    what the torch half takes for granted, but not what that half makes.

    Sample:
          api: torch.abs
          examples:
            - setup: x = torch.ones(2)
              torch: torch.abs(x)
        -     paddle: paddle.abs(y)
        +     paddle: paddle.abs(x)
    """
    for variant in subject.mapping.variants:
        examples = [example for example in variant.section.examples if not example.skip]
        sides = (variant.torch, variant.paddle) if examples else ()
        placeholders = {"x"}.union(*(side.parameters for side in sides if side))
        reported = set()
        for example in examples:
            for code, name in _undefined(example, placeholders):
                if name not in reported:
                    reported.add(name)
                    offset = subject.source.offset(code, next(find_word(bare(code), name), 0))
                    yield Hit(offset, f"`{name}` is not defined. Define it, or correct the name.")
