api: torch.strided
description:
  zh: 普通稠密 Tensor 的布局。
  en: The layout of ordinary dense tensors.
state: removable
reason:
  zh: Paddle 的 Tensor 默认就是稠密的：删去 `layout=torch.strided`。判断布局时用 `x.is_dense()`。
  en: 'Paddle’s tensors are dense by default: delete `layout=torch.strided`. To test for it, use `x.is_dense()`.'
