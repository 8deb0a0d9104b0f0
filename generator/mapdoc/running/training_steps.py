"""Code that takes an optimiser or a scheduler through several steps."""

import re

from mapdoc.running.arguments import Code

PARAMETERS = Code("[w, b]")
PARAMETER_GROUPS = (
    Code("[{'params': [w]}, {'params': [b]}]"),
    Code("[{'params': [w]}, {'params': [b], 'weight_decay': 0.5}]"),
    Code("[{'params': [w]}, {'params': [b], 'lr': 0.02}]"),
)
OPTIMIZER = Code("optimizer")
RATE = "0.1"

_RATE_OF_OPTIMIZER = re.compile(r"optimizer\.(param_groups\[0\]\['lr'\]|get_lr\(\))")
_EPOCHS = 14
# It improves, stalls for longer than the default patience, and improves a little.
_METRICS = "[3.0, 2.0] + [2.5] * 12 + [1.9999, 1.9, 1.8]"


def optimizer_steps(made: str, side: str) -> list[str]:
    """The gradients change in size and sign from step to step."""
    maker, clear = ("tensor", "zero_grad") if side == "torch" else ("to_tensor", "clear_grad")
    return [
        f"w = {side}.nn.Parameter({side}.{maker}([0.4, -0.7, 0.1]))",
        f"b = {side}.nn.Parameter({side}.{maker}([0.2]))",
        f"optimizer = {made}",
        "for scale in [3.0, 1.0, -2.0, 0.1, 0.2, 0.1, 1.0]:\n"
        f"    optimizer.{clear}(); (scale * (w * b + w * w).sum()).backward(); optimizer.step()",
        "w, b",
    ]


def scheduler_steps(made: str, side: str, earlier: tuple[str, int] | None) -> list[str]:
    """`earlier` is the scheduler that torch's resumes from, and the steps that it took."""
    loop, metric = (f"metric in {_METRICS}", "metric") if "Plateau" in made else ("", "")
    loop = loop or f"epoch in range({_EPOCHS})"
    if side == "torch":
        steps = [f"optimizer = torch.optim.SGD([torch.zeros(1, requires_grad=True)], lr={RATE})"]
        if earlier:
            steps += [f"s = {earlier[0]}", f"for epoch in range({earlier[1]}): s.step()"]
        rate = "optimizer.param_groups[0]['lr']"
    else:
        made, steps, rate = _RATE_OF_OPTIMIZER.sub(RATE, made), [], "s()"
        if re.search(r"(?<!\.)\boptimizer\b", made):
            weights = "[paddle.nn.Parameter(paddle.zeros([1]))]"
            steps = [f"optimizer = paddle.optimizer.SGD({RATE}, parameters={weights})"]
    stepping = f"for {loop}: result.append(float({rate})); s.step({metric})"
    return [*steps, f"s = {made}", "result = []", stepping, "result"]
