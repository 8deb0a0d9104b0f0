"""Choosing which calls to keep, and writing them to the folder."""

import mmap
import pickle
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np
import torch
from torch._C import _is_any_autocast_enabled, _len_torch_dispatch_stack
from torch.nn.parameter import is_lazy
from torch.utils.hooks import unserializable_hook

from mapdoc.records.naming import is_in_place
from mapdoc.trace.aliases import Aliases, WeakTable
from mapdoc.trace.arguments import Arguments, Call, NotRecorded
from mapdoc.trace.copies import copies_of
from mapdoc.trace.kinds import kind_of_data
from mapdoc.trace.log import COUNT, LOG, Entry, Sample, Site, UsedResult

_MOST_BYTES, _KEPT_FOR_SMALL, _SMALL = 500 << 20, 100 << 20, 100 << 10
_MOST_KINDS, _MOST_SHAPES, _MOST_RESULTS = 32, 8, 4
_OPTION = (int, float, str, tuple, type(None))
# A small call is also sampled on its 10th and 100th visit, when training has changed its data.
_ALSO_SAMPLED = (10, 100)
# Numbers above 1 are masked, or a step count or a decaying rate would make every call a new kind.
_NUMBER = re.compile(r"(?<![t\d])(?:[1-9]\d+|[2-9])")
# These calls concern autograd or the tensor object, and a sample keeps only a tensor's values.
_NOT_SAMPLED = re.compile(
    r"\.(backward|grad|register_\w+|re\w+_grad_?|__([gs]et|repr|format|deepcopy|reduce_ex)__)$"
    r"|\.__array|^torch\._C\."
)


class Sampler:
    """Records a call when its options, shapes or kind of data are new at its place."""

    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        with (self._folder / COUNT).open("r+b") as count:
            # Shared memory keeps the count however the program ends.
            self._count = memoryview(mmap.mmap(count.fileno(), 0)).cast("Q")
        self.constructions, self._integer_results = WeakTable(), WeakTable()
        self.aliases = Aliases(self.write_once)
        self._written: set[Entry] = set()
        self._kinds: dict[object, dict[object, int | None]] = defaultdict(dict)
        self._shapes: dict[object, set[object]] = defaultdict(set)
        self._visits: Counter[object] = Counter()
        self._hooked: Counter[int | None] = Counter()
        self._numbers = self._bytes = 0

    def count(self) -> None:
        self._count[0] += 1

    def call(self, frame: FrameType, call: Call) -> tuple[int | None, Any]:
        """Count a torch call that is about to run, and record it if it is of a new kind.

        Returns the number of the sample that stands for the call, and the call's first tensor.
        """
        self.aliases.note_read(frame, call.site, call.api, [*call.args, *call.kwargs.values()])
        if _NOT_SAMPLED.search(call.api):
            return None, None
        self.count()
        given = Arguments(self.constructions)
        sample = Sample(call.site, call.api, given.code(call))
        is_changed = is_in_place(call.api) or call.kwargs.get("inplace") is True
        changed = call.kwargs.get("out", given.first if is_changed else None)
        return self.offer(frame, sample, given, changed), given.first

    def returned(self, call: Call, number: int | None, first: Any, result: Any) -> None:
        """Note the views in a call's result, and which of its results get a gradient."""
        self.aliases.note_views(call.api, call.site, number, first, result)
        if isinstance(result, torch.Tensor):
            if first.requires_grad and not result.is_floating_point() and number:
                self._integer_results[result] = number
            elif result.is_floating_point() and first in self._integer_results:
                self.write_once(UsedResult(self._integer_results[first], None))
        # A backward pass may take another path, or crash, when only some results are used.
        is_several = isinstance(result, tuple) and 1 < len(result) <= _MOST_RESULTS
        self._hooked[number] += is_several
        if number and is_several and self._hooked[number] <= _MOST_SHAPES:
            for at, item in enumerate(result):
                if getattr(item, "grad_fn", None):
                    hook = partial(self._on_gradient, UsedResult(number, at))
                    item.register_hook(unserializable_hook(hook))

    def _on_gradient(self, entry: UsedResult, gradient: Any) -> None:
        if gradient is not None:
            with suppress(OSError):
                self.write_once(entry)

    def built(self, receiver: Any, call: Call, parameters: Iterable[str]) -> None:
        """Remember the constructor call of a layer, distribution or optimiser."""
        shapes = {name: value.shape for name, value in _state_of(receiver).items()}
        kept = {name: vars(receiver).get(name, ...) for name in parameters}
        options = {name: one for name, one in kept.items() if isinstance(one, _OPTION)}
        self.constructions[receiver] = call._replace(shapes=shapes, options=options)

    def use(self, frame: FrameType, receiver: Any, member: str, use: Call | None, at: Site) -> None:
        """Handle a call of a layer, or a use of a distribution's member, before it runs."""
        self.count()
        built, state = self.constructions.get(receiver), _state_of(receiver)
        values = [*use.args, *use.kwargs.values()] if use else []
        self.aliases.note_read(frame, at, "", values, state.values())
        if built is None:
            raise NotRecorded("unknown-layer")
        now = {name: vars(receiver).get(name) for name in built.options}
        if options := {name: one for name, one in now.items() if one is not built.options[name]}:
            # As after `layer.eps = 1e-3`. The constructor's source text is then incomplete.
            built = built._replace(site=built.site.line_only, kwargs=built.kwargs | options)
        given = Arguments(self.constructions)
        code = f"m{member}({given.argument_list(use)})" if use else f"m{member}"
        given.inner.clear()  # Only the constructor is converted.
        changed = given.first if built.kwargs.get("inplace") else None
        sample = Sample(built.site, built.api, given.code(built), code, at)._replace(
            state=tuple(given.state(built.shapes, state)),
            is_training=getattr(receiver, "training", True),
        )
        self.offer(frame, sample, given, changed)

    def offer(self, frame: FrameType, sample: Sample, given: Arguments, changed: Any = None) -> Any:
        """Save the call unless an earlier sample is like it. Return the new or earlier number."""
        if torch.compiler.is_compiling() or torch.jit.is_tracing() or _len_torch_dispatch_stack():
            # The recorder's own torch calls would end up in the graph.
            raise NotRecorded("argument", "a graph is being captured")
        if _is_any_autocast_enabled():
            self.write_once("autocast")
        is_changed = isinstance(changed, torch.Tensor)
        if change := is_changed and self.aliases.describe_change(frame, sample.api, changed):
            sample = sample._replace(changed=given.add(changed), through=change.through)
        place, code = (sample.site, sample.api), f"{sample.call} {sample.use}"
        kind = (
            _NUMBER.sub("2", code),
            sample.is_training,
            sample.through,
            kind_of_data(given, sample),
        )
        kinds, shapes, shape = self._kinds[place], self._shapes[place], (code, given.shapes())
        self._visits[place] += 1
        if kind not in kinds and len(kinds) >= _MOST_KINDS:
            raise NotRecorded("no-room")
        is_new_shape = shape not in shapes and len(shapes) < _MOST_SHAPES
        if shape not in shapes and not is_new_shape and kind in kinds:
            self.write_once("shapes")
        is_due = self._visits[place] in _ALSO_SAMPLED and given.size < _SMALL
        if kind not in kinds or is_new_shape or is_due:
            shapes.add(shape)
            kinds.setdefault(kind, None)  # If saving fails, this kind is not tried again.
            kinds[kind] = self.save(sample, given).number
        if change and (number := kinds[kind]):
            self.aliases.watch(change, changed, number)
        return kinds[kind]

    def save(self, sample: Sample, given: Arguments) -> Sample:
        """Write the sample and its arrays to the folder, and return it with its number."""
        saved, arrays, is_cut = copies_of(given, sample)
        size = sum(array.nbytes for array in arrays) + mmap.PAGESIZE
        if self._bytes + size > _MOST_BYTES - _KEPT_FOR_SMALL * (size > _SMALL):
            raise NotRecorded("no-room")
        self._numbers, self._bytes = self._numbers + 1, self._bytes + size
        number, inner = sample.number or self._numbers, tuple(given.inner)
        np.savez(self._folder / "next.npz", *arrays)
        (self._folder / "next.npz").replace(self._folder / f"{number}.npz")
        if any(isinstance(one, torch.Tensor) and not one.is_cpu for one in given.data):
            self.write_once("gpu")
        sample = sample._replace(number=number, data=saved, is_cut=is_cut, inner=inner)
        sample = sample._replace(default_dtype=str(torch.get_default_dtype()).partition(".")[2])
        self._write(sample)
        return sample

    def write_once(self, entry: Entry) -> None:
        if entry not in self._written:
            self._written.add(entry)
            self._write(entry)

    def _write(self, entry: Entry) -> None:
        with (self._folder / LOG).open("ab") as log:
            log.write(pickle.dumps(entry))


def _state_of(receiver: Any) -> dict[str, Any]:
    if not isinstance(receiver, torch.nn.Module):
        return {}
    state = (*receiver.named_parameters(), *receiver.named_buffers())
    return {name: value for name, value in state if not is_lazy(value)}
