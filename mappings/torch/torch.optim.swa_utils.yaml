api: torch.optim.swa_utils
description:
  zh: 权重平均的工具。
  en: The tools for averaging weights.
state: missing
reason:
  zh: 保留一份模型的副本，每一步之后在 `paddle.no_grad()` 下更新其权重的平均值。Paddle 的 `paddle.incubate.ModelAverage` 也对权重求平均，但只取一个滑动窗口，且不复制模型。
  en: Keep a copy of the model, and update the average of its weights under `paddle.no_grad()` after each step. `paddle.incubate.ModelAverage` averages weights too, but over a sliding window, and makes no copy of the model.
