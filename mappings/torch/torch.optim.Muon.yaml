api: torch.optim.Muon
description:
  zh: 把矩阵参数的动量正交化后再更新的优化器。
  en: The optimiser that orthogonalises a matrix's momentum before the update.
state: missing
reason:
  zh: Paddle 没有这个优化器。在 `paddle.no_grad()` 下按公式写出更新；或者改用 `paddle.optimizer.AdamW`，并重新调学习率。
  en: Paddle lacks this optimiser. Write the update by its formula under `paddle.no_grad()`, or use `paddle.optimizer.AdamW` and tune the learning rate again.
signature: (params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True, ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)
