api: torch.distributed.tensor
description:
  zh: 分布式 Tensor 的工具包。
  en: The toolkit for distributed tensors.
state: missing
reason:
  zh: Paddle 的分布式 Tensor 没有单独的类：用 `paddle.distributed.shard_tensor` 创建，把 `isinstance(x, DTensor)` 写成 `x.is_dist()`。
  en: "Paddle's distributed tensors have no class of their own: make one with `paddle.distributed.shard_tensor`, and write `x.is_dist()` for `isinstance(x, DTensor)`."
