api: torch.Tensor.index
description:
  zh: 把若干维度绑定到 `functorch.dim` 的维度对象上。
  en: Binds dimensions to the dimension objects of `functorch.dim`.
state: missing
reason:
  zh: Paddle 没有维度对象。按位置指定维度，或使用 `paddle.einsum`。
  en: Paddle has no dimension objects. Name dimensions by position, or use `paddle.einsum`.
