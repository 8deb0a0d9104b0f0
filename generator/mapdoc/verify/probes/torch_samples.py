"""The sample inputs of torch's own tests, as calls that probes can make.

Importing them takes seconds and changes torch's settings, so a fork does it, once for each version
of torch, and the result is kept in the project's cache folder.
"""

import math
import pickle
import re
import sys
import types
import unittest
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mapdoc.core.files import CACHE_FOLDER, cache_folder, write_atomically
from mapdoc.running import arguments
from mapdoc.running.arguments import MOST_COMPUTED, Code, computed, tensor
from mapdoc.running.execution import seed_all
from mapdoc.running.isolation import isolated
from mapdoc.running.training_steps import PARAMETERS
from mapdoc.running.values import Array, Failure, observe
from mapdoc.verify.probes.first_calls import GivenCall

_SECONDS = 300
_MOST_READ = 400
_MOST_KEPT = 64
_MOST_WRITTEN_OUT = 130
_DTYPES = (torch.float32, torch.int64, torch.bool, torch.complex64)

Samples = dict[str, bytes]
"""Pickled calls, by the API's name without `torch.`. A fork unpickles only those it needs."""


@cache
def load_samples(root: str) -> Samples:
    code = b"".join(Path(module).read_bytes() for module in (__file__, arguments.__file__))
    version = torch.__version__.partition("+")[0]
    path = Path(
        root, CACHE_FOLDER, f"torch-samples-{version}-{blake2b(code, digest_size=6).hexdigest()}"
    )
    with suppress(Exception):
        return dict(pickle.loads(path.read_bytes()))
    samples = isolated(lambda journal: journal.step("samples", _extract, remember=False), _SECONDS)
    if isinstance(samples, Failure):
        raise RuntimeError(f"reading torch's sample inputs {samples.text}")
    # A project that cannot be written to only pays for them again.
    with suppress(OSError):
        write_atomically(cache_folder(Path(root)) / path.name, pickle.dumps(samples))
    return dict(samples)


def samples_for(api: str, traits: frozenset[str], samples: Samples) -> list[GivenCall]:
    if "samples-of-factors" in traits:
        return []
    name = re.sub(r"^torch\.(Tensor\.)?|(?<=[^_])_$", "", api)
    names = (name, f"nn.functional.{name}", f"special.{name}", name.strip("_"))
    found = next((samples[name] for name in names if name in samples), None)
    calls: list[GivenCall] = pickle.loads(found) if found else []
    if "samples-tensor-first" in traits:
        return [
            call._replace(positional=[*call.positional[1::-1], *call.positional[2:]])
            for call in calls
        ]
    return calls


def _extract() -> Samples:
    # The samples' module imports this for its test cases alone, and torch does not require it.
    sys.modules["expecttest"] = stand_in = types.ModuleType("expecttest")
    stand_in.TestCase = unittest.TestCase  # type: ignore[attr-defined]
    # For each operator, this searches the stack for a running test, which takes 20 s in all.
    vars(import_module("torch.testing._internal.common_utils"))["extract_test_fn"] = lambda: None
    found: dict[str, list[GivenCall]] = {}
    for names, calls in (*_operators(), *_layers(), *_optimizers()):
        seed_all(0)
        plain = list(_plain_calls(calls))
        for name in names:
            found.setdefault(name, []).extend(plain)
    return {name: pickle.dumps(_spread(calls)) for name, calls in found.items() if calls}


_Raw = tuple[list[str], Iterator[GivenCall]]


def _operators() -> Iterator[_Raw]:
    def calls(operator: Any) -> Iterator[GivenCall]:
        for dtype in [dtype for dtype in _DTYPES if operator.supports_dtype(dtype, "cpu")][:1]:
            for sample in operator.sample_inputs("cpu", dtype, set_seed=False):
                yield GivenCall([sample.input, *sample.args], sample.kwargs, ())

    for operator in import_module("torch.testing._internal.common_methods_invocations").op_db:
        # A test of singular input gives two factors, and passes on their product.
        if operator.variant_test_name != "singular":
            yield [operator.name, *(alias.name for alias in operator.aliases)], calls(operator)


def _layers() -> Iterator[_Raw]:
    def calls(layer: Any) -> Iterator[GivenCall]:
        for sample in layer.module_inputs_func(
            layer, device="cpu", dtype=torch.float32, requires_grad=False, training=True
        ):
            built, forward = sample.constructor_input, sample.forward_input
            # A record's table does not say what becomes of the keywords of `forward`.
            if forward and forward.args:
                yield GivenCall(list(built.args), built.kwargs, tuple(forward.args))

    for layer in import_module("torch.testing._internal.common_modules").module_db:
        yield (
            [layer.module_cls.__module__.split(".")[1] + f".{layer.module_cls.__name__}"],
            calls(layer),
        )


def _optimizers() -> Iterator[_Raw]:
    def calls(optimizer: Any) -> Iterator[GivenCall]:
        for sample in optimizer.optim_inputs_func(device="cpu", dtype=torch.float32):
            yield GivenCall([PARAMETERS], sample.kwargs, ())

    for optimizer in import_module("torch.testing._internal.common_optimizers").optim_db:
        yield [f"optim.{optimizer.optim_cls.__name__}"], calls(optimizer)


def _plain_calls(calls: Iterable[GivenCall]) -> Iterator[GivenCall]:
    # Samples that need a package which is not installed end their operator's list.
    with suppress(ImportError, unittest.SkipTest):
        for call in islice(calls, _MOST_READ):
            with suppress(_Unwritable):
                turns = iter(range(1000))
                yield GivenCall(
                    _plain(call.positional, turns),
                    {name: _plain(value, turns) for name, value in call.keywords.items()},
                    _plain(call.forward, turns),
                )


class _Unwritable(Exception):
    """Raised for an argument that cannot be written as short code for both sides."""


def _plain(value: Any, turns: Iterator[int]) -> Any:
    if isinstance(value, torch.Tensor):
        return _plain_tensor(value, next(turns))
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(_plain(item, turns) for item in value)
    if isinstance(value, torch.dtype) and value in (*_DTYPES, torch.float64, torch.int32):
        return Code(str(value))
    if type(value) is float and math.isfinite(value):
        return float(f"{value:.4g}")
    if value is None or type(value) in (bool, int, float, str, Code):
        return value
    raise _Unwritable


def _plain_tensor(value: Any, turn: int) -> Array:
    if value.layout != torch.strided or value.is_nested or value.numel() > MOST_COMPUTED:
        raise _Unwritable
    if value.dtype not in (*_DTYPES, torch.float64, torch.int32, torch.uint8):
        raise _Unwritable
    values = observe(value).values
    if values.size > _MOST_WRITTEN_OUT:
        if value.dtype != torch.float32:
            raise _Unwritable
        return computed(values.shape, turn, both_signs=bool(values.min() < 0))
    if values.dtype.kind in "fc":
        # Few digits keep the code short, and the same where a CPU rounds otherwise.
        wide = values.astype("complex128" if values.dtype.kind == "c" else "float64")
        small = np.abs(wide).max(initial=0) < 1.5
        return tensor(np.round(wide, 3 if small else 2) + 0, values.dtype.name)
    return tensor(values, values.dtype.name)


def _spread(calls: list[GivenCall]) -> list[GivenCall]:
    """A fixed random sample of the calls, in random order, so that any prefix is a sample too."""
    order = np.random.RandomState(0).permutation(len(calls))
    return [calls[place] for place in order[:_MOST_KEPT]]
