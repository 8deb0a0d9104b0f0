api: torch.Tensor.grad_dtype
description:
  zh: 叶子 Tensor 的梯度所用的类型。
  en: The dtype that a leaf’s gradient is kept in.
state: missing
reason:
  zh: Paddle 不能逐个 Tensor 设置；混合精度训练可用 `paddle.amp.decorate` 的 `master_grad`。
  en: Paddle has no such setting for one tensor; for mixed precision, see `master_grad` of `paddle.amp.decorate`.
