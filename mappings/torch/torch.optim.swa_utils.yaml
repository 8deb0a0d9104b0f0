api: torch.optim.swa_utils
description:
  zh: 权重平均的工具。
  en: The tools for averaging weights.
state: missing
reason:
  zh: Paddle 没有相同的接口。保留一份模型的副本，每一步之后在 `paddle.no_grad()` 下更新其权重的平均值。
  en: Paddle has no such interface. Keep a copy of the model, and update the average of its weights under `paddle.no_grad()` after each step.
