"""The conversions that are the same for every API: `out`, `requires_grad`, `dtype` and the like."""

from collections.abc import Iterator

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.fields import Text
from mapdoc.records.model import Example
from mapdoc.records.signature import parse_signature
from mapdoc.scaffold.sample_calls import SampleCall, sample_call, sample_inputs

_REDUCTIONS = {"size_average": "'sum'", "reduce": "'none'"}
_NEEDS_GPU = Text("需要 GPU。", "It needs a GPU.")
_NEEDS_PROCESSES = Text("需要多个进程。", "It needs several processes.")
# Their `to` raises in Paddle, so these layers have no routine conversion.
_CANNOT_MOVE = (".RNN", ".GRU", ".LSTM")
_MAKES_INTEGERS = ("randint", "randperm", "_indices")


def routine_examples(snapshot: Snapshot, source: Api, variant: Variant) -> Iterator[Example]:
    """An example for each row that has a routine conversion, where a call can be guessed."""
    call = sample_call(source.api, variant)
    if call is None:
        return
    for pair in variant.pairs:
        if source.kind == "class":
            example = _for_layer(snapshot, source, pair, call)
        elif pair.row.convert:
            example = _for_conversion(pair, call)
        else:
            example = None if pair.paddle else _for_function(source, variant, pair.name, call)
        if example and source.api.startswith("torch.distributed."):
            example = example._replace(skip=_NEEDS_PROCESSES)
        elif example and "cuda" in source.api:
            example = example._replace(skip=_NEEDS_GPU)
        if example:
            yield example._replace(for_=(pair.name,))


def _example(tensors: dict[str, str], torch: str, paddle: str) -> Example:
    setup = "\n".join(f"{name} = {code}" for name, code in tensors.items())
    setup, torch, paddle = (code + "\n" * ("\n" in code) for code in (setup, torch, paddle))
    return Example(setup=setup or None, torch=torch, paddle=paddle)


def _results(tensors: dict[str, str], torch: str, paddle: str) -> Example:
    return _example(tensors, f"result = {torch}", f"result = {paddle}")


def _for_conversion(pair: Pair, call: SampleCall) -> Example | None:
    if pair.torch and pair.torch.kind == "args":
        return _results(call.tensors, call.torch(), call.paddle())
    if pair.row.set or pair.torch is None:
        return None
    value = pair.torch.default != "True"
    torch, paddle = f"{pair.name}={value}", f"{pair.row.paddle[0]}={not value}"
    return _results(call.tensors, call.torch(torch), call.paddle(paddle))


def _for_function(source: Api, variant: Variant, name: str, call: SampleCall) -> Example | None:
    tensors = call.tensors
    if name == "out":
        return _for_out(source, call)
    if name in _REDUCTIONS and variant.paddle and variant.paddle.get("reduction"):
        reduction = f"reduction={_REDUCTIONS[name]}"
        return _results(tensors, call.torch(f"{name}=False"), call.paddle(reduction))
    creates = variant.torch and variant.torch.get("layout")
    if name == "dtype" and not creates and "x" in call.paddle_arguments:
        # torch casts before it computes.
        cast = [f"{one}.astype('float64')" if one == "x" else one for one in call.paddle_arguments]
        paddle = call._replace(paddle_arguments=cast).paddle()
        return _results(tensors, call.torch("dtype=torch.float64"), paddle)
    if not creates:
        return None
    if name == "requires_grad" and not source.api.endswith(_MAKES_INTEGERS):
        paddle = f"{call.paddle()}\nresult.stop_gradient = False"
        return _results(tensors, call.torch("requires_grad=True"), paddle)
    if name == "dtype":
        paddle = f"{call.paddle()}.astype('float64')"
        return _results(tensors, call.torch("dtype=torch.float64"), paddle)
    if name == "device":
        return _results(tensors, call.torch("device='cpu'"), f"{call.paddle()}.cpu()")
    if name == "pin_memory":
        example = _results(tensors, call.torch("pin_memory=True"), f"{call.paddle()}.pin_memory()")
        return example._replace(skip=_NEEDS_GPU)
    return None


def _for_out(source: Api, call: SampleCall) -> Example:
    if source.api == "torch.argsort":  # Only its overload with `stable` takes `out`.
        call = call._replace(torch_arguments=[*call.torch_arguments, "stable=False"])
    # `torch.lu` is written in Python, so no schema counts its outputs.
    if not (source.several_outputs or source.api == "torch.lu"):
        tensors = call.tensors | {"out": f"torch.zeros_like({call.torch()})"}
        return _results(tensors, call.torch("out=out"), f"paddle.assign({call.paddle()}, out)")
    tensors = call.tensors | {"out": f"[torch.zeros_like(part) for part in {call.torch()}]"}
    paddle = f"[paddle.assign(part, place) for part, place in zip({call.paddle()}, out)]"
    return _results(tensors, call.torch("out=out"), paddle)


def _for_layer(snapshot: Snapshot, source: Api, pair: Pair, call: SampleCall) -> Example | None:
    forward = snapshot.usable(f"{source.api}.forward")
    if pair.paddle or forward is None or not forward.signatures:
        return None
    if pair.name in _REDUCTIONS:
        parameters = parse_signature(forward.signatures[0]).parameters.values()
        tensors = sample_inputs(source.api, [one.name for one in parameters if one.required])
        if not tensors:
            return None
        torch = call.torch(f"{pair.name}=False")
        paddle = call.paddle(f"reduction={_REDUCTIONS[pair.name]}")
        inputs = f"({', '.join(tensors)})"
        return _results(tensors, torch + inputs, paddle + inputs)
    if pair.name not in ("device", "dtype") or "InstanceNorm" in source.api:
        return None  # An instance norm has no parameters to move unless it is asked to.
    if source.api.endswith(_CANNOT_MOVE):
        return None
    torch_value, paddle_value, torch_fact, paddle_fact = {
        "device": ("'cpu'", "'cpu'", "is_cpu", "place.is_cpu_place()"),
        "dtype": ("torch.float64", "'float64'", "dtype", "dtype"),
    }[pair.name]
    return _example(
        {},
        f"layer = {call.torch(f'{pair.name}={torch_value}')}\n"
        f"result = next(layer.parameters()).{torch_fact}",
        f"layer = {call.paddle()}.to({pair.name}={paddle_value})\n"
        f"result = layer.parameters()[0].{paddle_fact}",
    )
