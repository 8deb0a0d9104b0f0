api: torch.optim.Adafactor
description:
  zh: 把二阶矩分解成行和列来节省内存的优化器。
  en: The optimiser that saves memory by factoring the second moment into rows and columns.
state: missing
reason:
  zh: Paddle 没有这个优化器。在 `paddle.no_grad()` 下按公式写出更新；或者改用 `paddle.optimizer.AdamW`，并重新调学习率。
  en: Paddle lacks this optimiser. Write the update by its formula under `paddle.no_grad()`, or use `paddle.optimizer.AdamW` and tune the learning rate again.
signature: (params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0, weight_decay=0.0, *, foreach=None, maximize=False)
