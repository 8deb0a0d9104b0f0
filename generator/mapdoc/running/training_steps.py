"""Code that takes an optimiser or a scheduler through several steps."""

from mapdoc.running.arguments import Code

PARAMETERS = Code("[w, b]")
PARAMETER_GROUPS = (
    Code("[{'params': [w]}, {'params': [b]}]"),
    Code("[{'params': [w]}, {'params': [b], 'weight_decay': 0.5}]"),
    Code("[{'params': [w]}, {'params': [b], 'lr': 0.02}]"),
)
OPTIMIZER = Code("optimizer")
RATE = "0.1"

_EPOCHS = 14
# It improves, stalls for longer than the default patience, and improves a little.
_METRICS = "[3.0, 2.0] + [2.5] * 12 + [1.9999, 1.9, 1.8]"


def weight_steps(side: str) -> list[str]:
    return [f"w = {_weight(side, [0.4, -0.7, 0.1])}", f"b = {_weight(side, [0.2])}"]


def _weight(side: str, values: list[float]) -> str:
    """Code for a trainable tensor. It avoids `paddle.nn.Parameter`, which older releases lack."""
    if side == "torch":
        return f"torch.nn.Parameter(torch.tensor({values}))"
    first = f"paddle.nn.initializer.Assign({values})"
    return f"paddle.create_parameter([{len(values)}], 'float32', default_initializer={first})"


def optimizer_steps(made: str, side: str) -> list[str]:
    """Code that trains with the optimiser `made`, on gradients of changing size and sign."""
    clear = "zero_grad" if side == "torch" else "clear_grad"
    return [
        *weight_steps(side),
        f"optimizer = {made}",
        "for scale in [3.0, 1.0, -2.0, 0.1, 0.2, 0.1, 1.0]:\n"
        f"    optimizer.{clear}(); (scale * (w * b + w * w).sum()).backward(); optimizer.step()",
        "w, b",
    ]


def scheduled_optimizer(side: str) -> str:
    weights = f"[{_weight(side, [0.0])}]"
    if side == "torch":
        return f"optimizer = torch.optim.SGD({weights}, lr={RATE})"
    return f"optimizer = paddle.optimizer.SGD({RATE}, parameters={weights})"


def scheduler_steps(
    made: str, side: str, earlier: tuple[str, int] | None, *, takes_metric: bool
) -> list[str]:
    """Code that collects the rates of the scheduler `made`.

    `earlier` is the scheduler that torch's resumes from, and the number of steps that it took.
    """
    loop, metric = (f"metric in {_METRICS}", "metric") if takes_metric else ("", "")
    loop = loop or f"epoch in range({_EPOCHS})"
    steps = [scheduled_optimizer(side)]
    if earlier and side == "torch":
        steps += [f"s = {earlier[0]}", f"for epoch in range({earlier[1]}): s.step()"]
    rate = "optimizer.param_groups[0]['lr']" if side == "torch" else "s()"
    stepping = f"for {loop}: result.append(float({rate})); s.step({metric})"
    return [*steps, f"s = {made}", "result = []", stepping, "result"]
