"""Seeing each call that code outside torch makes into it, without patching torch.

Tensor operations arrive through a `TorchFunctionMode`. Layers, distributions and torch's other
Python code arrive through `sys.settrace`, as they do for a coverage tool.
"""

import atexit
import inspect
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import FrameType, FunctionType
from typing import Any

import torch
from torch.optim.optimizer import register_optimizer_step_pre_hook
from torch.overrides import TorchFunctionMode

from mapdoc.trace import frames
from mapdoc.trace.arguments import Call, NotRecorded
from mapdoc.trace.frames import as_passed, is_outside, place_of, public_name
from mapdoc.trace.log import Skipped
from mapdoc.trace.sampling import Sampler
from mapdoc.trace.updates import Updates

_SEEN_BY_TRACER = re.compile(
    r"torch\.(nn\.(modules\.(?!container)|init|functional|utils\.(rnn|clip_grad)))"
    rf"|torch\.distributions\.(?!constraint)|torch\.optim\.(?!lr)|{frames.VISION_APIS}|copy$"
)
_REMARKS = {("torch", "compile"): "compile", ("multiprocessing.process", "start"): "processes"}
_is_traced = cache(_SEEN_BY_TRACER.match)
_UNSEEN_BY_MODE = ("upsample", "upsample_bilinear", "upsample_nearest", "sigmoid", "tanh")
_CALLED = ("forward", "__call__")
_ONLY_HOLD_OTHERS = ("Module", "Optimizer", "Distribution", "Transform", "Compose", "RandomApply")
_HAVE_FAST_PATH = ("MultiheadAttention", "TransformerEncoderLayer", "TransformerEncoder")
_MODES: Any = torch.overrides


class Hooks(TorchFunctionMode):  # type: ignore[misc]
    def __init__(self, folder: str) -> None:
        self._sampler, self._tracer, self._process = Sampler(folder), self._on_call, os.getpid()
        self._updates = Updates(self._sampler)
        self._subject: Call | None = None
        """The call being recorded, so that a failure can be logged under its name."""

    def install(self) -> None:
        _MODES._push_mode(self)
        sys.settrace(self._tracer)
        register_optimizer_step_pre_hook(lambda one, *_: self._safely(self._before_step, one))
        os.register_at_fork(after_in_child=lambda: sys.settrace(None))
        atexit.register(self._finish)

    def _finish(self) -> None:
        if sys.gettrace() is not self._tracer:
            self._safely(self._sampler.write_once, "tracer-replaced")
        sys.settrace(None)

    def _safely(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """Run `action` with tracing off. Log any exception, so that none reaches the program."""
        if os.getpid() != self._process:
            return None
        tracer, self._subject = sys.gettrace(), None
        sys.settrace(None)
        try:
            with torch._C.DisableTorchFunction():
                return action(*arguments)
        except Exception as error:
            with suppress(Exception):
                here = place_of(frames.first_outside(sys._getframe())).site, "torch"
                self._sampler.write_once(
                    Skipped(*(self._subject or here)[:2], *_skip_reason(error))
                )
            return None
        finally:
            sys.settrace(tracer)

    def __torch_function__(self, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, frame = kwargs or {}, frames.caller_of(func, sys._getframe(1))
        if frame is None:
            return func(*args, **kwargs)
        seen = self._safely(self._before_function, frame, func, args, kwargs)
        call, number, first = seen or (None, None, None)
        result = place_of(frame).trampoline(func, args, kwargs)
        if first is not None and first is not result:
            self._safely(self._sampler.returned, call, number, first, result)
        return result

    def _before_function(self, frame: FrameType, func: Any, args: Any, kwargs: Any) -> Any:
        place = place_of(frame)
        api = frames.name_of(func, place.is_operator)
        call = self._subject = Call(place.site, api, args, kwargs)
        if isinstance(func, FunctionType) and not api.endswith("__"):
            values = frames.signature(func).bind(*args, **kwargs).arguments
            api = api.removesuffix("_with_indices") if values.get("return_indices") else api
            call = Call(place.site, api, *as_passed(func, values, place))
        return call, *self._sampler.call(frame, call)

    def _on_call(self, frame: FrameType, _event: str, _: Any) -> Any:
        """The `sys.settrace` callback.

        It returns a local tracer if the frame's result is needed.
        """
        module = frame.f_globals.get("__name__")
        if type(module) is not str:
            return None
        if not _is_traced(module):
            remark = _REMARKS.get((module, frame.f_code.co_name))
            return remark and self._safely(self._sampler.write_once, remark)
        if module == "copy":
            is_copying = frame.f_code.co_name == "_reconstruct"
            return self._at_return(frame, self._copied, frame) if is_copying else None
        if module == "torch.nn.functional" and frame.f_code.co_name not in _UNSEEN_BY_MODE:
            return None
        is_method = frame.f_code.co_varnames[:1] == ("self",)
        return self._safely(self._before_method if is_method else self._before_helper, frame)

    def _before_helper(self, frame: Any) -> Any:
        """Record a call that bypasses `__torch_function__`, such as `nn.init.normal_`."""
        function, caller = frame.f_globals.get(frame.f_code.co_name), frame.f_back
        if isinstance(function, FunctionType) and not function.__name__.startswith("_"):
            # A decorator's frame may stand between.
            caller = caller.f_back if caller.f_code is function.__code__ else caller
            if is_outside(caller) and inspect.unwrap(function).__code__ is frame.f_code:
                passed = as_passed(function, frame.f_locals, place_of(caller))
                self._subject = Call(place_of(caller).site, public_name(function), *passed)
                if function.__name__.startswith("clip_grad_"):
                    return self._at_return(frame, self._after_clipping, frame, self._subject)
                self._sampler.call(caller, self._subject)
        return None

    def _after_clipping(self, frame: FrameType, call: Call, norm: Any) -> None:
        self._subject = call
        if frame.f_locals.get("grads"):
            self._updates.clipped(frame, call, norm)

    def _before_method(self, frame: Any) -> Any:
        """Record the construction or use of a layer, distribution, transform or optimiser."""
        name = frame.f_code.co_name
        if name not in _CALLED and not is_outside(frame.f_back):
            return None
        receiver, caller = frame.f_locals["self"], frames.first_outside(frame)
        owner = next(one for one in type(receiver).__mro__ if frames.is_inside(one.__module__))
        member = inspect.getattr_static(owner, name, None)
        function = getattr(member, "fget", member)
        is_use = name in ("__init__", *_CALLED) or (hasattr(owner, "log_prob") and name[0] != "_")
        is_own = getattr(function, "__code__", None) is frame.f_code
        is_api = _is_traced(owner.__module__) and owner.__name__ not in _ONLY_HOLD_OTHERS
        if not (is_use and is_own and is_api):
            return None
        args, kwargs = as_passed(function, frame.f_locals, place_of(caller))
        call = Call(place_of(caller).site, public_name(owner), args[1:], kwargs)
        if name == "__init__":
            if isinstance(receiver, torch.optim.Optimizer):
                # The constructor fills each group with its defaults, and uses up a generator.
                groups = args[1] if isinstance(args[1], list | tuple) else ()
                call = call._replace(args=[[dict(g) for g in groups if isinstance(g, dict)]])
            return self._at_return(frame, self._built, receiver, call, function)
        built = self._sampler.constructions.get(receiver)
        if built or frames.is_called_from_outside(frame):
            use = None if isinstance(member, property) else call
            self._safely(self._use, built or call, caller, receiver, name, use, call.site)
        has_fast_path = owner.__name__ in _HAVE_FAST_PATH and not receiver.training
        if has_fast_path and _MODES._get_current_function_mode() is self:
            # Any mode turns the fast path off, and the slow one gives other numbers.
            _MODES._pop_mode()
            return self._at_return(frame, lambda _: _MODES._push_mode(self))
        return None

    def _built(self, receiver: Any, call: Call, constructor: Any, _: None) -> None:
        self._subject = call
        parameters = frames.signature(constructor).parameters.values()
        optional = [one.name for one in parameters if one.default is not one.empty]
        self._sampler.built(
            receiver, call, optional if isinstance(receiver, torch.nn.Module) else ()
        )

    def _use(self, subject: Call, caller: FrameType, receiver: Any, name: str, *rest: Any) -> None:
        self._subject = subject
        self._sampler.use(caller, receiver, "" if name in _CALLED else f".{name}", *rest)

    def _before_step(self, optimizer: Any) -> None:
        if built := self._sampler.constructions.get(optimizer):
            self._subject, caller = built, frames.first_outside(sys._getframe(1))
            self._updates.step(optimizer, built, place_of(caller).site)

    def _copied(self, frame: FrameType, copy: Any) -> None:
        """Give a copied layer the constructor call of its original."""
        constructions = self._sampler.constructions
        if isinstance(copy, torch.nn.Module) and frame.f_locals["x"] in constructions:
            constructions[copy] = constructions[frame.f_locals["x"]]

    def _at_return(self, frame: FrameType, action: Callable[..., object], *arguments: Any) -> Any:
        """A local tracer that calls `action(*arguments, result)` when the frame returns."""

        def tracer(_frame: FrameType, event: str, result: Any) -> Any:
            if event == "return":
                self._safely(action, *arguments, result)
            return tracer

        frame.f_trace_lines = False
        return tracer


def _skip_reason(error: Exception) -> tuple[Any, ...]:
    """The `Skipped.reason` and `.detail` for an exception raised while recording."""
    if isinstance(error, NotRecorded):
        return error.args
    # torch refuses to read some tensors, such as those under `vmap`.
    return "argument" if isinstance(error, RuntimeError) else "failed", type(error).__name__
