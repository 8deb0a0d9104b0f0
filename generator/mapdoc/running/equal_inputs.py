"""Giving the Paddle half of an example the random inputs and weights that the torch half drew.

This patches the frameworks, so it is only for a process that ends with its example.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import paddle
import torch

from mapdoc.running.execution import generator_state, resolve
from mapdoc.running.values import observe
from mapdoc.running.weights import paddle_weights, pair_weights, values_for

_INPUT_MAKERS = ("rand", "randn", "rand_like", "randn_like", "randint")


class EqualInputs:
    def __init__(self, traits: frozenset[str]) -> None:
        self._layers: list[dict[str, Any]] = []
        self._inputs: list[tuple[object, Any]] = []
        self._seen: dict[int, Any] = {}
        self._state = b""
        self._drew = False
        self._busy = True
        self._gives_weights = False
        # An example of how weights are drawn must keep those that each side draws.
        for layer in () if "fresh-weights" in traits else _classes(torch.nn, torch.nn.Module):
            for method in ("__init__", "initialize_parameters"):
                if hasattr(layer, method):
                    self._wrap(layer, method, self._keep_weights)
        if "draws" not in traits:
            self._wrap(torch, "manual_seed", lambda *_: None)
            for name in _INPUT_MAKERS:
                self._wrap(torch, name, self._keep_input)
                if hasattr(paddle, name):
                    self._wrap(paddle, name, self._give_input)

    @contextmanager
    def watching(self, side: str) -> Iterator[None]:
        if side == "torch":
            self._layers, self._inputs, self._drew = [], [], False
        self._busy, self._state = False, generator_state()
        yield
        self._busy = True
        self._notice_draws()

    def _notice_draws(self) -> None:
        before, self._state = self._state, generator_state()
        self._drew |= before != self._state

    @property
    def random(self) -> bool:
        """Whether the torch half drew numbers that the Paddle half did not get."""
        return self._drew or bool(self._inputs)

    def _wrap(self, owner: Any, name: str, after: Callable[..., None]) -> None:
        original = getattr(owner, name)

        @wraps(original)
        def wrapper(*arguments: Any, **keywords: Any) -> Any:
            if self._busy:
                return original(*arguments, **keywords)
            self._busy = True
            self._notice_draws()
            try:
                result = original(*arguments, **keywords)
                after(original, arguments, keywords, result)
            finally:
                self._busy, self._state = False, generator_state()
            return result

        setattr(owner, name, wrapper)

    def _keep_weights(self, _: Any, arguments: Any, *__: Any) -> None:
        weights = {
            name: observe(weight).values
            for name, weight in arguments[0].named_parameters()
            if not torch.nn.parameter.is_lazy(weight) and self._is_new(weight)
        }
        # Weights that start as constants are left alone: a difference in them is a real one.
        if weights and generator_state() != self._state:
            self._layers.append(weights)
            self._wrap_paddle_layers()

    def _wrap_paddle_layers(self) -> None:
        """Patch Paddle's layers. This is slow, so it waits until torch has drawn some weights."""
        modules = () if self._gives_weights else ("paddle.nn", "paddle.compat.nn")
        for module in filter(None, map(resolve, modules)):
            for layer in _classes(module, paddle.nn.Layer):
                self._wrap(layer, "__init__", self._give_weights)
        self._gives_weights = True

    def _give_weights(self, build: Any, arguments: Any, keywords: Any, _: Any) -> None:
        layer = arguments[0]
        tensors = dict(layer.named_parameters())
        weights = [weight for weight in paddle_weights(layer) if self._is_new(tensors[weight.name])]
        if not (weights and self._layers and paddle.in_dynamic_mode()):
            return
        ours = self._layers[0]
        pairs = pair_weights({name: values.shape for name, values in ours.items()}, weights)
        if not pairs or "Norm" in type(layer).__name__:
            return
        del self._layers[0]
        given = inspect.signature(build).bind(*arguments, **keywords).arguments
        chosen = [name.removesuffix("_attr") for name in given if _has_initializer(given[name])]
        for weight, source in pairs.items():
            if not any(name in weight.name for name in chosen):
                _assign(tensors[weight.name], values_for(weight, source, ours[source.name]))

    def _is_new(self, weight: Any) -> bool:
        """Whether the weight is seen for the first time. A layer also lists its children's."""
        new = id(weight) not in self._seen
        self._seen[id(weight)] = weight
        return new

    def _keep_input(self, maker: Any, arguments: Any, keywords: Any, tensor: Any) -> None:
        self._inputs.append((_draw(maker, arguments, keywords, tensor), observe(tensor).values))

    def _give_input(self, maker: Any, arguments: Any, keywords: Any, tensor: Any) -> None:
        draw = _draw(maker, arguments, keywords, tensor)
        if self._inputs and self._inputs[0][0] == draw and paddle.in_dynamic_mode():
            _assign(tensor, self._inputs.pop(0)[1])


def _classes(module: Any, base: type) -> set[type]:
    found = {item for item in vars(module).values() if isinstance(item, type)}
    return {item for item in found if issubclass(item, base) and item is not base}


def _has_initializer(argument: Any) -> bool:
    if isinstance(argument, paddle.ParamAttr):
        return argument.initializer is not None
    return isinstance(argument, paddle.nn.initializer.Initializer)


def _draw(maker: Any, arguments: Any, keywords: Any, tensor: Any) -> object:
    """A key for a request for random numbers. Only equal requests get equal numbers."""
    name = maker.__name__.removesuffix("_like")
    given = (*arguments, *keywords.values()) if name == "randint" else ()
    return name, tuple(tensor.shape), {bound for bound in given if type(bound) is int and bound}


def _assign(tensor: Any, values: Any) -> None:
    with paddle.no_grad():
        tensor.set_value(paddle.to_tensor(values).astype(tensor.dtype))
