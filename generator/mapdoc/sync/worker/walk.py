"""The worker process that lists the APIs of one framework, by walking its modules and classes."""

import dis
import inspect
import json
import pkgutil
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

from mapdoc.records.libraries import LIBRARIES
from mapdoc.sync.worker import scope
from mapdoc.sync.worker.introspection import (
    is_deprecated,
    is_for_a_device,
    is_function,
    only_raises,
    portable_mro,
)

Entry = dict[str, Any]
Describe = Callable[[Any, "type | None", bool], Entry]
"""A function `(callable, its class, takes_self)` that returns the signatures and keywords."""

_MISSING = object()
_BARE_BASES = ("object", "Generic", "ABC", "Protocol", "pybind11_object")


def main() -> None:
    """Read the framework named in `sys.argv`, and write the result to the answer file as JSON.

    The file is written last, so that its absence shows a crash.
    """
    framework, request, answer = sys.argv[1:]
    warnings.simplefilter("ignore")
    try:
        version = import_module(framework).__version__.partition("+")[0]
    except Exception as error:  # A library that was built for another torch may raise anything.
        installed = not (isinstance(error, ModuleNotFoundError) and error.name == framework)
        cause = f"{type(error).__name__}: {error}"
        Path(answer).write_text(json.dumps({"error": cause, "installed": installed}))
        return
    describe = import_module(f"mapdoc.sync.worker.{LIBRARIES[framework].read_as}_calls").describe
    entries = Walk(framework, describe).entries(json.loads(Path(request).read_bytes()))
    Path(answer).write_text(json.dumps({"version": version, "entries": entries}))


class Walk:
    """Collects a snapshot entry for each API of one framework.

    An object with several names is described under one. The others get a `same_as` that names it.
    """

    def __init__(self, framework: str, describe: Describe) -> None:
        self.framework = framework
        self.describe = describe
        self.found: dict[str, Entry] = {}
        self.objects: dict[str, Any] = {}
        self.exported: set[str] = set()
        self.usual_names: dict[int, str] = {}

    def entries(self, also: list[str]) -> list[Entry]:
        """The entries of all APIs in scope, and of the further names in `also`."""
        # Importing a module can add names to another, so all are imported before any is read.
        for name, module in list(self._modules(self.framework)):
            self._read_module(name, module)
        self._name_objects()
        for name, value in self.objects.items():
            usual = self.usual_names.get(id(value), name)
            self.found[name] = self._entry(value) if usual == name else {"same_as": usual}
            if usual == name and inspect.isclass(value):
                self._read_class(name, value)
        prefix = f"{self.framework}."
        also = [*also, *(name for name in scope.EXTRA_NAMES if name.startswith(prefix))]
        asked = {name: self._look_up(name) for name in also if not self._is_known(name)}
        self.found |= {name: entry for name, entry in asked.items() if entry}
        for name, signature in scope.ALSO_CALLABLE.items():
            if name.startswith(prefix):
                entry = self.found.get(name) or self._look_up(name) or {}
                self.found[name] = entry | {"signatures": [signature]}
        return [
            {"api": name, **{key: value for key, value in entry.items() if value}}
            for name, entry in self.found.items()
        ]

    def _modules(self, name: str) -> Iterator[tuple[str, ModuleType]]:
        try:
            module = import_module(name)
        except Exception:  # It needs a package or a device that is not here.
            return
        yield name, module
        for child in _submodules(module):
            child = f"{name}.{child}"
            is_skipped = "._" in child or scope.SKIPPED.fullmatch(child)
            if scope.WALKED.fullmatch(child) and not is_skipped:
                yield from self._modules(child)

    def _read_module(self, name: str, module: ModuleType) -> None:
        """Collect the module's public objects, and list its other names in its entry's `unread`."""
        properties = [key for key in vars(type(module)) if not key.startswith("_")]
        module = _unwrapped_module(module)
        exports = set(vars(module).get("__all__", ()))
        facade = scope.FACADES.fullmatch(name)
        unread = {*properties, *scope.BUILD_DEPENDENT.get(name, ())}
        for member in sorted({*dir(module), *exports, *_submodules(module)}):
            full = f"{name}.{member}"
            if not scope.is_wanted(full) or scope.is_build_dependent(full):
                continue
            value = _attribute(module, member)
            home = str(_attribute(value, "__module__")) if callable(value) else None
            is_public = member in exports or (
                facade and self._owns(value) if home else not _is_foreign_constant(value)
            )
            if value is _MISSING or inspect.ismodule(value):
                unread.add(member)
            elif is_public or f"{home}.".startswith(f"{name}."):
                self.objects[full] = value
                if member in exports:
                    self.exported.add(full)
            else:
                unread.add(member)
        # A function may hide the module of the same name.
        if name not in self.objects:
            self.found[name] = {"kind": "module", "listed": True, "unread": sorted(unread)}

    def _owns(self, value: Any) -> bool:
        home = _attribute(value, "__module__")
        return not isinstance(home, str) or home.partition(".")[0] == self.framework

    def _name_objects(self) -> None:
        """Choose the usual name of each function and class, since many have several."""
        names = defaultdict(list)
        for name, value in self.objects.items():
            if is_function(value) or inspect.isclass(value):
                names[id(value)].append(name)
        self.usual_names = {key: min(group, key=self._rank) for key, group in names.items()}

    def _rank(self, name: str) -> tuple[object, ...]:
        """A sort key that puts an object's usual name first."""
        namespace, _, member = name.rpartition(".")
        return (
            not scope.FACADES.fullmatch(namespace),
            not (namespace.endswith(".nn.functional") and inspect.isbuiltin(self.objects[name])),
            name not in self.exported,
            name.count("."),
            member != _attribute(self.objects[name], "__name__"),
            name,
        )

    def _read_class(self, name: str, owner: type) -> None:
        """Add an entry for each member of a class, except those listed under a base class."""
        if not self._owns(owner):
            return
        ancestors = [base for base in portable_mro(owner) if base.__name__ not in _BARE_BASES]
        ours = [base for base in ancestors if self._owns(base) or "paddle" in base.__module__]
        base = next((base for base in ours[1:] if id(base) in self.usual_names), None)
        if name == f"{self.framework}.Tensor":
            base = None
        inherited = base.__mro__ if base else ()
        own = [ancestor for ancestor in ours if ancestor not in inherited]
        members = {member for ancestor in own for member in vars(ancestor)}
        members = {member for member in members if scope.is_wanted(f"{name}.{member}")}
        if len(members) > scope.MAX_MEMBERS and name != f"{self.framework}.Tensor":
            return
        for member in members:
            self.found[f"{name}.{member}"] = self._entry(_attribute(owner, member), owner, member)
        fields = {field for ancestor in own for field in _instance_fields(ancestor)} - members
        self.found[name] |= {
            "listed": ours == ancestors and not is_for_a_device(owner),
            "unread": sorted(field for field in fields if not field.startswith("_")),
            "base": base and self.usual_names[id(base)],
        }

    def _entry(self, value: Any, owner: type | None = None, member: str = "") -> Entry:
        if inspect.ismodule(value):
            return {"kind": "module"}
        if not (is_function(value) or inspect.isclass(value)):
            return {"kind": "attribute"}
        takes_self = bool(owner) and not (
            inspect.isclass(value)
            or inspect.ismethod(value)
            or inspect.isbuiltin(value)
            or isinstance(inspect.getattr_static(owner, member, None), staticmethod)
        )
        return {
            "kind": "class" if inspect.isclass(value) else "method" if owner else "function",
            **self.describe(value, owner, takes_self),
            "deprecated": is_deprecated(value),
            "raises": only_raises(value),
        }

    def _is_known(self, name: str) -> bool:
        """Whether the entries already say what `name` is, or that there is no such thing."""
        if name in self.found or scope.is_build_dependent(name):
            return True
        owner_name, _, member = name.rpartition(".")
        owner = self.found.get(owner_name, {})
        public = not member.startswith("_") and member not in owner.get("unread", ())
        return bool(owner.get("listed") and public and not owner.get("base"))

    def _look_up(self, name: str) -> Entry | None:
        """The entry for a name that the module walk missed, or None if nothing is certain."""
        value: Any = import_module(self.framework)
        owner, path = None, self.framework
        for part in name.split(".")[1:]:
            owner, path = value, f"{path}.{part}"
            value = _attribute(owner, part)
            if value is _MISSING and inspect.ismodule(owner) and part in _submodules(owner):
                with suppress(Exception):
                    value = import_module(path)
                if value is _MISSING:
                    return None
            if value is _MISSING:
                # What a class or a property lacks, its instances may still have.
                return {"kind": "absent"} if inspect.ismodule(owner) else None
        if inspect.isclass(owner):
            member = name.rpartition(".")[2]
            compiled = is_for_a_device(owner) and not any(
                member in vars(one) for one in portable_mro(owner)
            )
            return None if compiled else self._entry(value, owner, member)
        usual = self.usual_names.get(id(value))
        return {"same_as": usual} if usual else self._entry(value)


def _attribute(owner: Any, name: str) -> Any:
    try:
        value = getattr(owner, name)
    except Exception:  # A dynamic attribute may raise anything.
        return _MISSING
    # `paddle.compat` answers None to every name.
    invented = value is None and inspect.ismodule(owner) and name not in vars(owner)
    return _MISSING if invented else value


def _unwrapped_module(module: ModuleType) -> ModuleType:
    """The real module behind a proxy, such as the one that gives `torch.backends` properties."""
    inner = vars(module).get("m")
    return inner if type(module) is not ModuleType and inspect.ismodule(inner) else module


def _submodules(module: ModuleType) -> list[str]:
    found = pkgutil.iter_modules(vars(_unwrapped_module(module)).get("__path__", ()))
    return [child.name for child in found if child.name != "__main__"]


def _is_foreign_constant(value: Any) -> bool:
    return type(value).__module__ in ("typing", "typing_extensions", "__future__", "logging")


def _instance_fields(kind: type) -> Iterator[str]:
    """The attributes that instances get: annotated, assigned in a method, or registered."""
    yield from vars(kind).get("__annotations__", ()) if "__annotations__" in dir(kind) else ()
    for method in filter(inspect.isfunction, vars(kind).values()):
        code = getattr(inspect.unwrap(method), "__code__", None)
        steps = list(dis.get_instructions(code)) if code else []
        yield from (step.argval for step in steps if step.opname == "STORE_ATTR")
        for call, first in pairwise(steps):
            registers = call.argval in ("register_buffer", "register_parameter")
            if registers and first.opname == "LOAD_CONST" and isinstance(first.argval, str):
                yield first.argval
