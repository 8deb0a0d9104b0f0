api: torch.Tensor.retains_grad
description:
  zh: 非叶子 Tensor 是否会保留梯度。
  en: Whether a tensor that is no leaf will keep its gradient.
state: missing
reason:
  zh: Paddle 无法查询这一点；需要梯度时直接调用 `retain_grads()`。
  en: Paddle cannot be asked; call `retain_grads()` wherever the gradient is needed.
