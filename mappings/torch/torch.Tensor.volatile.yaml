api: torch.Tensor.volatile
description:
  zh: 已废弃的标志，总是 `False`。
  en: An obsolete flag, which is always `False`.
state: removable
reason:
  zh: 它在 PyTorch 中已不起作用；不需要梯度时用 `paddle.no_grad()`。
  en: It no longer does anything in PyTorch; use `paddle.no_grad()` where no gradient is needed.
